// The calls that start a job, and those that follow one.
#include <algorithm>

#include "core/error.hpp"
#include "examine/examine.hpp"
#include "examine/report_json.hpp"
#include "examine/try_out.hpp"
#include "grade/problem_task.hpp"
#include "replay/page.hpp"
#include "web/calls/calls.hpp"
#include "web/messages.hpp"

namespace banrye::web {
namespace {

JsonValue result_json(const examine::Report& report) {
  return {{"submission", or_null(report.submission)},
          {"language", report.source.language->id},
          {"source", report.source.text},
          {"report", examine::json_in_words(report)}};
}

std::string purpose_of(const judge::SourceFile& source, bool cases, std::string_view input = {}) {
  return serialised({source.language->id, cases, source.text, input});
}

}  // namespace

JsonValue examined(examine::Request request, Job& job) {
  // Longer than on a terminal: the counterexample can be read meanwhile, and there is a button to cancel.
  request.budget_seconds = 60;
  const auto progress = [&job](const Text& activity, double share) { job.show_progress(activity, share); };
  const auto show = [&job](const examine::Report& report) { job.show_result(result_json(report)); };
  return result_json(examine::examine(request, {.progress = progress, .judged = show, .diagnosed = show}));
}

JsonValue start_run(Call& call) {
  const ListedProblem listed = call.listed();
  examine::Request request = listed.request_for(call.source(), call.flag("cases"));
  const auto input = call.has("input") ? std::optional(call.text("input")) : std::nullopt;
  request.withholds_answers = input && is_being_examined(call.database(), listed);
  const auto work = [request, input](Job&) {
    const examine::TryOut tried = examine::try_out(request, input);
    return in_each_language([&](Locale locale) { return examine::json_of(tried, locale); });
  };
  const std::string purpose = purpose_of(request.source, call.flag("cases"), input.value_or("examples"));
  return {{"job", call.room.jobs.start("run " + listed.key, purpose, work)}};
}

JsonValue start_judging(Call& call) {
  const ListedProblem listed = call.listed();
  refuse_during_exam(call.database(), listed);
  const bool cases = call.flag("cases");
  const examine::Request request = listed.request_for(call.source(), cases);
  const auto work = [request](Job& job) { return examined(request, job); };
  return {{"job", call.room.jobs.start("judge " + listed.key, purpose_of(request.source, cases), work)}};
}

// Of several cases, the last is shown. With `step`, that step keeps every frame and reason.
JsonValue start_replay(Call& call) {
  const ListedProblem listed = call.listed();
  refuse_during_exam(call.database(), listed);
  if (listed.built_in == nullptr) throw UsageError("no-replay", messages::no_replay);
  const int step =
      call.has("step") ? static_cast<int>(std::clamp<std::int64_t>(call.number("step"), 0, 1 << 30)) : -1;
  const std::string input = call.text("input");
  const bool cases = call.flag("cases");
  const auto work = [&problem = *listed.built_in, input, cases, step](Job&) {
    const auto instances = grade::ProblemTask(problem, cases).cases_of(input);
    Trace trace;
    trace.first_wanted_step = std::max(step, 0);
    trace.last_wanted_step = step;
    instances.back()->trace(trace);
    return replay::data_of({.problem_id = std::string(problem.info().id),
                            .title = problem.info().title,
                            .input = instances.back()->text(),
                            .trace = &trace});
  };
  return {{"job", call.room.jobs.start("replay " + listed.key, serialised({input, cases, step}), work)}};
}

JsonValue job_status(Call& call) {
  return call.room.jobs.numbered(call.number("job")).status(call.number("seen"));
}

JsonValue cancel_job(Call& call) {
  call.room.jobs.numbered(call.number("job")).cancel();
  return JsonValue::object();
}

}  // namespace banrye::web
