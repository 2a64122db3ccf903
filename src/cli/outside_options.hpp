// The options that `stress` and `judge --problem-dir` share.
#pragma once

#include "cli/arguments.hpp"
#include "formats/outside_problem.hpp"

namespace banrye::cli {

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
inline constexpr Option outside_options[] = {time_limit_option, memory_limit_option, runs_option,
                                             seconds_option, first_seed_option};

void apply_outside_options(const Arguments& arguments, formats::OutsideProblem& problem);

}  // namespace banrye::cli
