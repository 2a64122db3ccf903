// Quick tests that need no notation, to spare most guesses the full comparison.
#pragma once

#include <span>
#include <vector>

#include "locate/state/match/aspect.hpp"

namespace banrye::locate::state {

// A variable's first few values at one site in one run, without repeats.
using FirstValues = std::vector<const Logged*>;

struct Candidate {
  Reading reading;
  std::vector<const Aspect*> aspects;
};

// The readings under which a variable looks like some of these aspects, which are all of one view or all
// numbers. `openings` has those of each run.
std::vector<Candidate> candidates_among(const std::vector<const Aspect*>& aspects,
                                        const std::vector<std::vector<FirstValues>>& openings, Bags& bags);

// From 0 to 1: how far two boards change value between the same neighbours.
double likeness_of(const Board& one, const Board& other);

}  // namespace banrye::locate::state
