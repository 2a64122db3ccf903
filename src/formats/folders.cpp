// Reading a problem from its folder, whichever tool laid that out.
#include <algorithm>

#include "core/encoding.hpp"
#include "core/error.hpp"
#include "core/strings.hpp"
#include "formats/layouts.hpp"
#include "formats/messages.hpp"
#include "judge/source.hpp"
#include "judge/toolchain.hpp"
#include "run/files.hpp"
#include "run/system.hpp"
#include "store/fingerprint.hpp"

namespace banrye::formats {
namespace {

namespace fs = std::filesystem;

OutsideProblem read_plain_folder(const fs::path& folder) {
  OutsideProblem problem{.limits = assumed_limits, .states_time_limit = false};
  for (const fs::path& place : {folder, folder / "test", folder / "tests"}) {
    for (StoredTest& test : tests_in(place)) problem.stored_tests.push_back(std::move(test));
  }
  return problem;
}

// As the Samsung practice site hands it out.
void add_sample_pair(OutsideProblem& problem) {
  const fs::path input = problem.folder / "sample_input.txt";
  const fs::path answer = problem.folder / "sample_output.txt";
  if (run::is_file(input))
    problem.stored_tests.push_back({input, run::is_file(answer) ? answer : fs::path()});
}

// The tests that are called samples. Where none is, the first test stands in.
std::vector<SampleTest> examples_among(std::vector<StoredTest> tests) {
  constexpr std::uintmax_t largest_example = 64 << 10;
  std::erase_if(tests, [](const StoredTest& test) {
    std::error_code unknown;
    return std::max(fs::file_size(test.input, unknown), fs::file_size(test.answer, unknown)) >
           largest_example;
  });
  std::vector<SampleTest> examples;
  for (const StoredTest& test : tests) {
    if (contains(test.input.filename().string(), "sample") || test.input.parent_path().filename() == "sample")
      examples.push_back({text_of(test.input), text_of(test.answer)});
  }
  if (examples.empty() && !tests.empty())
    examples.push_back({text_of(tests[0].input), text_of(tests[0].answer)});
  return examples;
}

void add_statement(const fs::path& file, OutsideProblem& problem) {
  const std::string markdown = text_of(file);
  std::string_view body = trimmed(markdown);
  if (body.starts_with("# ")) {
    const std::string_view heading = trimmed(take_line(body).substr(2));
    if (problem.title.empty()) problem.title = heading;
  }
  problem.statement = std::string(trimmed(body)) + "\n";
  problem.examples = examples_among(problem.stored_tests);
}

}  // namespace

std::vector<fs::path> entries_of(const fs::path& folder) {
  std::vector<fs::path> entries;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
    if (!entry->path().filename().string().starts_with('.')) entries.push_back(entry->path());
  }
  // To go on without what is in it could pass a wrong program.
  if (error && run::is_folder(folder))
    throw UsageError("cannot-read", messages::not_a_folder(folder.string()));
  std::ranges::sort(entries);
  return entries;
}

std::string text_of(const fs::path& file) {
  constexpr std::int64_t largest_file = 512 << 20;
  const std::string bytes = run::read_file(file, largest_file);
  Decoded content = decode(bytes);
  // Bytes in no known encoding may be meant as they are.
  std::string text = content.encoding.empty() ? replaced(bytes, "\r\n", "\n") : std::move(content.text);
  if (!text.empty() && !text.ends_with('\n')) text += '\n';
  return text;
}

std::vector<StoredTest> tests_in(const fs::path& folder) {
  std::vector<StoredTest> tests;
  for (const fs::path& input : entries_of(folder)) {
    if (input.extension() != ".in" || !run::is_file(input)) continue;
    tests.push_back({input});
    for (const char* extension : {".out", ".ans"}) {
      if (fs::path answer = input; run::is_file(answer.replace_extension(extension)))
        tests.back().answer = answer;
    }
  }
  return tests;
}

bool can_run(const ProgramFiles& program) {
  const judge::Language* language = program.language.empty() ? judge::find_language_of(program.main)
                                                             : judge::find_language(program.language);
  return language != nullptr && judge::find_toolchain(*language) != nullptr;
}

OutsideProblem read_problem_folder(const fs::path& folder) {
  std::error_code error;
  const fs::path place = fs::canonical(folder, error);
  if (error || !run::is_folder(place))
    throw UsageError("cannot-read", messages::not_a_folder(folder.string()));
  auto known = read_icpc_package(folder);
  if (!known) known = read_testcase_ac_folder(folder);
  OutsideProblem problem = known ? *known : read_plain_folder(folder);
  problem.id = place.filename().string();
  problem.folder = folder;
  problem.store_name = "folder-" + store::fingerprint(place.string());
  add_sample_pair(problem);
  if (const fs::path statement = folder / "statement.md"; run::is_file(statement)) {
    add_statement(statement, problem);
  } else if (!known && problem.stored_tests.empty()) {
    throw UsageError("not-a-problem", messages::not_a_problem_folder(folder.string()));
  }
  return problem;
}

std::optional<fs::path> find_in_clone(const fs::path& clone, std::string_view number) {
  if (number.empty() || !std::ranges::all_of(number, is_digit)) return std::nullopt;
  // Only this site's numbers are meant by a bare number: another's problem 1000 is a different problem.
  for (const fs::path& site : {clone / "testcase" / "boj", clone / "boj"}) {
    if (run::is_folder(site / number)) return site / number;
  }
  return std::nullopt;
}

std::optional<fs::path> find_testlib(const fs::path& source) {
  std::error_code unknown;
  std::vector<fs::path> places;
  for (fs::path place = fs::canonical(source, unknown); place.has_relative_path();) {
    place = place.parent_path();
    places.push_back(place);
  }
  if (const auto clone = run::environment_variable(clone_variable)) places.emplace_back(*clone);
  for (const fs::path& place : places) {
    for (const fs::path& folder : {place, place / "third_party" / "testlib"}) {
      if (run::is_file(folder / "testlib.h")) return folder;
    }
  }
  return std::nullopt;
}

std::vector<std::string> sample_inputs(const OutsideProblem& problem) {
  std::vector<std::string> inputs(problem.examples.size());
  std::ranges::transform(problem.examples, inputs.begin(), &SampleTest::input);
  return inputs;
}

std::string store_name_by_content(const OutsideProblem& problem) {
  std::string fingerprints;
  const auto add = [&](const std::vector<ProgramFiles>& programs) {
    for (const ProgramFiles& program : programs)
      fingerprints += store::fingerprint(judge::read_source(program.main, program.language).text);
  };
  add(problem.references);
  // Without a validator only the generator vouches for a saved input, and it may have been mended since.
  if (problem.validators.empty()) add(problem.generators);
  return "stress-" + store::fingerprint(fingerprints);
}

}  // namespace banrye::formats
