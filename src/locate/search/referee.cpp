#include "locate/search/referee.hpp"

#include <algorithm>

#include "core/random.hpp"
#include "core/strings.hpp"
#include "core/test_plan.hpp"

namespace banrye::locate {
namespace {

constexpr std::size_t fresh_inputs = 120;
constexpr std::size_t largest_small_test = 8000;
// A batch of random tests runs until its time is up, which is for the first judging to spend.
constexpr double seconds_of_random_batch = 1;

grade::Batch fresh_batch(const grade::ProblemTask& task) {
  grade::Batch batch;
  for (const Recipe& recipe : spare_recipes(task.problem(), fresh_inputs))
    batch.tests.emplace_back([&task, recipe] { return task.test_of(recipe); });
  return batch;
}

grade::Batch failed_batch(const grade::Judgement& judgement) {
  constexpr std::size_t most = 24;
  grade::Batch batch;
  if (!judgement.task->validates()) return batch;
  std::vector<std::string> inputs = judgement.tester->failed_inputs();
  Random(1).shuffle(inputs);
  inputs.resize(std::min(inputs.size(), most));
  for (const std::string& input : inputs) {
    if (auto test = judgement.task->test_for(input); test && test->doubt.empty())
      batch.tests.emplace_back([test = *std::move(test)] { return test; });
  }
  return batch;
}

}  // namespace

Referee::Referee(const grade::Judgement& judgement)
    : task_(*judgement.task), failed_(failed_batch(judgement)) {
  std::vector<grade::Batch> batches = task_.batches();
  std::erase_if(batches, [](const grade::Batch& batch) { return batch.tests.empty(); });
  for (grade::Batch& batch : batches) {
    if (batch.seconds) batch.seconds = std::min(*batch.seconds, seconds_of_random_batch);
  }
  if (const auto* problem = task_.built_in(); problem != nullptr && !batches.empty())
    batches.insert(batches.begin() + 1, fresh_batch(*problem));
  batches_ = grade::keeping_tests(std::move(batches));
  if (judgement.suite.failure) remember(judgement.suite.failure->test);
}

std::vector<grade::TestMaker> Referee::small_tests() const {
  constexpr std::size_t most = 240;
  std::vector<grade::TestMaker> makers;
  for (std::size_t i = 0; i < std::min<std::size_t>(2, batches_.size()) && !batches_[i].alone; ++i) {
    for (const grade::TestMaker& maker : batches_[i].tests) {
      if (makers.size() == most) break;
      makers.emplace_back([&maker] {
        auto test = maker();
        return test && test->doubt.empty() && test->input.size() <= largest_small_test ? test : std::nullopt;
      });
    }
  }
  Random(1).shuffle(makers);
  return makers;
}

std::vector<std::int64_t> Referee::largest_sizes() const {
  std::vector<std::int64_t> sizes(2);
  for (const grade::Batch& batch : batches_) {
    if (!batch.alone) continue;
    for (const grade::Test& test : grade::tests_of(batch)) {
      std::string_view line = before(test.input, "\n");
      for (std::int64_t& size : sizes) size = std::max(size, parse_integer(take_word(line)).value_or(0));
    }
  }
  std::ranges::sort(sizes);
  return sizes;
}

void Referee::remember(const grade::Test& test) {
  std::erase_if(telling_, [&](const grade::Test& known) { return known.input == test.input; });
  telling_.insert(telling_.begin(), test);
}

Ruling Referee::judge_once(const judge::SourceFile& source) {
  const judge::Build build = judge::build(source);
  if (!build.program) return {};
  std::vector<grade::Batch> batches(telling_.size());
  for (std::size_t i = 0; i < telling_.size(); ++i)
    batches[i].tests.emplace_back([test = telling_[i]] { return test; });
  const auto uncounted = static_cast<int>(telling_.size() + failed_.tests.size());
  batches.push_back(failed_);
  batches.insert(batches.end(), batches_.begin(), batches_.end());
  grade::Tester tester(task_, *build.program);
  grade::SuiteResult result =
      grade::run_suite(tester, batches, [](const Text&, double) {}, {.any_failure = true});
  auto& failure = result.failure ? result.failure : result.buried;
  if (failure) remember(failure->test);
  return {!failure, result.tests_run - uncounted, std::move(failure)};
}

Ruling Referee::judge(const judge::SourceFile& source) {
  Ruling ruling = judge_once(source);
  // As in the judge, Python that is only slow gets a second chance under PyPy.
  const bool is_slow = ruling.failure && ruling.failure->trial.verdict == judge::Verdict::time_limit &&
                       !ruling.failure->test.tiny;
  const auto for_pypy = is_slow ? judge::under_pypy(source) : std::nullopt;
  if (!for_pypy) return ruling;
  Ruling second = judge_once(*for_pypy);
  return second.passed ? second : ruling;
}

}  // namespace banrye::locate
