#include "grade/suite.hpp"

#include <algorithm>
#include <memory>
#include <mutex>
#include <utility>

#include "grade/messages.hpp"
#include "grade/parallel.hpp"

namespace banrye::grade {
namespace {

constexpr std::size_t light_bytes = 100'000;
constexpr double light_seconds = 0.1;
constexpr std::size_t most_light_tests = 400;

// After this many heavy tests that were not quick, it is time to see whether the program is simply too slow.
constexpr std::size_t most_put_off = 2;

bool precedes(const Test& test, const std::optional<Finding>& found) {
  return !found || is_smaller(test, found->test);
}

class SuiteRun {
 public:
  SuiteRun(Tester& tester, const Reporter& report, const SuiteOptions& options)
      : tester_(tester), report_(report), options_(options) {}

  SuiteResult run(const std::vector<Batch>& batches) {
    for (const auto& batch : batches) total_ += batch.tests.size();
    for (const auto& batch : batches) {
      if (result_.failure || (result_.buried && batch.alone)) break;
      if (batch.alone) {
        run_heavy(tests_of(batch));
      } else {
        run_light(batch);
      }
    }
    confirm_warm_runs();
    if (!result_.failure) result_.failure = std::move(just_too_slow_);
    return std::move(result_);
  }

 private:
  void run_light(const Batch& batch) {
    const Stopwatch watch;
    in_parallel(batch.tests.size(), [&](std::size_t index) {
      if (batch.seconds && index > 0 && watch.seconds() > *batch.seconds) return false;
      if (auto test = batch.tests[index](); test && is_worth_running(*test)) {
        if (auto trial = tester_.screen(*test)) {
          record({*std::move(test), *std::move(trial)});
        } else {
          judge_alone(*std::move(test));
        }
      }
      return advance(batch.seconds ? watch.seconds() / *batch.seconds : 0);
    });
  }

  // What is quick is judged first, so that a slow test does not hide an overflow or too deep a recursion.
  void run_heavy(std::vector<Test> tests) {
    std::ranges::sort(tests, is_smaller);
    std::vector<char> is_judged(tests.size());
    std::atomic<std::size_t> put_off = 0;
    in_parallel(tests.size(), [&](std::size_t index) {
      if (!is_worth_running(tests[index])) return true;
      auto trial = tester_.judge_beside_others(tests[index]);
      if (!trial) return ++put_off < most_put_off;
      is_judged[index] = 1;
      record({std::move(tests[index]), *std::move(trial)});
      return advance();
    });
    for (std::size_t index = 0; index < tests.size() && !result_.failure; ++index) {
      if (is_judged[index] != 0) continue;
      judge_alone(std::move(tests[index]));
      advance();
    }
  }

  void judge_alone(Test test) {
    const std::lock_guard turn(turn_to_run_alone_);
    // The worker before this one may have settled the verdict.
    if (!is_worth_running(test)) return;
    if (tester_.should_be_quick(test)) report_(messages::may_be_endless, 0);
    Trial trial = tester_.judge_alone(test, options_.any_failure || just_too_slow_ ? 1 : Tester::usual_tries);
    record({std::move(test), std::move(trial)});
  }

  // Time and memory are judged in a fresh process, and nothing is shown that only a warm one printed.
  void confirm_warm_runs() {
    std::optional<Finding> warm = std::move(slowest_warm_);
    if (result_.buried && result_.buried->trial.run.warm) warm = std::exchange(result_.buried, std::nullopt);
    if (!warm) return;
    const bool was_outdone =
        warm->trial.run.cpu_seconds + tester_.start_up_seconds() < result_.cpu_seconds / 2;
    if (warm->trial.verdict == judge::Verdict::accepted && (result_.failure || was_outdone)) return;
    warm->trial = tester_.judge(warm->test);
    warm->test.saved.clear();
    const int tests_run = result_.tests_run;
    record(*std::move(warm));
    result_.tests_run = tests_run;
  }

  // A failure that took long is not worth bettering here: the shrinker does that more cheaply.
  bool is_settled() const {
    return result_.failure &&
           (options_.any_failure || result_.failure->trial.verdict == judge::Verdict::time_limit);
  }

