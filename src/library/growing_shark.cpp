#include "banrye/growing_shark.hpp"

#include <algorithm>
#include <cassert>
#include <limits>
#include <optional>

namespace banrye {
namespace {

struct Route {
  int position;
  int length;
};

// The pond with a wall round it. Positions grow row by row, so the least is the topmost, then the leftmost.
class WalledPond {
 public:
  explicit WalledPond(const FishPond& pond)
      : stride_(pond.columns + 1),
        sizes_(static_cast<std::size_t>(pond.rows + 2) * stride_, wall),
        last_search_(sizes_.size()) {
    for (int row = 0; row < pond.rows; ++row) {
      std::copy_n(&pond.fish[row * pond.columns], pond.columns, &sizes_[position({row, 0})]);
    }
  }

  int position(GridCell cell) const { return (cell.row + 1) * stride_ + cell.column; }
  GridCell cell_at(int position) const { return {position / stride_ - 1, position % stride_}; }
  void clear(int position) { sizes_[position] = 0; }

  std::optional<Route> nearest_meal(int start, int shark_size) {
    last_search_[start] = ++searches_;
    frontier_.assign(1, start);
    for (int length = 1; !frontier_.empty(); ++length) {
      widen_frontier(shark_size);
      int meal = wall;
      for (const int position : frontier_) {
        if (0 < sizes_[position] && sizes_[position] < shark_size) meal = std::min(meal, position);
      }
      if (meal != wall) return Route{meal, length};
    }
    return std::nullopt;
  }

 private:
  static constexpr int wall = std::numeric_limits<int>::max();

  void widen_frontier(int shark_size) {
    next_frontier_.clear();
    for (const int position : frontier_) {
      for (const int next : {position - stride_, position - 1, position + 1, position + stride_}) {
        if (sizes_[next] > shark_size || last_search_[next] == searches_) continue;
        last_search_[next] = searches_;
        next_frontier_.push_back(next);
      }
    }
    frontier_.swap(next_frontier_);
  }

  int stride_;
  std::vector<int> sizes_;
  std::vector<int> last_search_;  // Which search last saw each cell, so that none has to clear it.
  int searches_ = 0;
  std::vector<int> frontier_;
  std::vector<int> next_frontier_;
};

}  // namespace

SharkFeeding feed_growing_shark(const FishPond& pond) {
  assert(pond.rows <= 30'000 && pond.columns <= 30'000 && on_grid(pond.shark, pond.rows, pond.columns));
  assert(pond.fish.size() == static_cast<std::size_t>(pond.rows) * pond.columns);
  WalledPond water(pond);
  int position = water.position(pond.shark);
  water.clear(position);
  int size = 2;
  int meals_at_size = 0;
  SharkFeeding feeding;
  while (const std::optional<Route> route = water.nearest_meal(position, size)) {
    position = route->position;
    water.clear(position);
    if (++meals_at_size == size) {
      ++size;
      meals_at_size = 0;
    }
    feeding.seconds += route->length;
    feeding.meals.push_back({water.cell_at(position), feeding.seconds, size});
  }
  return feeding;
}

}  // namespace banrye
