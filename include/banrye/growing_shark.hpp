// A shark that keeps swimming to the nearest fish it can eat, and grows.
//
// It starts at size 2, takes a second for a side step, passes fish that are no larger than itself and eats
// only smaller ones. Of equally near meals it takes the topmost, then the leftmost. After as many meals as
// its size it grows by 1.
//
// Preconditions: 1 <= rows, columns <= 30,000; `fish` has rows * columns cells; the shark is in the pond.
// Cost: one breadth-first search a meal, which stops at the meal: O(fish * rows * columns) time at worst.
#pragma once

#include <cstdint>
#include <vector>

#include "banrye/grid.hpp"

namespace banrye {

struct FishPond {
  int rows = 0;
  int columns = 0;
  std::vector<std::uint8_t> fish;  // Sizes row by row, 0 for no fish. The shark's cell is not read.
  GridCell shark;

  friend bool operator==(const FishPond&, const FishPond&) = default;
};

struct TimedMeal {
  GridCell cell;
  std::int64_t second = 0;
  int shark_size = 0;  // After the meal.

  friend bool operator==(const TimedMeal&, const TimedMeal&) = default;
};

struct SharkFeeding {
  std::int64_t seconds = 0;  // When the last meal was eaten, or 0 if there was none.
  std::vector<TimedMeal> meals;
};

SharkFeeding feed_growing_shark(const FishPond& pond);

}  // namespace banrye
