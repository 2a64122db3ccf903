// The board during a run, as the oracle keeps it and the trace draws it.
#pragma once

#include <banrye/scent_sharks.hpp>
#include <vector>

#include "common/swimming/headings.hpp"

namespace banrye::problems::adult_shark {

struct Scent {
  // 0 where nobody has been. It outlives the scent, which is gone once time_left is 0.
  int owner = 0;
  int time_left = 0;
};

struct Shark {
  int number;
  GridCell cell;
  Heading heading;
  // Where it was, and how it was heading, before its last move.
  GridCell origin = cell;
  Heading old_heading = heading;
  bool boxed_in = false;
};

struct State {
  explicit State(const ScentBoard& start)
      : board(start), scents(start.side * start.side), departed(start.sharks.size() + 1) {
    for (const ScentShark& shark : start.sharks)
      sharks.push_back({static_cast<int>(sharks.size()) + 1, shark.cell, shark.heading});
  }

  int index_of(GridCell cell) const { return cell.row * board.side + cell.column; }

  // Null beyond the edge.
  const Scent* scent_towards(GridCell from, Heading heading) const {
    const GridCell cell = headings::stepped(from, heading);
    return on_grid(cell, board.side, board.side) ? &scents[index_of(cell)] : nullptr;
  }

  const std::array<Heading, 4>& order_of(const Shark& shark, Heading heading) const {
    return board.sharks[shark.number - 1].preferences[headings::index_of(heading)];
  }

  const ScentBoard& board;
  std::vector<Scent> scents;
  // Those still on the board, by number.
  std::vector<Shark> sharks;
  // By number.
  std::vector<bool> departed;
  int second = 0;
};

}  // namespace banrye::problems::adult_shark
