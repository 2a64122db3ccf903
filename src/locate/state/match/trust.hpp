// Which fits to believe. A program's own way of working must never be taken for a fault.
#pragma once

#include <span>
#include <vector>

#include "locate/state/match/fit.hpp"

namespace banrye::locate::state {

enum class Answer { right, wrong, unknown };

// At most one for each timeline of each aspect, the best first. `answers` has the program's in each run.
std::vector<Fit> trusted_fits(std::vector<Fit> fits, std::span<const Answer> answers);

// Whether the fit differs in the first run in a way that can be reported.
bool shows_fault(const Fit& fit, const std::vector<Fit>& trusted);

}  // namespace banrye::locate::state
