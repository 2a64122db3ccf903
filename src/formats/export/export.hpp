// A built-in problem in the formats of other tools. docs/other-problems.md describes what is written.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "grade/problem_task.hpp"

namespace banrye::formats {

struct ExportOptions {
  std::filesystem::path to;
  // Replace files that exist with other content. Without it they are a UsageError, and nothing is written.
  bool force = false;
  // Of titles and statements.
  Locale locale = Locale::en;
};

struct Exported {
  std::filesystem::path path;
  // For cph, those that were added.
  std::size_t tests = 0;
  std::size_t files_changed = 0;
  std::vector<Text> notes;
};

// `to` is the folder that gets test/, or that folder itself.
Exported export_oj(const grade::ProblemTask& task, const ExportOptions& options);
// `to` is the user's source file.
Exported export_cph(const grade::ProblemTask& task, const ExportOptions& options);
// `to` is the package's folder, or a .zip.
Exported export_icpc(const grade::ProblemTask& task, const ExportOptions& options);

// One C++ file that needs only the standard library. It runs the problem's own description of its input, so
// it accepts exactly what `banrye validate --strict` does.
std::string validator_source(const Problem& problem);
// For a problem with a checker: the same for its outputs.
std::string output_validator_source(const Problem& problem);

}  // namespace banrye::formats
