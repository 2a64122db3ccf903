// The boards of the right runs, in the form in which they are compared.
#pragma once

#include <span>
#include <vector>

#include "core/trace.hpp"
#include "locate/state/match/reading.hpp"

namespace banrye::locate::state {

// Later frames of a long run are not compared.
inline constexpr int most_compared_steps = 200;
// The probes log at least so many items of a list, so the comparison ends where a cell holds more.
inline constexpr int longest_compared_stack = 64;

// One number for each cell of a layer, through the right run on one input.
struct RightRun {
  const Trace* trace = nullptr;
  int layer = -1;  // none, if this run's trace lacks it
  Extent extent;
  // For each frame. Where the statement leaves a choice, the alternative is as right.
  std::vector<Board> boards;
  std::vector<Board> alternatives;

  int step_of(int frame) const { return trace->frames()[frame].step; }
  // A search has chosen among branches, so a program comes to this frame at a time of its own.
  bool is_past_a_choice(int frame) const { return step_of(frame) > trace->compared_steps; }
};

// When a site sees the board: after each phase of one name, or at the end of each step.
struct Timeline {
  std::string_view phase;
  bool from_start = false;               // its first visit comes before the first step
  std::vector<std::vector<int>> frames;  // for each run
};

// What programs hold of a layer. Stacks give one aspect for each field, and one for their heights. A single
// piece gives three numbers, each a board of one cell.
struct Aspect {
  enum class Facet { cells, heights, row, column, label };

  const Layer* layer = nullptr;
  Facet facet = Facet::cells;
  int field = 0;
  CellValue blank = 0;
  std::size_t distinct_values = 0;
  std::vector<RightRun> right_runs;  // for each run
  // Where two fit a site equally well, the earlier is the likelier.
  std::vector<Timeline> timelines;

  bool is_number() const { return facet >= Facet::row; }
};

bool has_boards(const Trace& trace);

std::vector<Aspect> aspects_of(std::span<const Trace* const> traces, Bags& bags);

}  // namespace banrye::locate::state
