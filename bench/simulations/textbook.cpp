#include <algorithm>
#include <array>
#include <utility>

#include "baselines.hpp"

namespace banrye::bench {
namespace {

// In the order of Heading.
constexpr std::array<GridCell, 4> steps{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

GridCell operator+(GridCell cell, GridCell step) { return {cell.row + step.row, cell.column + step.column}; }

template <class Item>
struct Table {
  Table(int row_count, int column_count) : rows(row_count), columns(column_count), items(rows * columns) {}
  Item& operator[](GridCell cell) { return items[cell.row * columns + cell.column]; }

  int rows;
  int columns;
  std::vector<Item> items;
};

constexpr int purifier = -1;

void spread(Table<int>& room, Table<int>& change) {
  const int rows = room.rows;
  const int columns = room.columns;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const GridCell cell{row, column};
      const int share = room[cell] / 5;
      if (share == 0) continue;
      for (const GridCell step : steps) {
        if (!on_grid(cell + step, rows, columns) || room[cell + step] == purifier) continue;
        change[cell + step] += share;
        change[cell] -= share;
      }
    }
  }
  for (std::size_t i = 0; i < room.items.size(); ++i) room.items[i] += std::exchange(change.items[i], 0);
}

void blow(Table<int>& room, int near_row, int far_row, int outward) {
  const int last = room.columns - 1;
  for (int row = near_row + outward; row != far_row; row += outward)
    room[{row, 0}] = room[{row + outward, 0}];
  for (int column = 0; column < last; ++column) room[{far_row, column}] = room[{far_row, column + 1}];
  for (int row = far_row; row != near_row; row -= outward) room[{row, last}] = room[{row - outward, last}];
  for (int column = last; column > 1; --column) room[{near_row, column}] = room[{near_row, column - 1}];
  room[{near_row, 1}] = 0;
}

struct Scent {
  int owner = -1;
  int time_left = 0;
};

bool step_to_owner(ScentShark& shark, Table<Scent>& scents, int owner) {
  for (const Heading heading : shark.preferences[static_cast<int>(shark.heading)]) {
    const GridCell next = shark.cell + steps[static_cast<int>(heading)];
    if (!on_grid(next, scents.rows, scents.columns) || scents[next].owner != owner) continue;
    shark.cell = next;
    shark.heading = heading;
    return true;
  }
  return false;
}

struct Swimmer {
  int speed = 0;
  int size = 0;
  bool vertical = false;
  bool forward = false;
};

void swim(Swimmer shark, GridCell cell, Table<Swimmer>& moved) {
  int& coordinate = shark.vertical ? cell.row : cell.column;
  const int last = (shark.vertical ? moved.rows : moved.columns) - 1;
  for (int rest = shark.speed; rest > 0;) {
    const int leg = std::min(rest, shark.forward ? last - coordinate : coordinate);
    coordinate += shark.forward ? leg : -leg;
    rest -= leg;
    if (rest > 0) shark.forward = !shark.forward;
  }
  if (shark.size > moved[cell].size) moved[cell] = shark;
}

}  // namespace

std::int64_t textbook_dust_left(const DustRoom& room, int seconds) {
  Table<int> dust(room.rows, room.columns);
  Table<int> change = dust;
  std::copy(room.dust.begin(), room.dust.end(), dust.items.begin());
  dust[{room.purifier_row, 0}] = dust[{room.purifier_row + 1, 0}] = purifier;
  for (int second = 0; second < seconds; ++second) {
    spread(dust, change);
    blow(dust, room.purifier_row, 0, -1);
    blow(dust, room.purifier_row + 1, room.rows - 1, 1);
  }
  std::int64_t total = 0;
  for (const int amount : dust.items) total += std::max(amount, 0);
  return total;
}

std::int64_t textbook_departure_sum(const ScentBoard& board, int horizon) {
  Table<Scent> scents(board.side, board.side);
  std::vector<ScentShark> sharks = board.sharks;
  const int count = static_cast<int>(sharks.size());
  std::vector<char> gone(count);
  for (int index = 0; index < count; ++index) scents[sharks[index].cell] = {index, board.scent_seconds};
  std::int64_t sum = 0;
  for (int second = 1, live = count; second <= horizon && live > 1; ++second) {
    for (int index = 0; index < count; ++index) {
      if (!gone[index] && !step_to_owner(sharks[index], scents, -1))
        step_to_owner(sharks[index], scents, index);
    }
    for (Scent& scent : scents.items) {
      if (scent.time_left > 0 && --scent.time_left == 0) scent.owner = -1;
    }
    for (int index = 0; index < count; ++index) {
      if (gone[index]) continue;
      if (Scent& scent = scents[sharks[index].cell]; scent.time_left < board.scent_seconds) {
        scent = {index, board.scent_seconds};
      } else {
        gone[index] = 1;
        --live;
        sum += second;
      }
    }
  }
  return sum;
}

std::int64_t textbook_total_caught(const SharkTank& tank) {
  Table<Swimmer> grid(tank.rows, tank.columns);
  Table<Swimmer> moved = grid;
  for (const BouncingShark& shark : tank.sharks) {
    const GridCell step = steps[static_cast<int>(shark.heading)];
    const int period = 2 * ((step.row != 0 ? tank.rows : tank.columns) - 1);
    grid[shark.cell] = {shark.speed % period, shark.size, step.row != 0, step.row + step.column > 0};
  }
  std::int64_t total = 0;
  for (int angler = 0; angler < tank.columns; ++angler) {
    int top = 0;
    while (top < tank.rows - 1 && grid[{top, angler}].size == 0) ++top;
    total += std::exchange(grid[{top, angler}].size, 0);
    for (int row = 0; row < tank.rows; ++row) {
      for (int column = 0; column < tank.columns; ++column) {
        if (grid[{row, column}].size > 0) swim(std::exchange(grid[{row, column}], {}), {row, column}, moved);
      }
    }
    grid.items.swap(moved.items);
  }
  return total;
}

}  // namespace banrye::bench
