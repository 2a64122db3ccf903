// What a source is judged against: by --problem or --problem-dir, or else by its path and its comments.
#pragma once

#include "cli/command.hpp"
#include "examine/examine.hpp"
#include "formats/outside_problem.hpp"

namespace banrye::cli {

inline constexpr Option problem_option{
    "problem",
    "ID",
    {"the problem (default: from the path or a comment)", "문제 번호나 이름 (기본값: 경로나 주석에서 추측)"}};
inline constexpr Option time_scale_option{
    "time-scale",
    "FACTOR",
    {"multiply the time limit, for a slow machine", "시간 제한에 곱할 배수 (느린 컴퓨터용)"}};

inline constexpr Option time_limit_option{
    "time-limit",
    "SECONDS",
    {"the time limit of a problem that is not built in", "내장되지 않은 문제의 시간 제한 (초)"}};
inline constexpr Option memory_limit_option{
    "memory-limit",
    "MB",
    {"the memory limit of a problem that is not built in", "내장되지 않은 문제의 메모리 제한 (MB)"}};
inline constexpr Option runs_option{
    "runs", "N", {"how often to run the generators (default: 500)", "생성기를 실행할 횟수 (기본값: 500)"}};
inline constexpr Option seconds_option{
    "seconds",
    "SECONDS",
    {"how long to try generated inputs (default: 10)", "생성한 입력을 시험할 시간 (기본값: 10초)"}};
inline constexpr Option first_seed_option{
    "seed", "N", {"the generators' first seed (default: 1)", "생성기의 첫 시드 (기본값: 1)"}};

// Reads the last five of these options.
void apply_outside_options(const Arguments& arguments, formats::OutsideProblem& problem);

// Throws UsageError: "which-problem" where that cannot be told, and "unknown-problem" where it is not here.
examine::Request request_for(const std::filesystem::path& file, const Arguments& arguments);

}  // namespace banrye::cli
