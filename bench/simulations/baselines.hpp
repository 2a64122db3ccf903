// What the library is measured against. The textbook files hold only the official sizes and read standard
// input, so their methods are restated here for any size.
#pragma once

#include <cstdint>

#include "inputs.hpp"
#include "support/measure.hpp"

namespace banrye::bench {

std::int64_t textbook_dust_left(const DustRoom& room, int seconds);

// The sum of the seconds in which sharks left. It says more than "not alone yet" about whether two runs
// agree.
std::int64_t textbook_departure_sum(const ScentBoard& board, int horizon);

// Faster than the textbook file, which swims cell by cell: this swims from wall to wall.
std::int64_t textbook_total_caught(const SharkTank& tank);

// Builds Boost's most compact graph now, and returns its Kruskal less the heaviest edge, to be timed.
Computation prepare_boost_kruskal(const RoadMap& map);

}  // namespace banrye::bench
