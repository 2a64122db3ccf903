// The readers behind read_problem_folder, and what they share.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "formats/outside_problem.hpp"

namespace banrye::formats {

// Each gives nothing for a folder of another layout.
std::optional<OutsideProblem> read_icpc_package(const std::filesystem::path& folder);
std::optional<OutsideProblem> read_testcase_ac_folder(const std::filesystem::path& folder);

inline constexpr double most_seconds = 3600;
inline constexpr double most_megabytes = 65536;
// For a folder that states none. Generous, so that a guess convicts nobody.
inline constexpr judge::ProblemLimits assumed_limits{.seconds = 5, .megabytes = 2048};

// In order of name, without the hidden ones. Empty for a folder that is missing.
std::vector<std::filesystem::path> entries_of(const std::filesystem::path& folder);

// As UTF-8 with LF after every line, as a judge would give it to a program, whatever Notepad or PowerShell's
// `>` wrote.
std::string text_of(const std::filesystem::path& file);

// The folder's own NAME.in files, each with its NAME.ans or NAME.out.
std::vector<StoredTest> tests_in(const std::filesystem::path& folder);

// Whether its language is one that banrye knows and finds installed.
bool can_run(const ProgramFiles& program);

}  // namespace banrye::formats
