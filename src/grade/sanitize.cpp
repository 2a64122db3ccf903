#include "grade/sanitize.hpp"

#include <algorithm>
#include <atomic>

#include "core/error.hpp"
#include "grade/as_given.hpp"
#include "grade/messages.hpp"
#include "grade/parallel.hpp"
#include "judge/reports.hpp"
#include "run/cancellation.hpp"

namespace banrye::grade {
namespace {

using judge::Verdict;
namespace caveat_code = judge::caveat_code;

struct SanitizedRuns {
  std::optional<UndefinedBehaviour> found;
  std::optional<Test> answered_wrongly;  // with nothing found
  bool any_passed = false;
  bool any_broke_off = false;  // with nothing found

  bool are_clean() const { return any_passed && !found && !answered_wrongly && !any_broke_off; }
};

// No test starts once the runs have used this much CPU time.
constexpr double most_checking_seconds = 3;

// Where the sanitizers do not work, no test passes.
SanitizedRuns run_sanitized(const judge::SourceFile& source, const Task& task, const std::vector<Test>& tests,
                            const judge::RunOptions& options, bool crashed = false) {
  std::vector<std::optional<judge::RunResult>> results(tests.size());
  // Without a line it is no more than the plain run said, or trouble of the sanitizers' own.
  const auto has_finding = [crashed](const judge::RunResult& result) {
    return result.crash && result.crash->line > 0 && (crashed || !judge::is_stack_overflow(*result.crash));
  };
  try {
    const auto program = judge::build(source, {.sanitize = true}).program;
    if (!program) return {};
    std::atomic<double> seconds = 0;
    in_parallel(tests.size(), [&](std::size_t index) {
      const auto& result = results[index] = program->run(tests[index].input, task.limits(), options);
      return !has_finding(*result) && (seconds += result->cpu_seconds) < most_checking_seconds;
    });
  } catch (const Failure&) {
    return {};
  }
  SanitizedRuns runs;
  for (std::size_t index = 0; index < tests.size() && results[index] && !runs.found; ++index) {
    if (has_finding(*results[index])) {
      runs.found = {*results[index]->crash, tests[index]};
    } else if (results[index]->failure) {
      runs.any_broke_off = true;
    } else if (task.check(tests[index], results[index]->output) == Verdict::accepted) {
      runs.any_passed = true;
    } else if (!runs.answered_wrongly) {
      runs.answered_wrongly = tests[index];
    }
  }
  return runs;
}

judge::SourceFile with_poisoned_locals(judge::SourceFile source) {
  source.poisons_locals = true;
  return source;
}

// Null where the compiler cannot do it, as gcc before 12 cannot.
std::unique_ptr<Tester> poisoned_tester(const Judgement& judgement) {
  try {
    const auto program = judge::build(with_poisoned_locals(judgement.source)).program;
    return program ? std::make_unique<Tester>(*judgement.task, *program) : nullptr;
  } catch (const Failure&) {
    return nullptr;
  }
}

// Filling a large array takes time and memory that the program itself does not need.
bool is_about_resources(const Trial& trial) {
  return trial.verdict == Verdict::time_limit || trial.verdict == Verdict::memory_limit;
}

// The saved ones, a spread of the small ones, and all of the last ones, which reach the upper bounds.
std::vector<Test> tests_to_repeat(const Judgement& judgement) {
  constexpr std::size_t of_each_part = 24;
  std::vector<Test> light = judgement.suite.light_tests;
  std::ranges::sort(light, is_smaller);
  std::vector<Test> tests;
  for (std::size_t i = 0; i < light.size(); ++i) {
    if (!light[i].saved.empty() || i % (light.size() / of_each_part + 1) == 0 ||
        light.size() - i <= of_each_part)
      tests.push_back(std::move(light[i]));
  }
  if (!tests.empty()) return tests;
  // The program takes a while on any input.
  return first_tests(judgement.task->batches(), of_each_part,
                     [](const Test& test) { return test.doubt.empty(); });
}

// The first of the tests that does not pass.
std::optional<Finding> first_failure(Tester& tester, const std::vector<Test>& tests, double patience) {
  double seconds = 0;
  for (auto test = tests.begin(); test != tests.end() && seconds < most_checking_seconds; ++test) {
    Trial trial = tester.probe(*test, patience);
    seconds += trial.run.cpu_seconds;
    if (trial.verdict != Verdict::accepted) return Finding{*test, std::move(trial)};
  }
  return std::nullopt;
}

void reject_for_unset_locals(Judgement& judgement, std::unique_ptr<Tester> poisoned, Finding failure) {
  judgement.source.poisons_locals = true;
  judgement.tester = std::move(poisoned);
  judgement.verdict = failure.trial.verdict;
  judgement.suite.failure = std::move(failure);
  judgement.suite.saved_that_pass.clear();
  const auto& suspects = judgement.unset_variables;
  judgement.notes.push_back(
      suspects.size() == 1
          ? joined({messages::unset_locals, messages::suspect_variable(suspects[0].name, suspects[0].line)},
                   " ")
          : Text(messages::unset_locals));
}

}  // namespace

std::optional<UndefinedBehaviour> find_undefined_behaviour(const judge::SourceFile& source, const Task& task,
                                                           const std::vector<Test>& tests, bool crashed) {
  if (!judge::has_sanitizers(*source.language) || tests.empty()) return std::nullopt;
  return run_sanitized(source, task, tests, {}, crashed).found;
}

void check_for_luck(Judgement& judgement, const Reporter& report) {
  if (!judge::has_sanitizers(*judgement.source.language)) return;
  report(messages::checking_for_luck, 1);
  const Task& task = *judgement.task;
  const std::vector<Test> tests = tests_to_repeat(judgement);
  const double patience = 1 + 10 * judgement.tester->start_up_seconds();
  const judge::RunOptions options{.stop_after_seconds = 2 * patience};
  const auto add_caveat = [&](std::string_view code, Text message, int line = 0) {
    judgement.caveats.push_back({code, std::move(message), line});
  };

  // One build does both jobs, and clears most programs. Only two can tell which of them a program fails.
  if (!run_sanitized(with_poisoned_locals(judgement.source), task, tests, options).are_clean()) {
    auto pending = run::in_background([&] { return run_sanitized(judgement.source, task, tests, options); });
    auto poisoned = poisoned_tester(judgement);
    auto failure = poisoned ? first_failure(*poisoned, tests, patience) : std::nullopt;
    SanitizedRuns sanitized = pending.get();
    if (failure && !is_about_resources(failure->trial)) {
      // A read past the end of an array may land on the garbage too.
      auto other_cause = run_sanitized(judgement.source, task, {failure->test}, options).found;
      if (!other_cause || !judge::is_stray_access(other_cause->crash))
        return reject_for_unset_locals(judgement, std::move(poisoned), *std::move(failure));
      sanitized.found = std::move(other_cause);
    }
    if (const auto& found = sanitized.found) {
      judgement.notes.push_back(messages::undefined_on_input(mention_of(found->test)));
      return add_caveat(caveat_code::undefined_behaviour, messages::undefined_behaviour(found->crash.what),
                        found->crash.line);
    }
    if (sanitized.answered_wrongly) {
      judgement.notes.push_back(messages::undefined_on_input(mention_of(*sanitized.answered_wrongly)));
      return add_caveat(caveat_code::undefined_behaviour, messages::changes_with_build);
    }
    if (!sanitized.any_passed) add_caveat(caveat_code::unchecked, messages::not_sanitized);
    if (!poisoned || failure) add_caveat(caveat_code::unchecked, messages::not_poisoned);
  }
  // This garbage did no harm, but other garbage may.
  for (const judge::UnsetVariable& variable : judgement.unset_variables) {
    if (variable.is_certain)
      return add_caveat(caveat_code::undefined_behaviour, messages::read_before_set(variable.name),
                        variable.line);
  }
}

bool depends_on_unset_locals(const Judgement& judgement, const Finding& finding) {
  if (!judge::has_sanitizers(*judgement.source.language) || is_about_resources(finding.trial)) return false;
  const auto poisoned = poisoned_tester(judgement);
  if (!poisoned) return false;
  const Trial trial = poisoned->probe(finding.test, 1 + 2 * finding.trial.run.cpu_seconds);
  return !is_about_resources(trial) &&
         (trial.verdict != finding.trial.verdict || trial.run.output != finding.trial.run.output);
}

}  // namespace banrye::grade
