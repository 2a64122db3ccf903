// What the matcher found, in the learner's own terms.
#pragma once

#include <vector>

#include "locate/state/blame.hpp"
#include "locate/state/follow.hpp"

namespace banrye::locate::state {

// One for each aspect.
std::vector<Match> matches_of(const Matcher& matcher, const Trace& trace);

Divergence divergence_of(const Discrepancy& difference, const WatchedRun& run, const Blame& blame,
                         const Syntax& syntax, Bags& bags);

}  // namespace banrye::locate::state
