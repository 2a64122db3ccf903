// A rectangular board. A cell that is off it throws std::out_of_range, so no mistake model can crash banrye.
#pragma once

#include <algorithm>
#include <stdexcept>
#include <vector>

#include "kit/cell.hpp"

namespace banrye::kit {

// The cells of a rectangle, in reading order.
struct Area {
  struct Iterator {
    Cell at;
    int columns;

    Cell operator*() const { return at; }
    void operator++() { at = at.column + 1 < columns ? Cell{at.row, at.column + 1} : Cell{at.row + 1, 0}; }
    bool operator!=(const Iterator& end) const { return at.row < end.at.row; }
  };

  int rows = 0;
  int columns = 0;

  Iterator begin() const { return {{}, columns}; }
  Iterator end() const { return {{columns > 0 ? rows : 0, 0}, columns}; }
  bool contains(Cell at) const {
    return at.row >= 0 && at.row < rows && at.column >= 0 && at.column < columns;
  }
  bool on_border(Cell at) const {
    return at.row == 0 || at.column == 0 || at.row == rows - 1 || at.column == columns - 1;
  }
  Cell wrap(Cell at) const { return {wrapped(at.row, rows), wrapped(at.column, columns)}; }
  friend bool operator==(const Area&, const Area&) = default;
};

// Up to four cells, without an allocation.
struct Neighbours {
  std::array<Cell, 4> cells;
  int count = 0;

  const Cell* begin() const { return cells.data(); }
  const Cell* end() const { return cells.data() + count; }
};

// Those that share a side with the cell and lie in the area, clockwise from the top.
inline Neighbours neighbours(Area area, Cell at) {
  Neighbours found;
  for (const Cell step : sides) {
    if (area.contains(at + step)) found.cells[found.count++] = at + step;
  }
  return found;
}

// The cells of an odd square but its centre: from the left of that, anticlockwise, out to the top left
// corner.
inline std::vector<Cell> spiral_of(int side) {
  std::vector<Cell> cells;
  Cell at{side / 2, side / 2};
  Cell heading = west;
  for (int leg = 0; at != Cell{}; ++leg, heading = turned_left(heading)) {
    for (int walked = 0; walked <= leg / 2 && at != Cell{}; ++walked) cells.push_back(at += heading);
  }
  return cells;
}

[[noreturn, gnu::noinline]] inline void throw_off_the_grid() {
  throw std::out_of_range("a cell is off the grid");
}

template <class Item>
class Grid {
 public:
  Grid() = default;
  Grid(int rows, int columns, const Item& item = {}) : Grid(Area{rows, columns}, item) {}
  explicit Grid(Area area, const Item& item = {})
      : area_(area), items_(static_cast<std::size_t>(area.rows) * area.columns, item) {}

  int rows() const { return area_.rows; }
  int columns() const { return area_.columns; }
  Area cells() const { return area_; }
  bool contains(Cell at) const { return area_.contains(at); }
  Neighbours neighbours(Cell at) const { return kit::neighbours(area_, at); }

  decltype(auto) operator[](Cell at) { return items_[index_of(at)]; }
  decltype(auto) operator[](Cell at) const { return items_[index_of(at)]; }
  // Whether the cell is on the grid and has that item.
  bool holds(Cell at, const Item& item) const { return contains(at) && (*this)[at] == item; }

  // The items in reading order.
  auto begin() { return items_.begin(); }
  auto end() { return items_.end(); }
  auto begin() const { return items_.begin(); }
  auto end() const { return items_.end(); }

  int count(const Item& item) const { return static_cast<int>(std::count(begin(), end(), item)); }
  std::vector<Cell> find_all(const Item& item) const {
    std::vector<Cell> found;
    for (const Cell at : area_) {
      if ((*this)[at] == item) found.push_back(at);
    }
    return found;
  }
  // The first, which must exist.
  Cell find(const Item& item) const { return find_all(item).at(0); }
  long long sum() const {
    long long total = 0;
    for (const Item& item : items_) total += item;
    return total;
  }

  void set_border(const Item& item) {
    for (const Cell at : area_) {
      if (area_.on_border(at)) (*this)[at] = item;
    }
  }
  Grid turned_clockwise() const {
    return rearranged([&](Cell at) { return Cell{at.column, rows() - 1 - at.row}; });
  }
  Grid turned_anticlockwise() const {
    return rearranged([&](Cell at) { return Cell{columns() - 1 - at.column, at.row}; });
  }
  Grid transposed() const {
    return rearranged([](Cell at) { return Cell{at.column, at.row}; });
  }

  friend bool operator==(const Grid&, const Grid&) = default;

 private:
  std::size_t index_of(Cell at) const {
    if (!contains(at)) throw_off_the_grid();
    return static_cast<std::size_t>(at.row) * area_.columns + at.column;
  }

  template <class Destination>
  Grid rearranged(Destination destination) const {
    Grid result(columns(), rows());
    for (const Cell at : area_) result[destination(at)] = (*this)[at];
    return result;
  }

  Area area_;
  std::vector<Item> items_;
};

}  // namespace banrye::kit
