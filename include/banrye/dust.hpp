// Dust that spreads through a room while a purifier blows it round two loops.
//
// The purifier stands in column 0, in `purifier_row` and the row below. Every second each other cell gives a
// fifth of its dust, rounded down, to each side neighbour but the purifier. Then the dust on the rim of the
// upper part of the room moves one cell anticlockwise, that on the rim of the lower part one cell clockwise,
// and what enters the purifier is gone.
//
// Preconditions: columns >= 2; 1 <= purifier_row <= rows - 3; `dust` has rows * columns cells, none above
// max_cell_dust; seconds >= 0.
// Cost: O(rows * columns * seconds) time, on vectors and, for a large room, on threads; about 4 bytes a cell.
#pragma once

#include <cstdint>
#include <vector>

#include "banrye/execution.hpp"
#include "banrye/progress.hpp"

namespace banrye {

inline constexpr int max_cell_dust = 16'000;

struct DustRoom {
  int rows = 0;
  int columns = 0;
  int purifier_row = 0;
  std::vector<std::uint16_t> dust;  // Row by row. The purifier's two cells are not read.

  friend bool operator==(const DustRoom&, const DustRoom&) = default;
};

struct DustHistory {
  std::vector<std::int64_t> totals;  // totals[t] is the dust left after t seconds, for t in [0, seconds].
  DustRoom room;                     // After the last second, with 0 in the purifier's cells.
};

// All the dust that is in the room after that many seconds.
std::int64_t dust_left(const DustRoom& room, int seconds, Execution execution = {},
                       const Progress& progress = {});

// The same run, keeping the total after each second and the room at the end.
DustHistory dust_history(const DustRoom& room, int seconds, Execution execution = {},
                         const Progress& progress = {});

}  // namespace banrye
