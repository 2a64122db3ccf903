#include "examine/examine.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "examine/history_entry.hpp"
#include "examine/messages.hpp"
#include "examine/try_out.hpp"
#include "grade/parallel.hpp"
#include "run/cancellation.hpp"
#include "run/system.hpp"
#include "store/counterexamples.hpp"

namespace banrye::examine {
namespace {

using judge::Verdict;

template <class Item>
void append(std::vector<Item>& items, const std::vector<Item>& more) {
  items.insert(items.end(), more.begin(), more.end());
}

Text second_opinion_note(const grade::Judgement& judgement) {
  const auto verdict = [](Verdict code, double seconds) {
    return code == Verdict::accepted ? messages::verdict_in(judge::code_of(code), with_decimals(seconds, 2))
                                     : Text(judge::code_of(code));
  };
  const auto& other = *judgement.second_opinion;
  const std::string_view name = judgement.source.language->name;
  const Text both = messages::second_opinion(other.language->name, verdict(other.verdict, other.cpu_seconds),
                                             name, verdict(judgement.verdict, judgement.suite.cpu_seconds));
  return judgement.verdict == Verdict::accepted ? joined({both, messages::submit_as(name)}, " ") : both;
}

Report report_of(const grade::Judgement& judgement, const Request& request) {
  const grade::SuiteResult& suite = judgement.suite;
  Report report{
      .problem_id = judgement.task->id(),
      .title = judgement.task->title(),
      .has_one_answer = judgement.task->has_one_answer(),
      .source = judgement.source,
      .verdict = judgement.verdict,
      .caveats = judgement.caveats,
      .compiler_messages = judgement.compiler_messages,
      .usage = {suite.tests_run, suite.cpu_seconds, suite.peak_bytes, suite.limits, suite.borderline},
      .second_opinion = judgement.second_opinion,
      .notes = request.notes};
  if (const auto* built_in = judgement.task->built_in()) {
    report.problem = &built_in->problem();
    report.cases = built_in->has_cases();
  }
  if (const auto& passed = suite.saved_that_pass; request.is_own && !passed.empty()) {
    report.notes.push_back(passed.size() == 1 ? messages::saved_passes(passed.front().string())
                                              : messages::several_saved_pass(passed.size()));
  }
  append(report.notes, judgement.notes);
  if (judgement.second_opinion) report.notes.push_back(second_opinion_note(judgement));
  if (const auto& failure = suite.failure ? suite.failure : suite.buried)
    report.diagnosis = {.counterexample = *failure};
  return report;
}

void save(Report& report, const grade::Task& task, bool is_own) {
  try {
    report.saved = store::save_counterexample(task.store_name(), report.diagnosis->counterexample.test.input,
                                              is_own ? store::Owner::self : store::Owner::others);
  } catch (const Failure& failure) {
    report.notes.push_back(messages::not_saved(failure.text()));
  }
}

// The diagnosis may take half of the budget, and the search for the place gets what is left.
void explain(Report& report, grade::Judgement& judgement, const Request& request, const Events& events) {
  const grade::Stopwatch watch;
  report.diagnosis = diagnose::diagnose(
      judgement,
      {.budget_seconds = request.budget_seconds / (request.finds_place ? 2 : 1), .report = events.progress});
  report.diagnosed = request.budget_seconds > 0;
  append(report.notes, report.diagnosis->notes);
  append(report.incomplete, report.diagnosis->incomplete);
  save(report, *judgement.task, request.is_own);
  events.diagnosed(report);

  const double left = std::max(request.budget_seconds - watch.seconds(), request.budget_seconds / 4);
  report.location =
      locate::locate(judgement, *report.diagnosis,
                     {.budget_seconds = request.finds_place ? left : 0, .report = events.progress});
  append(report.incomplete, report.location.incomplete);
}

void refuse_if_for_another_problem(const Request& request) {
  if (!request.is_known_by_title_alone || !fails_every_example(request)) return;
  const grade::Task& task = *request.task;
  throw UsageError("which-problem",
                   messages::title_in_doubt(request.source.path.filename().string(),
                                            joined({task.id(), task.title()}, " "), task.id()));
}

}  // namespace

Report examine(const Request& request, const Events& events, const std::stop_token& stop) {
  const run::StopScope scope(stop);
  refuse_if_for_another_problem(request);
  HistoryEntry recording(request);
  grade::Judgement judgement = grade::judge_source(request.source, request.task,
                                                   {.try_pypy = request.try_pypy, .report = events.progress});
  run::throw_if_interrupted();
  Report report = report_of(judgement, request);
  // First, so that a verdict that has been seen is never missing from the history.
  recording.update(report);
  events.judged(report);
  if (report.diagnosis) {
    explain(report, judgement, request, events);
    recording.update(report);
  }
  if (!recording.trouble().empty()) report.notes.push_back(recording.trouble());
  return report;
}

}  // namespace banrye::examine
