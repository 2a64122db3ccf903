#include "locate/state/watching.hpp"

#include <algorithm>

#include "core/input.hpp"
#include "core/strings.hpp"
#include "locate/state/match/aspect.hpp"
#include "locate/state/prints.hpp"

namespace banrye::locate::state {
namespace {

constexpr std::size_t scouting_runs = 2;
constexpr std::size_t kept_log_bytes = 64 << 20;
constexpr double seconds_for_a_rehearsal = 1.5;
constexpr double share_for_the_input = 0.25;
constexpr std::int64_t longest_close_up = 20'000;
constexpr std::int64_t ticks_for_a_rehearsal = 1'000'000;
constexpr std::int64_t ticks_for_the_input = 20'000'000;

// The largest view with a layer that programs hold.
Extent board_extent(const Trace& trace) {
  Extent largest{1, 1};
  for (const Layer& layer : trace.layers()) {
    const View& view = trace.views()[layer.view];
    if (layer.compared && view.rows * view.columns > largest.rows * largest.columns)
      largest = {view.rows, view.columns};
  }
  return largest;
}

// Twice the visits that the busiest phase needs, for loops that turn faster than the steps.
WatchSettings settings_for(const Trace& trace, std::int64_t last_tick) {
  constexpr int padding = 3;
  constexpr int least_side = 12;
  std::map<const Phase*, int> frames;
  int most = 0;
  for (const Frame& frame : trace.frames()) {
    if (frame.step <= std::min(trace.compared_steps, most_compared_steps))
      most = std::max(most, ++frames[frame.phase]);
  }
  const auto [rows, columns, margin] = board_extent(trace);
  return {.side = std::max(least_side, std::max(rows, columns) + padding),
          .length = std::max(longest_compared_stack, 2 * rows * columns),
          .visits = 2 * most + 4,
          .last_tick = last_tick};
}

// Debug prints may come before the answer.
Answer answer_of(const judge::RunResult& result, const Trace& trace) {
  if (result.exit_code == stopped_by_probe) return Answer::unknown;
  if (result.failure)
    return result.crash && result.failure != judge::Verdict::time_limit ? Answer::wrong : Answer::unknown;
  const std::vector<std::string_view> expected = words_of(trace.answer);
  const std::vector<std::string_view> printed = words_of(result.output);
  const bool ends_well =
      std::mismatch(expected.rbegin(), expected.rend(), printed.rbegin(), printed.rend()).first ==
      expected.rend();
  return ends_well ? Answer::right : Answer::wrong;
}

}  // namespace

Watching::Watching(const judge::SourceFile& source, const Problem& problem, const FollowOptions& options)
    : options_(options), limits_{.megabytes = problem.info().megabytes} {
  if (const auto copy = watched_copy(source)) program_ = judge::build(*copy, {.rough = true}).program;
  has_probes_ = program_.has_value();
  if (!has_probes_) program_ = judge::build(source).program;
}

WatchedRun Watching::run(const Instance& input, const Trace& trace, const WatchSettings& settings,
                         double seconds) const {
  const judge::RunResult result =
      program_->probe(options_.numbered ? as_cases({input.text()}) : input.text(), limits_,
                      {.error_bytes = kept_log_bytes,
                       .environment = {settings.for_environment()},
                       .stop_after_seconds = seconds});
  const Extent extent = board_extent(trace);
  return {&trace,
          has_probes_ ? Recording(result.errors, settings.visits)
                      : recording_of_prints(result.output, result.errors, extent.rows, extent.columns),
          answer_of(result, trace)};
}

// The first rehearsals show which sites lie in inner loops, and the other runs pass those by.
std::vector<WatchedRun> Watching::record(const Instance& input, const Trace& trace,
                                         std::span<const Rehearsal> rehearsals) {
  if (!program_) return {};
  std::vector<WatchedRun> runs(1 + rehearsals.size());
  std::vector<int> muted;
  const auto record_run = [&](std::size_t index) {
    if (is_out_of_time()) return false;
    const Trace& shown = index == 0 ? trace : rehearsals[index - 1].trace;
    WatchSettings settings = settings_for(shown, index == 0 ? ticks_for_the_input : ticks_for_a_rehearsal);
    settings.muted_sites = muted;
    runs[index] = index == 0 ? run(input, shown, settings, share_for_the_input * options_.budget_seconds)
                             : run(*rehearsals[index - 1].input, shown, settings, seconds_for_a_rehearsal);
    return true;
  };
  const std::size_t scouts = std::min(scouting_runs, rehearsals.size());
  grade::in_parallel(scouts, [&](std::size_t index) { return record_run(1 + index); });
  for (const WatchedRun& scout : std::span(runs).subspan(1, scouts)) {
    if (scout.trace == nullptr || !has_probes_) continue;
    const std::vector<int> busy = busy_sites(scout.recording);
    muted.insert(muted.end(), busy.begin(), busy.end());
  }
  grade::in_parallel(runs.size() - scouts,
                     [&](std::size_t index) { return record_run(index == 0 ? 0 : scouts + index); });
  if (runs.front().trace == nullptr) return {};
  std::erase_if(runs, [](const WatchedRun& one) { return one.trace == nullptr; });
  return runs;
}

Recording Watching::close_up(const Instance& input, const Trace& trace, std::int64_t from,
                             std::int64_t to) const {
  if (to - from > longest_close_up || is_out_of_time()) return {};
  WatchSettings settings = settings_for(trace, to);
  settings.visits = 0;
  settings.from = from;
  settings.to = to;
  return run(input, trace, settings, seconds_for_a_rehearsal).recording;
}

}  // namespace banrye::locate::state
