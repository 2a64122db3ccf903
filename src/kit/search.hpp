// Breadth-first searches over side neighbours, and the choices that an exhaustive search tries.
#pragma once

#include <bit>
#include <vector>

#include "kit/grid.hpp"

namespace banrye::kit {

inline constexpr int unreached = -1;

// Carries `distance` outwards from the cells of the queue, which it extends by those that it reaches.
template <class CanStep>
void flood(Grid<int>& distance, std::vector<Cell>& queue, const CanStep& can_step) {
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const Cell from = queue[head];
    for (const Cell to : distance.neighbours(from)) {
      if (distance[to] != unreached || !can_step(from, to)) continue;
      distance[to] = distance[from] + 1;
      queue.push_back(to);
    }
  }
}

// The fewest steps from any start to each cell, or `unreached`. `can_step` takes the cells from and to.
template <class CanStep>
Grid<int> distances(Area area, std::vector<Cell> starts, const CanStep& can_step) {
  Grid<int> distance(area, unreached);
  for (const Cell start : starts) distance[start] = 0;
  flood(distance, starts, can_step);
  return distance;
}

// A shortest way to a cell that was reached, without the start, where a step depends only on the cell
// entered.
inline std::vector<Cell> route_to(Cell goal, const Grid<int>& distance) {
  std::vector<Cell> route(distance[goal]);
  for (int left = distance[goal]; left > 0; --left) {
    route[left - 1] = goal;
    for (const Cell step : sides) {
      if (distance.holds(route[left - 1] + step, left - 1)) goal = route[left - 1] + step;
    }
  }
  return route;
}

// The connected groups of the cells that are members, in reading order of their first cells.
template <class IsMember, class AreJoined>
std::vector<std::vector<Cell>> regions(Area area, const IsMember& is_member, const AreJoined& are_joined) {
  std::vector<std::vector<Cell>> found;
  Grid<int> distance(area, unreached);
  for (const Cell first : area) {
    if (distance[first] != unreached || !is_member(first)) continue;
    distance[first] = 0;
    flood(distance, found.emplace_back(1, first),
          [&](Cell from, Cell to) { return is_member(to) && are_joined(from, to); });
  }
  return found;
}

template <class IsMember>
std::vector<std::vector<Cell>> regions(Area area, const IsMember& is_member) {
  return regions(area, is_member, [](Cell, Cell) { return true; });
}

// Every way to take `count` of a few items, each in the items' order.
template <class Item>
std::vector<std::vector<Item>> choices_of(const std::vector<Item>& items, int count) {
  std::vector<std::vector<Item>> choices;
  for (unsigned subset = 0; subset < 1U << items.size(); ++subset) {
    if (std::popcount(subset) != count) continue;
    std::vector<Item>& chosen = choices.emplace_back();
    for (unsigned left = subset; left != 0; left &= left - 1) chosen.push_back(items[std::countr_zero(left)]);
  }
  return choices;
}

}  // namespace banrye::kit
