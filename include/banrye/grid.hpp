// Cells and headings, as the grid simulations share them. Rows count from 0 at the top, columns from 0 at the
// left.
//
// Preconditions: none. Cost: constant.
#pragma once

#include <cstdint>

namespace banrye {

struct GridCell {
  int row = 0;
  int column = 0;

  friend bool operator==(const GridCell&, const GridCell&) = default;
};

enum class Heading : std::uint8_t { up, down, left, right };

// Whether the cell lies on a grid of that size.
constexpr bool on_grid(GridCell cell, int rows, int columns) {
  return 0 <= cell.row && cell.row < rows && 0 <= cell.column && cell.column < columns;
}

}  // namespace banrye