  bool is_worth_running(const Test& test) {
    const std::lock_guard lock(mutex_);
    return !is_settled() && precedes(test, result_.failure) && (test.doubt.empty() || !result_.disputed);
  }

  bool advance(double share_of_time = 0) {
    const std::lock_guard lock(mutex_);
    const double by_count = static_cast<double>(++done_) / static_cast<double>(total_);
    report_(messages::running_tests(result_.tests_run), std::max(by_count, share_of_time));
    return !is_settled();
  }

  void note_resources(const Finding& finding) {
    const judge::RunResult& run = finding.trial.run;
    if (run.warm) {
      if (!slowest_warm_ || run.cpu_seconds > slowest_warm_->trial.run.cpu_seconds) slowest_warm_ = finding;
      return;
    }
    result_.peak_bytes = std::max(result_.peak_bytes, run.peak_bytes);
    if (run.cpu_seconds < result_.cpu_seconds) return;
    result_.cpu_seconds = run.cpu_seconds;
    result_.limits = run.limits;
    result_.borderline = finding.trial.borderline;
  }

  void record(Finding finding) {
    const std::lock_guard lock(mutex_);
    const Trial& trial = finding.trial;
    if (trial.failed() && !finding.test.doubt.empty()) {
      result_.disputed = std::move(finding);
      return;
    }
    ++result_.tests_run;
    note_resources(finding);
    if (!trial.failed() && !finding.test.saved.empty()) result_.saved_that_pass.push_back(finding.test.saved);
    if (trial.verdict != judge::Verdict::accepted) {
      const bool is_near =
          trial.verdict == judge::Verdict::time_limit && trial.borderline && !options_.any_failure;
      auto& kept = is_near ? just_too_slow_ : trial.failed() ? result_.failure : result_.buried;
      if (precedes(finding.test, kept)) kept = std::move(finding);
    } else if (finding.test.doubt.empty() && finding.test.input.size() < light_bytes &&
               trial.run.cpu_seconds < light_seconds && result_.light_tests.size() < most_light_tests) {
      result_.light_tests.push_back(std::move(finding.test));
    }
  }

  Tester& tester_;
  const Reporter& report_;
  const SuiteOptions& options_;
  std::mutex turn_to_run_alone_;
  std::mutex mutex_;
  SuiteResult result_;
  // On a quieter machine it would have passed, so the suite goes on, and any other failure comes before it.
  std::optional<Finding> just_too_slow_;
  std::optional<Finding> slowest_warm_;
  std::size_t total_ = 0;
  std::size_t done_ = 0;
};

}  // namespace

SuiteResult run_suite(Tester& tester, const std::vector<Batch>& batches, const Reporter& report,
                      const SuiteOptions& options) {
  return SuiteRun(tester, report, options).run(batches);
}

std::vector<Test> tests_of(const Batch& batch) {
  std::vector<std::optional<Test>> made(batch.tests.size());
  in_parallel(made.size(), [&](std::size_t index) {
    made[index] = batch.tests[index]();
    return true;
  });
  std::vector<Test> tests;
  for (auto& test : made) {
    if (test) tests.push_back(*std::move(test));
  }
  return tests;
}

std::vector<Test> first_tests(const std::vector<Batch>& batches, std::size_t count,
                              const std::function<bool(const Test&)>& is_wanted) {
  int tries_left = 60;
  std::vector<Test> tests;
  for (const Batch& batch : batches) {
    for (const TestMaker& make : batch.tests) {
      if (tests.size() == count || tries_left-- == 0 || (batch.alone && !tests.empty())) return tests;
      if (auto test = make(); test && is_wanted(*test)) tests.push_back(*std::move(test));
    }
  }
  return tests;
}

std::vector<Batch> keeping_tests(std::vector<Batch> batches) {
  struct Kept {
    std::mutex mutex;
    TestMaker make;
    std::optional<Test> test;
  };
  for (Batch& batch : batches) {
    for (TestMaker& maker : batch.tests) {
      auto kept = std::make_shared<Kept>();
      kept->make = std::move(maker);
      maker = [kept] {
        const std::lock_guard lock(kept->mutex);
        if (!kept->test) kept->test = kept->make();
        return kept->test;
      };
    }
  }
  return batches;
}

}  // namespace banrye::grade
