// A file does not say which form or which Python it was written for, so it gets the benefit of the doubt.
#include "grade/judgement.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "grade/as_given.hpp"
#include "grade/messages.hpp"
#include "grade/other_form.hpp"
#include "grade/sanitize.hpp"
#include "judge/submission.hpp"

namespace banrye::grade {
namespace {

using judge::Verdict;

Judgement judge_in_its_form(const judge::SourceFile& source, std::shared_ptr<const Task> task,
                            const JudgeOptions& options) {
  Judgement judgement = judge_as_given(source, std::move(task), options);
  const auto* problem = judgement.task->built_in();
  const auto& passed = judgement.suite.light_tests;
  // Printing nothing is right for some inputs, in whatever form the program reads them.
  const bool answered_any =
      std::ranges::any_of(passed, [](const Test& test) { return !test.expected.empty(); });
  if (problem == nullptr || !judgement.suite.failure || answered_any ||
      !is_written_for_other_form(judgement.tester->program(), *problem, *judgement.suite.failure))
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
