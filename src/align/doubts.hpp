// The innocent reasons for which a board may fail to fit its series. Each one stops a difference from
// being reported.
#pragma once

#include "align/series.hpp"

namespace banrye::align {

// The boards from the misfit on that show true states in order, though not one for each step.
struct Stray {
  int boards = 0;
  int evidence = 0;
  int last_frame = 0;
};

Stray follow_loosely(const Series& series, const Budget& budget);

// The program prints after each piece, say, and the right state comes a few boards after the misfit.
bool is_completed_soon(const Series& series, Answer answer);

// Whether the series' misfit is a wrong board of its layer, going by its own pile alone.
bool is_really_wrong(const Series& series, const Stray& stray, const Context& context);

// The same where other runs have shown what the series is, so that its few cells need not prove that.
bool breaks_its_habit(const Series& series, const Context& context);

// Whether a series that the program got right clears the suspect's misfit.
bool clears(const Series& witness, const Series& suspect, Answer answer);

}  // namespace banrye::align
