#include "grade/other_form.hpp"

namespace banrye::grade {
namespace {

using judge::Verdict;

// Whether the run printed what could be the answer to the test, right or wrong, in this form.
bool answers_in_form(const ProblemTask& form, const Test& test, const Trial& trial) {
  if (trial.run.failure) return false;
  if (trial.verdict == Verdict::accepted) return true;
  if (form.has_cases()) return judge::split_numbered_answers(trial.run.output, test.cases).has_value();
  return !judge::split_numbered_answers(trial.run.output, 1) &&
         judge::final_answer(trial.run.output, test.expected);
}

}  // namespace

bool is_written_for_other_form(const judge::Program& program, const ProblemTask& task,
                               const Finding& failure) {
  constexpr double patience_seconds = 1;
  if (answers_in_form(task, failure.test, failure.trial)) return false;
  const auto try_example = [&](const ProblemTask& form) {
    const Test test = form.example();
    const Trial trial = Tester(form, program).probe(test, patience_seconds);
    return Finding{test, trial};
  };
  const ProblemTask other_form = task.in_other_form();
  const Finding other = try_example(other_form);
  if (!answers_in_form(other_form, other.test, other.trial)) return false;
  // A Samsung-form program that is given a plain input may print anything, but a plain one never prints `#1`.
  if (other_form.has_cases() && other.trial.verdict == Verdict::accepted) return true;
  const Finding own = try_example(task);
  return !answers_in_form(task, own.test, own.trial);
}

}  // namespace banrye::grade
