// Ties runs of printed boards to layers: every so many boards of a pile, one for each step.
#pragma once

#include <optional>
#include <vector>

#include "align/notation.hpp"

namespace banrye::align {

// This many agreeing cells are no coincidence.
inline constexpr int convincing = 6;
// How far ahead a board is looked for when its step is not known.
inline constexpr int steps_guessed_at = 30;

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

  // Matches further boards, until one does not fit.
  void extend();
  // Higher for a reading that explains more and assumes less.
  int score() const;

  int wrong_board() const { return board(matched); }
  // A window on the wrong part of the text does not follow the run this far.
  bool is_surely_placed() const { return matched >= 3 && later_evidence >= convincing; }
  // An unsettled collision excuses a board only where no later board could show how it was settled.
  Lens for_excuses(Lens reader) const;
};

// What a proposed series is checked against.
struct Context {
  const Prints& prints;
  const std::vector<Truth>& truths;
  // The first of the proposed series.
  const Series& best;
  Answer answer;
  Budget& budget;
};

// The likeliest reading of each run of boards, the best first. They overlap.
std::vector<Series> propose_series(const Prints& prints, const std::vector<Truth>& truths, Answer answer,
                                   Budget& budget);

}  // namespace banrye::align
