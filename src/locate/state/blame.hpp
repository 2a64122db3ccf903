// From a board that differs to the lines that made it.
#pragma once

#include <optional>
#include <set>
#include <span>
#include <vector>

#include "locate/state/match/matcher.hpp"
#include "locate/syntax/syntax.hpp"

namespace banrye::locate::state {

struct LineRange {
  int first = 0;
  int last = 0;
};

// What is known of the code behind a wrong board. Prints tell none of it.
struct Blame {
  // The earliest write of a wrong value that stayed, followed back through copies of the board.
  std::optional<int> cell;
  int line = 0;

  std::set<int> lines_run;    // since the last right board
  std::vector<int> suspects;  // the likeliest line first
  // Where most of the suspicion lies, if that is in one place.
  std::optional<LineRange> place;
};

// `close_up` has a snapshot for each statement since the last right board, or none.
Blame blame_for(const Discrepancy& found, std::span<const WatchedRun> runs, const Recording& close_up,
                const Syntax& syntax, Bags& bags);

}  // namespace banrye::locate::state
