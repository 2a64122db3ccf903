// A shark during a run, as the oracle keeps it and the trace draws it.
#pragma once

#include "fishing-king/fishing_king.hpp"

namespace banrye::problems::fishing_king {

struct Shark : BouncingShark {
  // From 1, in the order of the input.
  int number;
  // Its last move: from where, heading which way, and how often it turned.
  GridCell origin = cell;
  Heading old_heading = heading;
  int turns = 0;
  bool has_moved = false;
  bool gone = false;
};

inline int index_of(const SharkTank& tank, GridCell cell) { return cell.row * tank.columns + cell.column; }

// How many steps lie between the cell and the wall that way.
inline int room_ahead(const SharkTank& tank, GridCell cell, Heading heading) {
  const int along = headings::is_vertical(heading) ? cell.row : cell.column;
  return heading == Heading::up || heading == Heading::left ? along : line_length(tank, heading) - 1 - along;
}

}  // namespace banrye::problems::fishing_king
