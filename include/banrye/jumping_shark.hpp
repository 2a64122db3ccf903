// The best hunt of a shark that jumps among sixteen moving fish on a 4 x 4 board.
//
// The shark eats the top-left fish and takes its cell and direction. Then, in turns: each fish, by increasing
// number, turns anticlockwise until it faces a cell of the board without the shark and trades places with
// whatever is there; and the shark jumps any distance along its direction to a fish, eats it and takes its
// direction. A hunt scores the sum of the numbers eaten.
//
// Preconditions: the numbers are a permutation of 1..16; directions are in [0, 8).
// Cost: a depth-first search with at most three choices a turn, which takes microseconds.
#pragma once

#include <array>
#include <vector>

#include "banrye/grid.hpp"

namespace banrye {

struct NumberedFish {
  int number = 0;
  int direction = 0;  // Eighths of a turn, anticlockwise from up: 0 is up, 1 up-left, 2 left, 7 up-right.

  friend bool operator==(const NumberedFish&, const NumberedFish&) = default;
};

// shoal[row][column].
using FishShoal = std::array<std::array<NumberedFish, 4>, 4>;

struct NumberedMeal {
  int number = 0;
  GridCell cell;

  friend bool operator==(const NumberedMeal&, const NumberedMeal&) = default;
};

struct SharkHunt {
  int score = 0;
  std::vector<NumberedMeal>
      meals;  // In order. Of equally good hunts, the one whose shorter jump comes first.
};

SharkHunt best_shark_hunt(const FishShoal& shoal);

}  // namespace banrye
