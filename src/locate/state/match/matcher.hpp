// Finds the variables that go through the boards of the right runs, and the first board that differs.
// It knows neither problems nor languages.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "locate/state/match/trust.hpp"

namespace banrye::locate::state {

// The program on one input, and the right run.
struct WatchedRun {
  const Trace* trace = nullptr;
  Recording recording;
  Answer answer = Answer::unknown;
};

// In the first run.
struct Discrepancy {
  const Fit* fit;
  const Sighting* wrong;
  std::vector<int> cells;
  // The program's board with those cells put right, in its own notation.
  Board expected;
  // The last moment at which this aspect was seen to be right.
  int right_frame = -1;
  std::int64_t right_tick = 0;

  const RightRun& right_run() const { return fit->aspect->right_runs.front(); }
};

class Matcher {
 public:
  // The first run is the one asked about. A tiny input shows too little of what each variable is, so the
  // others show that. They must outlive the matcher.
  explicit Matcher(std::span<const WatchedRun> runs);
  Matcher(const Matcher&) = delete;
  Matcher& operator=(const Matcher&) = delete;

  // The guesses that hold, the best first.
  const std::vector<Fit>& fits() const { return fits_; }
  std::optional<Discrepancy> first_difference() const;
  Bags& bags() { return bags_; }

 private:
  Bags bags_;
  std::vector<Aspect> aspects_;
  std::vector<Fit> fits_;
};

}  // namespace banrye::locate::state
