// An ICPC problem package, as DOMjudge and Kattis read it.
#include <algorithm>
#include <cmath>

#include "core/encoding.hpp"
#include "core/error.hpp"
#include "core/strings.hpp"
#include "formats/layouts.hpp"
#include "formats/messages.hpp"
#include "formats/settings.hpp"
#include "judge/language.hpp"
#include "run/files.hpp"

namespace banrye::formats {
namespace {

namespace fs = std::filesystem;

// Each is run on every test, and a package may have dozens.
constexpr std::size_t most_references = 2;

bool is_native(const fs::path& file) {
  const judge::Language* language = judge::find_language_of(file);
  return language != nullptr && judge::has_sanitizers(*language);
}

// A file, or a folder with one source or with several in C or C++. Its own build script is never run.
std::optional<ProgramFiles> program_at(const fs::path& path) {
  std::vector<fs::path> sources = run::is_folder(path) ? entries_of(path) : std::vector{path};
  std::erase_if(sources, [](const fs::path& file) { return judge::find_language_of(file) == nullptr; });
  if (sources.empty() || (sources.size() > 1 && !std::ranges::all_of(sources, is_native)))
    return std::nullopt;
  ProgramFiles program{.main = sources.front(), .others = {sources.begin() + 1, sources.end()}};
  return can_run(program) ? std::optional(std::move(program)) : std::nullopt;
}

// All of the programs in these folders; none, and a note, if any cannot be run.
std::vector<ProgramFiles> all_programs(const std::vector<fs::path>& folders, std::vector<Text>& notes) {
  std::vector<ProgramFiles> programs;
  for (const fs::path& folder : folders) {
    for (const fs::path& entry : entries_of(folder)) {
      if (is_among(entry.extension().string(), ".h .hpp .md .txt")) continue;
      auto program = program_at(entry);
      if (!program) {
        notes.push_back(messages::left_out(entry.string()));
        return {};
      }
      programs.push_back(*std::move(program));
    }
  }
  return programs;
}

// C and C++ first, as the fastest.
std::vector<ProgramFiles> references_in(const fs::path& folder) {
  std::vector<ProgramFiles> references;
  for (const fs::path& entry : entries_of(folder)) {
    if (auto program = program_at(entry)) references.push_back(*std::move(program));
  }
  const auto others = std::stable_partition(references.begin(), references.end(),
                                            [](const ProgramFiles& files) { return is_native(files.main); });
  if (others != references.begin()) references.erase(others, references.end());
  references.resize(std::min(references.size(), most_references));
  return references;
}

struct TestData {
  std::vector<StoredTest> tests;
  std::vector<std::string> output_flags;
  bool has_input_flags = false;
};

void read_group(const fs::path& folder, TestData& data, int depth = 0) {
  constexpr int deepest_group = 8;  // links can make a circle
  const Settings settings = Settings::from_file(folder / "testdata.yaml");
  const std::string flags = settings.text("output_validator_flags");
  if (!flags.empty() && std::ranges::count(data.output_flags, flags) == 0) data.output_flags.push_back(flags);
  data.has_input_flags |=
      !(settings.text("input_validator_flags") + settings.text("input_validator_flags/flags")).empty();
  for (StoredTest& test : tests_in(folder)) data.tests.push_back(std::move(test));
  for (const fs::path& entry : entries_of(folder)) {
    const bool is_group = depth > 0 || entry.filename() == "sample" || entry.filename() == "secret";
    if (is_group && depth < deepest_group && run::is_folder(entry)) read_group(entry, data, depth + 1);
  }
}

void read_limits(const fs::path& folder, const Settings& settings, OutsideProblem& problem) {
  const fs::path lone_number = folder / ".timelimit";
  auto seconds = Settings::from_file(folder / "domjudge-problem.ini").amount("timelimit", most_seconds);
  if (const auto text = seconds ? std::nullopt : run::try_read_file(lone_number, 100))
    seconds = Settings::from_ini("timelimit=" + decode(*text).text, lone_number.string())
                  .amount("timelimit", most_seconds);
  if (!seconds) seconds = settings.amount("limits/time_limit", most_seconds);
  problem.states_time_limit = seconds.has_value();
  problem.limits.seconds = seconds.value_or(assumed_limits.seconds);
  problem.limits.megabytes = static_cast<int>(
      std::ceil(settings.amount("limits/memory", most_megabytes).value_or(assumed_limits.megabytes)));
}

void read_checking(const fs::path& folder, const Settings& settings, const TestData& data,
                   OutsideProblem& problem) {
  const std::string kind = settings.text("validation") + " " + settings.text("type");
  if (contains_any(kind, {"interactive", "multi-pass"}))
    throw Failure("interactive", messages::interactive(folder.string()));
  // Flags that differ from group to group are not followed, so a difference then proves nothing.
  const bool flags_vary = data.output_flags.size() > 1;
  const std::string flags = settings.text("validator_flags") +
                            (data.output_flags.size() == 1 ? " " + data.output_flags.front() : "");
  problem.comparison.kind = OutputRules::Kind::tokens;
  problem.answers_vary = flags_vary;
  if (contains(kind, "custom") || run::is_folder(folder / "output_validator")) {
    auto checkers = all_programs({folder / "output_validators"}, problem.notes);
    if (auto newer = program_at(folder / "output_validator")) checkers = {*std::move(newer)};
    if (checkers.size() == 1 && !flags_vary) problem.checkers = checkers;
    problem.answers_vary = true;
    for (const auto flag : words_of(flags)) problem.checker_flags.emplace_back(flag);
  } else if (const auto comparison = comparison_from_flags(flags)) {
    problem.comparison = *comparison;
  } else {
    throw UsageError("bad-settings", messages::unknown_flags((folder / "problem.yaml").string(), flags));
  }
}

}  // namespace

std::optional<OutsideProblem> read_icpc_package(const fs::path& folder) {
  if (!run::is_folder(folder / "data" / "sample") && !run::is_folder(folder / "data" / "secret") &&
      !run::is_file(folder / "problem.yaml")) {
    return std::nullopt;
  }
  const Settings settings = Settings::from_file(folder / "problem.yaml");
  TestData data;
  read_group(folder / "data", data);
  OutsideProblem problem{.title = settings.text(settings.text("name").empty() ? "name/en" : "name"),
                         .stored_tests = data.tests,
                         .references = references_in(folder / "submissions" / "accepted"),
                         .stored_tests_suffice = true,
                         .convention = Convention::icpc};
  read_limits(folder, settings, problem);
  read_checking(folder, settings, data, problem);
  if (data.has_input_flags) {
    problem.notes.emplace_back(messages::validators_need_flags);
  } else {
    problem.validators =
        all_programs({folder / "input_validators", folder / "input_format_validators"}, problem.notes);
  }
  return problem;
}

}  // namespace banrye::formats
