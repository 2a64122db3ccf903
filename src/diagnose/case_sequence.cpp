#include "diagnose/case_sequence.hpp"

#include <algorithm>
#include <atomic>

#include "core/input.hpp"
#include "core/strings.hpp"
#include "diagnose/shrink.hpp"
#include "diagnose/simplest_failure.hpp"

namespace banrye::diagnose {
namespace {

using Cases = std::vector<std::string>;

class SequenceShrinker {
 public:
  SequenceShrinker(const grade::ProblemTask& task, const FailingProgram& program)
      : task_(task), program_(program) {
    for (const auto& instance : task.cases_of(program.failure.test.input)) cases_.push_back(instance->text());
  }

  CaseSequence shrunk() {
    drop_cases();
    try_tiny_pairs();
    for (std::size_t index = cases_.size(); index-- > 0;) shrink_one(index);
    drop_cases();
    const grade::Test test = test_of(cases_);
    return {test, cases_.size() > 1 && is_numbered_rightly(test), runs_};
  }

 private:
  grade::Test test_of(const Cases& cases) const { return task_.read_test(as_cases(cases)); }

  grade::Trial run(const Cases& cases) {
    ++runs_;
    return program_.probe(test_of(cases));
  }

  bool fails_only_together(const Cases& cases) {
    return program_.budget.allows(stages::shrinking) && program_.fails_alike(run(cases)) &&
           std::ranges::none_of(cases, [&](const std::string& one) { return run({one}).failed(); });
  }

  void drop_cases() {
    for (std::size_t index = cases_.size(); index-- > 0 && cases_.size() > 2;) {
      Cases fewer = cases_;
      fewer.erase(fewer.begin() + index);
      if (fails_only_together(fewer)) cases_ = std::move(fewer);
    }
  }

  void try_tiny_pairs() {
    constexpr std::size_t tiniest = 4;
    std::vector<std::pair<Cost, std::string>> tiny;
    for (const auto& recipe : planned_recipes(task_.problem(), Size::small)) {
      std::string text = recipe.make(task_.problem());
      if (const auto cost = cost_of(task_.problem(), text)) tiny.emplace_back(*cost, std::move(text));
    }
    std::ranges::stable_sort(tiny, std::less(), [](const auto& entry) { return entry.first; });
    for (std::size_t pair = 0; pair < tiniest * tiniest && tiny.size() >= 3 * tiniest; ++pair) {
      const Cases two{tiny[pair / tiniest * 3].second, tiny[pair % tiniest * 3].second};
      if (cost_of(as_cases(two)) < cost_of(as_cases(cases_)) && fails_only_together(two)) {
        cases_ = two;
        return;
      }
    }
  }

  void shrink_one(std::size_t index) {
    // A try that succeeds takes several runs.
    constexpr int tries = 50;
    cases_[index] =
        shrink_case(task_.problem(), cases_[index], program_.budget, tries, [&](const std::string& text) {
          Cases changed = cases_;
          changed[index] = text;
          return fails_only_together(changed);
        });
  }

  bool is_numbered_rightly(const grade::Test& test) const {
    const grade::Trial trial = program_.probe(test);
    if (trial.verdict == judge::Verdict::runtime_error) return true;
    std::size_t labels = 0;
    for (std::string_view line : lines_of(trial.answer)) {
      const std::string_view word = take_word(line);
      const auto number = word.starts_with('#') ? parse_integer(word.substr(1)) : std::nullopt;
      if (number && *number != static_cast<std::int64_t>(++labels)) return false;
    }
    return trial.verdict == judge::Verdict::wrong_answer && labels == cases_.size();
  }

  const grade::ProblemTask& task_;
  const FailingProgram& program_;
  Cases cases_;
  std::atomic<int> runs_ = 0;
};

}  // namespace

std::optional<grade::Finding> case_failing_alone(const grade::ProblemTask& task,
                                                 const FailingProgram& program) {
  std::vector<grade::Test> tests;
  for (const auto& instance : task.cases_of(program.failure.test.input))
    tests.push_back(task.test_of(*instance));
  std::ranges::sort(tests, grade::is_smaller);
  for (auto& test : tests) {
    if (!program.budget.allows(stages::shrinking)) break;
    if (!program.probe(test).failed()) continue;
    grade::Trial trial = program.tester.judge(test);
    if (trial.failed()) return grade::Finding{std::move(test), std::move(trial)};
  }
  return std::nullopt;
}

CaseSequence shrink_sequence(const grade::ProblemTask& task, const FailingProgram& program) {
  return SequenceShrinker(task, program).shrunk();
}

}  // namespace banrye::diagnose
