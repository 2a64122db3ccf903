// Runs a program so that its boards can be seen: through probes or, failing those, through its prints.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "grade/parallel.hpp"
#include "judge/program.hpp"
#include "locate/state/follow.hpp"
#include "locate/state/match/matcher.hpp"
#include "locate/state/rehearsals.hpp"
#include "locate/state/watch/copy.hpp"

namespace banrye::locate::state {

class Watching {
 public:
  // Builds the program.
  Watching(const judge::SourceFile& source, const Problem& problem, const FollowOptions& options);

  // The run on `input` comes first. None if the program does not compile, or the budget ends before that run.
  std::vector<WatchedRun> record(const Instance& input, const Trace& trace,
                                 std::span<const Rehearsal> rehearsals);
  // With a snapshot after each statement from the one tick to the other. Empty where that would take long.
  Recording close_up(const Instance& input, const Trace& trace, std::int64_t from, std::int64_t to) const;

  bool has_probes() const { return has_probes_; }
  bool is_out_of_time() const { return stopwatch_.seconds() >= options_.budget_seconds; }

 private:
  WatchedRun run(const Instance& input, const Trace& trace, const WatchSettings& settings,
                 double seconds) const;

  FollowOptions options_;
  judge::ProblemLimits limits_;
  grade::Stopwatch stopwatch_;
  std::optional<judge::Program> program_;
  bool has_probes_ = false;
};

}  // namespace banrye::locate::state
