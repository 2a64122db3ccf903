// The part of the conformance suite that runs programs or the shrinker.
#include <set>

#include "core/input.hpp"
#include "core/random.hpp"
#include "core/unicode.hpp"
#include "diagnose/shrink.hpp"
#include "formats/export/export.hpp"
#include "judge/program.hpp"
#include "problems/conformance.hpp"

namespace banrye::testing {
namespace {

TEST_P(Conformance, TheTextbookSolutionsAgreeWithTheSolver) {
  const judge::ProblemLimits limits{.seconds = 20, .megabytes = 1024};
  for (const Textbook& textbook : subject.textbooks({}, Locale::ko)) {
    // Starting a runtime is the cost, so a sample of Java and Python is the numbers that end in 0, 1 or 2.
    if (!is_thorough && textbook.language != "cpp" && info.id.back() > '2') continue;
    SCOPED_TRACE(textbook.file);
    const judge::Build build = judge::build(judge::source_from_text(textbook.file, textbook.code));
    ASSERT_TRUE(build.program) << build.messages;
    auto inputs = small_inputs(subject, seeded_inputs / 5);
    if (textbook.language == "cpp" || is_thorough) {
      for (auto& input : planned_inputs(subject)) inputs.push_back(std::move(input));
    }
    for (const auto& input : std::set(inputs.begin(), inputs.end())) {
      const judge::RunResult run = build.program->probe(input, limits);
      ASSERT_FALSE(run.failure) << run.errors << clipped(input, 1000);
      ASSERT_TRUE(is_right(*subject.parse(input), run.output)) << clipped(input, 1000);
    }
  }
}

bool is_strictly_valid(const Problem& problem, const std::string& input) {
  try {
    read_input(problem, source_of(input), {.strict = true}, [](std::unique_ptr<Instance>) {});
    return true;
  } catch (const InputError&) {
    return false;
  }
}

// Valid inputs, and the same with one byte changed, dropped or added.
std::set<std::string> probes_for(const Problem& problem) {
  std::set<std::string> inputs{""};
  Random random(1);
  for (std::string input : small_inputs(problem, 30)) {
    inputs.insert(input);
    const std::size_t at = random.between<std::size_t>(0, input.size() - 1);
    const std::size_t replaced = random.between(0, 1);
    inputs.insert(
        input.replace(at, replaced, random.pick({"", "0", "1", "2", "9999", " ", "\n", "\r", "-"})));
  }
  return inputs;
}

judge::Program compiled(const std::string& source) {
  judge::SourceFile file = judge::source_from_text("exported.cpp", source);
  file.keeps_file_paths = true;
  const judge::Build build = judge::build(file, {.flags = {"-O0", "-std=c++20"}});
  if (!build.program) throw std::runtime_error(build.messages);
  return *build.program;
}

TEST_P(Conformance, TheExportedValidatorsAgreeWithBanrye) {
  // Compiling is the cost, so a sample is the problems whose numbers end in 4, and those with a checker.
  if (!is_thorough && !info.id.ends_with('4') && !rules.has_checker) GTEST_SKIP();
  const judge::Program validator = compiled(formats::validator_source(subject));
  for (const std::string& input : probes_for(subject))
    EXPECT_EQ(validator.run(input, {.seconds = 60}).exit_code, is_strictly_valid(subject, input) ? 42 : 43)
        << input;
  if (!rules.has_checker) return;
  const judge::Program checker = compiled(formats::output_validator_source(subject));
  const std::string answer = subject.parse(subject.example())->solve({});
  const judge::RunOptions options{.arguments = {"in", "answer", "."},
                                  .files = {{"in", subject.example()}, {"answer", answer}}};
  EXPECT_EQ(checker.run(answer, {}, options).exit_code, 42);
  EXPECT_EQ(checker.run(answer + " 1", {}, options).exit_code, 43);
}

TEST_P(Conformance, AShrunkInputIsValidAndStillFails) {
  const auto inputs = small_inputs(subject, 100);
  int shrunk = 0;
  for (const auto* mistake : rules.mistakes) {
    int tries = 0;
    const auto fails = [&](const std::string& text) {
      ++tries;
      const auto instance = subject.parse(text);
      const Prediction outcome = outcome_of(*instance, {mistake});
      return outcome.kind != Prediction::Kind::unknown && !is_right(*instance, outcome.answer);
    };
    const auto cost = [&](const std::string& text) { return diagnose::cost_of(subject, text); };
    const auto start = std::find_if(inputs.begin(), inputs.end(),
                                    [&](const auto& text) { return cost(text) && fails(text); });
    if (start == inputs.end()) continue;
    const std::string result = diagnose::shrink(
        *start, {diagnose::steps_of(subject), cost, fails, [&] { return tries > seeded_inputs / 4; }});
    ASSERT_EQ(subject.parse(result)->text(), result);
    EXPECT_TRUE(fails(result)) << mistake->id;
    EXPECT_FALSE(*cost(*start) < *cost(result)) << mistake->id;
    ++shrunk;
  }
  EXPECT_GT(shrunk, 0);
}

}  // namespace
}  // namespace banrye::testing
