// A likely place where no edit and no board gives a sure one: from what the failing and the passing runs
// execute.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "locate/place.hpp"
#include "locate/search/spectrum.hpp"

namespace banrye::locate {

// `repairable` is as in Findings. `wrong_step` has the lines that ran in the first wrong step, if one is
// known.
std::optional<Place> find_likely_lines(const Syntax& syntax, const Spectrum& spectrum,
                                       const std::map<int, double>& repairable,
                                       const std::vector<int>& wrong_step);

}  // namespace banrye::locate
