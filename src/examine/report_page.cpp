#include "examine/report_page.hpp"

#include "core/error.hpp"
#include "core/strings.hpp"
#include "examine/divergence.hpp"
#include "examine/report_json.hpp"
#include "examine/sections.hpp"
#include "replay/json_parts.hpp"
#include "replay/page.hpp"

namespace banrye::examine {
namespace {

// It has no frames where there is nothing to replay.
Trace right_run_of(const Report& report) {
  constexpr std::size_t any_size = -1;
  try {
    Trace trace;
    if (const auto instance = replayed_case(report, any_size)) instance->trace(trace);
    return trace;
  } catch (const UsageError&) {
    return {};
  }
}

}  // namespace

std::unique_ptr<Instance> replayed_case(const Report& report, std::size_t most_bytes) {
  if (report.problem == nullptr || !report.problem->rules().has_replay || !report.diagnosis) return nullptr;
  const std::string& input = report.diagnosis->counterexample.test.input;
  if (input.size() > most_bytes) return nullptr;
  return std::move(grade::ProblemTask(*report.problem, report.cases).cases_of(input).back());
}

std::string page_of(const Report& report, Locale locale, bool with_fix) {
  constexpr std::size_t longest_input = 20'000;
  const JsonValue words = in_each_language([&](Locale each) { return words_json(report, each, with_fix); });
  replay::Page page{
      .problem_id = report.problem_id, .title = report.title, .locale = locale, .report = &words};
  const Trace trace = report.has_divergence() ? report.location.comparison->trace : right_run_of(report);
  if (!trace.frames().empty()) {
    page.input = clipped(report.diagnosis->counterexample.test.input, longest_input);
    page.trace = &trace;
  }
  if (report.has_divergence()) page.difference = page_difference(*report.location.comparison);
  return replay::to_html(page);
}

bool is_own_page(std::string_view opening) {
  return opening.starts_with("<!DOCTYPE html>") && contains(opening, "<title>banrye</title>") &&
         contains(opening, "default-src 'none'");
}

bool can_be_followed(const Report& report) {
  constexpr int most_steps = 100;
  constexpr int most_cells = 400;
  if (!report.diagnosis || !fits_on_screen(report.diagnosis->counterexample.test.input)) return false;
  const Trace trace = right_run_of(report);
  if (trace.frames().empty()) return false;
  const int steps =
      report.has_divergence() ? report.location.comparison->divergence->step : trace.frames().back().step;
  if (steps > most_steps) return false;
  return trace.views().empty() || trace.views().front().rows * trace.views().front().columns <= most_cells;
}

}  // namespace banrye::examine
