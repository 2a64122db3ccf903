// Seeded random inputs, each the heavy kind for its size.
#pragma once

#include <vector>

#include "banrye/bouncing_sharks.hpp"
#include "banrye/dust.hpp"
#include "banrye/scent_sharks.hpp"
#include "banrye/spanning_forest.hpp"

namespace banrye::bench {

struct RoadMap {
  int houses = 0;
  std::vector<WeightedEdge> roads;
};

// Dust of 0..1000 in every cell.
DustRoom dusty_room(int rows, int columns);

// All on one checkerboard colour, so that the answer cannot be had without simulating. Scent lasts 100
// seconds.
ScentBoard scattered_sharks(int side, int sharks);

// A shark in every cell, with speeds up to 10^9.
SharkTank full_tank(int rows, int columns);

// Connected, with costs up to 10^9.
RoadMap random_roads(int houses, int roads);

}  // namespace banrye::bench
