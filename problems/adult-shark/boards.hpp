// Building blocks for the families of boards.
#pragma once

#include <algorithm>

#include "adult-shark/adult_shark.hpp"
#include "common/swimming/headings.hpp"

namespace banrye::problems::adult_shark {

template <class Keep>
std::vector<GridCell> cells_where(int side, Keep keep) {
  std::vector<GridCell> cells;
  for (int index = 0; index < side * side; ++index) {
    if (const GridCell cell{index / side, index % side}; keep(cell)) cells.push_back(cell);
  }
  return cells;
}

inline int colour_of(GridCell cell) { return (cell.row + cell.column) % 2; }

inline std::vector<GridCell> cells_of_colour(int side, int colour) {
  return cells_where(side, [&](GridCell cell) { return colour_of(cell) == colour; });
}

inline ScentShark random_shark(Random& random, GridCell cell) {
  ScentShark shark{cell, headings::all[random.between(0, 3)]};
  for (auto& order : shark.preferences) {
    order = headings::all;
    random.shuffle(order);
  }
  return shark;
}

// Sharks on `count` of the cells, or on all of them if there are fewer.
inline ScentBoard populated(Random& random, int side, int scent_seconds, std::vector<GridCell> cells,
                            int count) {
  random.shuffle(cells);
  cells.resize(std::min<std::size_t>(cells.size(), count));
  ScentBoard board{side, scent_seconds, {}};
  for (const GridCell cell : cells) board.sharks.push_back(random_shark(random, cell));
  return board;
}

// Sharks of different checkerboard colours never meet, and those of one colour all have empty neighbours.
inline ScentBoard on_one_colour(Random& random, int side, int count, int scent_seconds) {
  const int colour = random.between(0, 1);
  return populated(random, side, scent_seconds, cells_of_colour(side, colour), count);
}

// Moves `wanted` to that rank in the shark's order for the heading.
inline void rank_direction(ScentShark& shark, Heading heading, Heading wanted, int rank) {
  auto& order = shark.preferences[headings::index_of(heading)];
  std::iter_swap(order.begin() + rank, std::find(order.begin(), order.end(), wanted));
}

// The same run, seen in a mirror: `change` is its own inverse on headings.
template <class MoveCell, class Change>
void reflect(ScentBoard& board, MoveCell move_cell, Change change) {
  for (ScentShark& shark : board.sharks) {
    ScentShark image{move_cell(shark.cell), change(shark.heading)};
    for (const Heading heading : headings::all) {
      const auto& order = shark.preferences[headings::index_of(heading)];
      std::transform(order.begin(), order.end(),
                     image.preferences[headings::index_of(change(heading))].begin(), change);
    }
    shark = image;
  }
}

// One of the board's eight rotations and reflections, all of which have the same answer.
inline ScentBoard turned(Random& random, ScentBoard board) {
  for (int reflections = random.between(0, 7); reflections > 0; --reflections) {
    if (reflections % 2 == 0) {
      reflect(
          board,
          [](GridCell cell) {
            return GridCell{cell.column, cell.row};
          },
          [](Heading heading) { return headings::all[headings::index_of(heading) ^ 2]; });
    } else {
      reflect(
          board,
          [&](GridCell cell) {
            return GridCell{board.side - 1 - cell.row, cell.column};
          },
          [](Heading heading) {
            return headings::is_vertical(heading) ? headings::opposite(heading) : heading;
          });
    }
  }
  return board;
}

// A wrong program often prints -1 too, so an answer of -1 proves little. This draws until a run ends within
// the seconds given, and settles for the last draw if none does.
template <class Draw>
ScentBoard ending_between(int first_second, int last_second, Draw draw) {
  constexpr int most_draws = 400;
  ScentBoard board = draw();
  for (int draws = 1; draws < most_draws; ++draws) {
    if (seconds_until_alone(board, last_second).value_or(0) >= first_second) break;
    board = draw();
  }
  return board;
}

}  // namespace banrye::problems::adult_shark
