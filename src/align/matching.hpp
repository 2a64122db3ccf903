// Matches boards with the frames of the right run in order, but with any skips and repeats.
#pragma once

#include "align/series.hpp"

namespace banrye::align {

// Whether the misfit is a true board of a step close by, in a notation that fits the earlier boards too.
bool is_of_a_nearby_step(const Series& series, const Context& context);

// Whether some way of cutting up the text around the misfit makes all of it true boards in order.
bool is_all_true(const Series& series, const Context& context);

}  // namespace banrye::align
