// The place that an edit stands for.
#pragma once

#include <optional>

#include "locate/place.hpp"
#include "locate/search/search.hpp"

namespace banrye::locate {

// The lines of its first change, and of as much else as fits. Nothing if the edit may have passed by chance.
// `how` and `why` are left to the caller.
std::optional<Place> place_of(const Syntax& syntax, const Repair& repair);

}  // namespace banrye::locate
