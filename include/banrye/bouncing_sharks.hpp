// An angler who walks along a tank of sharks that bounce between its walls.
//
// At each column, from left to right, the angler takes the topmost shark in it. Then every other shark swims
// `speed` cells, turning round at the walls, and of sharks that stop in one cell only the largest stays.
//
// Preconditions: 2 <= rows, columns <= 30,000; speed >= 0; size >= 1; no two sharks share a cell or a size.
// Cost: a column costs its live sharks, whatever their speed, so O((rows + sharks) * columns) time at worst;
// 4 bytes a cell and 16 a shark.
#pragma once

#include <cstdint>
#include <vector>

#include "banrye/grid.hpp"
#include "banrye/progress.hpp"

namespace banrye {

struct BouncingShark {
  GridCell cell;
  Heading heading = Heading::up;
  int speed = 0;
  int size = 0;

  friend bool operator==(const BouncingShark&, const BouncingShark&) = default;
};

struct SharkTank {
  int rows = 0;
  int columns = 0;
  std::vector<BouncingShark> sharks;

  friend bool operator==(const SharkTank&, const SharkTank&) = default;
};

// The index of a shark, and where it was when the angler took it.
struct CaughtShark {
  int shark = 0;
  GridCell cell;

  friend bool operator==(const CaughtShark&, const CaughtShark&) = default;
};

struct SharkHaul {
  std::int64_t total_size = 0;
  std::vector<CaughtShark> caught;  // From left to right.
};

SharkHaul catch_sharks(const SharkTank& tank, const Progress& progress = {});

}  // namespace banrye
