#include "grade/problem_task.hpp"

#include <algorithm>

#include "core/input.hpp"
#include "core/strings.hpp"
#include "grade/messages.hpp"

namespace banrye::grade {
namespace {

// A slow method may count up to it, however short the input is.
bool has_a_large_number(std::string_view input) {
  constexpr std::int64_t large = 1'000'000;
  return std::ranges::any_of(words_of(input),
                             [](std::string_view word) { return parse_integer(word).value_or(0) >= large; });
}

}  // namespace

judge::ProblemLimits ProblemTask::limits() const {
  const Info& info = problem_.info();
  return {.seconds = info.seconds,
          .megabytes = info.megabytes,
          .no_extra_time = !info.extra_time,
          .by_language = info.language_limits,
          .time_scale = time_scale_,
          .small_stack = cases_};
}

std::vector<std::unique_ptr<Instance>> ProblemTask::cases_of(std::string_view input) const {
  std::vector<std::unique_ptr<Instance>> cases;
  read_input(problem_, source_of(input), {.cases = cases_},
             [&](std::unique_ptr<Instance> instance) { cases.push_back(std::move(instance)); });
  return cases;
}

Test ProblemTask::test_of_cases(const std::vector<const Instance*>& cases) const {
  Test test{.cases = static_cast<int>(cases.size())};
  std::vector<std::string> inputs;
  std::vector<std::string> answers;
  for (const auto* instance : cases) {
    inputs.push_back(instance->text());
    answers.push_back(instance->solve({}));
    if (test.doubt.empty()) test.doubt = instance->disputed();
  }
  test.input = cases_ ? as_cases(inputs) : std::move(inputs.front());
  test.expected = cases_ ? as_numbered_answers(answers) : as_output(answers.front());
  return test;
}

Test ProblemTask::read_test(std::string_view input) const {
  const auto owned = cases_of(input);
  std::vector<const Instance*> cases(owned.size());
  std::ranges::transform(owned, cases.begin(), [](const auto& instance) { return instance.get(); });
  return test_of_cases(cases);
}

std::optional<Test> ProblemTask::test_for(std::string_view input) const {
  try {
    return read_test(input);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

judge::Verdict ProblemTask::check(const Test& test, std::string_view output) const {
  using judge::Verdict;
  const Verdict as_text = judge::compare_output(test.expected, output);
  if (as_text == Verdict::accepted) return as_text;
  const auto answers_in = [&](std::string_view text) {
    return cases_ ? judge::split_numbered_answers(text, test.cases) : std::vector{text};
  };
  const auto given = answers_in(output);
  const auto right = answers_in(test.expected);
  if (!given || !right || (cases_ && before(trimmed_right(before(output, "\n")), " ") != "#1"))
    return as_text;
  const auto instances = has_one_answer() ? std::vector<std::unique_ptr<Instance>>() : cases_of(test.input);
  Verdict worst = Verdict::accepted;
  for (std::size_t k = 0; k < right->size(); ++k) {
    std::string_view answer = (*given)[k];
    // An answer of several lines may start beside its label or below it.
    if (cases_ && contains(trimmed((*right)[k]), "\n") && trimmed(before(answer, "\n")).empty())
      take_line(answer);
    if (!instances.empty() && instances[k]->accepts(answer)) continue;
    const Verdict verdict = judge::compare_output((*right)[k], answer);
    if (verdict == Verdict::wrong_answer) return verdict;
    // Blank lines between the cases are part of the layout too.
    const bool is_spaced = k + 1 < right->size() && answer.ends_with("\n\n");
    if (verdict != Verdict::accepted || is_spaced) worst = Verdict::presentation_error;
  }
  return worst;
}

// Read back before use, so that not even a faulty generator can show an input that is not valid.
Test ProblemTask::test_of(const Recipe& recipe) const {
  const FamilyInfo& family = problem_.rules().families[recipe.family];
  const auto instance = problem_.parse_if_valid(recipe.make(problem_));
  if (!instance) throw Failure("internal", messages::invalid_test(family.name, recipe.seed));
  Test test = test_of(*instance);
  test.shape = family.shape;
  test.command = "banrye gen " + id() + " --family " + std::string(family.name) + " --seed " +
                 std::to_string(recipe.seed) + " --size " + std::string(name_of(recipe.size)) +
                 (cases_ ? " --cases" : "");
  return test;
}

std::vector<Test> ProblemTask::examples() const {
  std::vector<Test> tests;
  for (const std::string_view text : problem_.examples()) {
    tests.push_back(test_of(*problem_.parse(text)));
    tests.back().shape = messages::the_example;
  }
  return tests;
}

// Leftover state shows when a small case follows a larger one, and when a case comes twice.
std::vector<Test> ProblemTask::mixed_cases(const std::vector<Test>& singles) const {
  constexpr std::size_t different_cases = 4;
  const std::size_t files = (singles.size() + different_cases - 1) / different_cases;
  std::vector<Test> tests;
  for (std::size_t file = 0; file < files; ++file) {
    std::vector<std::string> inputs;
    for (const std::size_t quarter : {3, 0, 2, 2, 1}) {
      const Test& single = singles[(quarter * files + file) % singles.size()];
      if (single.doubt.empty()) inputs.push_back(single.input.substr(single.input.find('\n') + 1));
    }
    if (auto test = test_for(as_cases(inputs))) tests.push_back(*std::move(test));
  }
  return tests;
}

Batch ProblemTask::small_batch() const {
  std::vector<Test> tests = examples();
  for (const auto& recipe : planned_recipes(problem_, Size::small)) tests.push_back(test_of(recipe));
  std::ranges::stable_sort(tests, is_smaller);
  tests.erase(std::unique(tests.begin(), tests.end(),
                          [](const Test& a, const Test& b) { return a.input == b.input; }),
              tests.end());
  if (cases_) tests = mixed_cases(tests);
  Batch batch;
  for (auto& test : tests) {
    test.tiny = !has_a_large_number(test.input);
    batch.tests.emplace_back([test = std::move(test)] { return test; });
  }
  return batch;
}

Batch ProblemTask::batch_of(Size size) const {
  Batch batch{.alone = size == Size::max};
  for (const auto& recipe : planned_recipes(problem_, size))
    batch.tests.emplace_back([this, recipe] { return test_of(recipe); });
  return batch;
}

// What a large case leaves behind may lie where no small one writes. The cases of a file share one time
// limit, so no file has two large ones.
Test ProblemTask::amid_examples(const Recipe& recipe) const {
  const std::string small(problem_.example());
  return read_test(as_cases({small, recipe.make(problem_), small}));
}

std::vector<Batch> ProblemTask::batches() const {
  std::vector<Batch> batches{small_batch(), batch_of(Size::large), batch_of(Size::max)};
  const auto large = planned_recipes(problem_, Size::large);
  if (!cases_ || large.empty()) return batches;
  for (const Recipe& recipe : {large.front(), large.back()})
    batches.back().tests.emplace_back([this, recipe] { return amid_examples(recipe); });
  return batches;
}

}  // namespace banrye::grade
