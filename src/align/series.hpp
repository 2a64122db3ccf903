// Ties runs of printed boards to layers: every so many boards of a pile, one for each step.
#pragma once

#include <optional>
#include <vector>

#include "align/notation.hpp"

namespace banrye::align {

struct Series {
  Lens lens;
  const Track* track;
  int first_board = 0;
  int period = 1;
  int first_step = 0;

  // The boards that fit exactly, from the first on.
  int matched = 0;
  int evidence = 0;
  // Of that, from boards that are not the state at the start.
  int later_evidence = 0;
  // The last of them fits only if a collision has yet to be settled.
  bool ends_unsettled = false;
  // How the next board fits, if there is one and the run has a step for it.
  std::optional<Fit> misfit;

  int board(int index) const { return first_board + index * period; }
  int frame(int index) const { return track->frames[first_step + index]; }
  // How many boards there are, and how many of them the run has a step for.
  int printed() const;
  int compared() const;
};

// The likeliest reading of each run of boards, the best first. They overlap.
std::vector<Series> propose_series(const Prints& prints, const std::vector<Truth>& truths, Answer answer,
                                   Budget& budget);

}  // namespace banrye::align
