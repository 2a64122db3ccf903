// Tries every variable, at every site, as every layer after every phase.
#pragma once

#include <span>
#include <vector>

#include "locate/state/match/fit.hpp"

namespace banrye::locate::state {

// For each series of values and each reading that resembles a board, the fit that explains it best. Where
// scores are equal, plainer readings and earlier sites come first.
std::vector<Fit> search_fits(std::span<const Recording* const> recordings, const std::vector<Aspect>& aspects,
                             Bags& bags);

}  // namespace banrye::locate::state
