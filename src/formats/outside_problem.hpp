// A problem that is not built in, as the files that define it. The command line, a testcase.ac folder, an
// ICPC package and a plain folder of tests all come down to this.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/text.hpp"
#include "formats/comparison.hpp"
#include "grade/task.hpp"

namespace banrye::formats {

struct ProgramFiles {
  std::filesystem::path main;
  // Empty for the extension's.
  std::string language;
  // Further C or C++ files of the same program.
  std::vector<std::filesystem::path> others;
};

struct StoredTest {
  // Empty for a problem that has no input.
  std::filesystem::path input;
  // Empty where the references must give it.
  std::filesystem::path answer;
};

// How validators and checkers are called, and what their exit statuses mean.
enum class Convention { testlib, icpc };

// How much random testing to do.
struct Sampling {
  std::int64_t first_seed = 1;
  std::int64_t runs = 500;
  std::optional<double> seconds = 10;
};

struct SampleTest {
  std::string input;
  std::string answer;
};

struct OutsideProblem {
  std::string id;
  std::string title;
  // Empty where the command line gave the problem.
  std::filesystem::path folder;
  // The folder's statement.md without the heading that gave the title, and its samples. Both may be empty.
  std::string statement;
  std::vector<SampleTest> examples;
  std::string store_name;
  judge::ProblemLimits limits;
  // False where `limits.seconds` is only a guess.
  bool states_time_limit = true;

  std::vector<StoredTest> stored_tests;
  // These get a seed, and those print one fixed input.
  std::vector<ProgramFiles> generators;
  std::vector<ProgramFiles> single_generators;
  Sampling sampling;

  std::vector<ProgramFiles> references;
  // An input is valid if all accept it.
  std::vector<ProgramFiles> validators;
  // The stored answers are enough for a verdict, so a reference or validator that cannot be built is left
  // out.
  bool stored_tests_suffice = false;

  // Only the last is asked.
  std::vector<ProgramFiles> checkers;
  std::vector<std::string> checker_flags;
  Convention convention = Convention::testlib;
  // Serves where there is no checker.
  OutputRules comparison;
  // An output that differs from the answer may be right too.
  bool answers_vary = false;

  std::vector<Text> notes;
};

// Names a clone of testcase.ac's repository.
inline constexpr std::string_view clone_variable = "BANRYE_TESTCASE_AC";

// An ICPC package, a testcase.ac folder, or a plain folder with tests or a statement. It runs nothing. Throws
// UsageError for any other, and Failure for an interactive problem.
OutsideProblem read_problem_folder(const std::filesystem::path& folder);

// The folder of the problem with this number, if the clone has one.
std::optional<std::filesystem::path> find_in_clone(const std::filesystem::path& clone,
                                                   std::string_view number);

// The folder that holds testlib.h: from the source's folder upward, and then in the clone.
std::optional<std::filesystem::path> find_testlib(const std::filesystem::path& source);

// For a problem that the command line gave. It is made from the programs' text rather than their paths, since
// people use the same file names for one problem after another.
std::string store_name_by_content(const OutsideProblem& problem);

std::vector<std::string> sample_inputs(const OutsideProblem& problem);

// Its programs are built when its tests are first asked for, which is while the user's program compiles.
// Throws Failure where it has neither a reference nor an answer.
std::shared_ptr<const grade::Task> task_of(OutsideProblem problem);

}  // namespace banrye::formats
