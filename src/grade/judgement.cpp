// A file does not say which form or which Python it was written for, so it gets the benefit of the doubt.
#include "grade/judgement.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "grade/as_given.hpp"
#include "grade/messages.hpp"
#include "grade/sanitize.hpp"
#include "judge/submission.hpp"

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

bool is_written_for_other_form(const Judgement& judgement, const ProblemTask& task) {
  constexpr double patience_seconds = 1;
  const Finding& failure = *judgement.suite.failure;
  if (answers_in_form(task, failure.test, failure.trial)) return false;
  const auto try_example = [&](const ProblemTask& form) {
    const Test test = form.example();
    const Trial trial = Tester(form, judgement.tester->program()).probe(test, patience_seconds);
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

Judgement judge_in_its_form(const judge::SourceFile& source, std::shared_ptr<const Task> task,
                            const JudgeOptions& options) {
  Judgement judgement = judge_as_given(source, std::move(task), options);
  const auto* problem = dynamic_cast<const ProblemTask*>(judgement.task.get());
  const auto& passed = judgement.suite.light_tests;
  // Printing nothing is right for some inputs, in whatever form the program reads them.
  const bool answered_any =
      std::ranges::any_of(passed, [](const Test& test) { return !test.expected.empty(); });
  if (problem == nullptr || !judgement.suite.failure || answered_any ||
      !is_written_for_other_form(judgement, *problem))
    return judgement;
  if (problem->has_cases()) {
    judgement.notes.emplace_back(messages::reads_one_case);
    return judgement;
  }
  Judgement in_form =
      judge_as_given(source, std::make_shared<ProblemTask>(problem->in_other_form()), options);
  in_form.notes.emplace_back(messages::judged_as_cases);
  return in_form;
}

void try_under_pypy(Judgement& judgement, const JudgeOptions& options) {
  const Trial& failed = judgement.suite.failure->trial;
  const bool is_proved_endless = failed.run.crash && failed.run.crash->line > 0;
  if (failed.stopped_under_pypy)
    judgement.second_opinion = {&judge::language_named("pypy"), Verdict::time_limit, failed.run.cpu_seconds};
  if (is_proved_endless || failed.stopped_under_pypy) return;
  const auto for_pypy = judge::under_pypy(judgement.source);
  if (!for_pypy) {
    judgement.notes.push_back(
        messages::pypy_might_pass(judge::how_to_install(judge::language_named("pypy"))));
    return;
  }
  try {
    Judgement other = judge_as_given(*for_pypy, judgement.task, options, judgement.suite.failure->test);
    if (other.verdict == Verdict::accepted)
      other.caveats.push_back({judge::caveat_code::needs_pypy, messages::needs_pypy});
    if (other.verdict == Verdict::accepted || other.verdict == Verdict::wrong_answer)
      std::swap(judgement, other);
    judgement.second_opinion = {other.source.language, other.verdict, other.suite.cpu_seconds};
  } catch (const Failure& failure) {
    judgement.notes.push_back(failure.text());
  }
}

void check_practice_site(Judgement& judgement) {
  if (!judgement.source.in_samsung_form) return;
  if (auto caveat = judge::too_new_for_practice_site(judgement.source))
    judgement.caveats.push_back(*std::move(caveat));
}

}  // namespace

Judgement judge_source(const judge::SourceFile& source, std::shared_ptr<const Task> task,
                       const JudgeOptions& options) {
  Judgement judgement = judge_in_its_form(source, std::move(task), options);
  if (judgement.verdict == Verdict::time_limit && source.language->id == "python" && options.try_pypy)
    try_under_pypy(judgement, options);
  if (judgement.verdict == Verdict::accepted) check_for_luck(judgement, options.report);
  if (judgement.verdict == Verdict::accepted) check_practice_site(judgement);
  std::ranges::stable_sort(judgement.caveats, {},
                           [](const auto& caveat) { return std::pair(caveat.line == 0, caveat.line); });
  return judgement;
}

}  // namespace banrye::grade
