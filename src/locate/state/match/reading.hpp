// The ways in which a variable may hold a board.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "locate/state/match/cell_value.hpp"
#include "locate/state/recording.hpp"

namespace banrye::locate::state {

// From a value to the numbers in it: positions of items or fields, and these two.
using Subscripts = std::vector<int>;
inline constexpr int every_item = -1;
inline constexpr int item_count = -2;

struct Extent {
  int rows = 0;
  int columns = 0;
  // A later view may lie in one array with the first, below it or to its right: so far in.
  int margin = 0;
};

struct Reading {
  enum class Form {
    number,  // a board of one cell
    grid,    // v[row][column]
    flat,    // v[row * columns + column]
    pieces,  // a list, set or dictionary of things that know their row and column
  };
  // What a piece puts on its cell.
  enum class Label { field, index, count };

  Form form = Form::grid;
  Subscripts part;  // where the board is in the variable, as in self.board or boards[1]
  int row_offset = 0;
  int column_offset = 0;
  bool transposed = false;
  Subscripts inside;  // a cell or a piece

  // For pieces only. One whose `flag` is not `flag_value` has left the board.
  Subscripts row;
  Subscripts column;
  Label label = Label::field;
  std::optional<Subscripts> flag;
  int flag_value = 0;
  // A piece that is all zeros is none. Otherwise it stands in the corner.
  bool has_unused_slots = false;

  Board read(const Logged& value, Extent extent, Bags& bags) const;
  // "[4][5].size", to follow the variable's name. For pieces, only the way to their list.
  std::string subscripts(const Logged& value, Extent extent, int cell) const;

  bool operator==(const Reading&) const = default;
};

// All that suit the shape of these values of one variable, the plainest first. An extent of one cell asks
// for numbers.
std::vector<Reading> readings_of(std::span<const Logged* const> samples, Extent largest);

}  // namespace banrye::locate::state
