#include "naive_sharks.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <optional>
#include <utility>

namespace banrye::naive {
namespace {

constexpr std::array<Heading, 4> headings{Heading::up, Heading::down, Heading::left, Heading::right};

GridCell neighbour(GridCell cell, Heading heading) {
  return {cell.row + (heading == Heading::down) - (heading == Heading::up),
          cell.column + (heading == Heading::right) - (heading == Heading::left)};
}

struct ReadingOrder {
  bool operator()(GridCell left, GridCell right) const {
    return std::pair(left.row, left.column) < std::pair(right.row, right.column);
  }
};

template <typename Value>
using CellMap = std::map<GridCell, Value, ReadingOrder>;

struct Scent {
  int owner;
  int counter;
};

Heading choose(const ScentBoard& board, const CellMap<Scent>& scents, int index) {
  const ScentShark& shark = board.sharks[index];
  std::optional<Heading> to_own_scent;
  for (const Heading heading : shark.preferences[static_cast<int>(shark.heading)]) {
    const GridCell next = neighbour(shark.cell, heading);
    if (!on_grid(next, board.side, board.side)) continue;
    if (!scents.contains(next)) return heading;
    if (!to_own_scent && scents.at(next).owner == index) to_own_scent = heading;
  }
  return to_own_scent.value();
}

void swim(BouncingShark& shark, const SharkTank& tank) {
  for (int step = 0; step < shark.speed; ++step) {
    if (!on_grid(neighbour(shark.cell, shark.heading), tank.rows, tank.columns)) {
      shark.heading = static_cast<Heading>(static_cast<int>(shark.heading) ^ 1);
    }
    shark.cell = neighbour(shark.cell, shark.heading);
  }
}

std::uint8_t& fish_at(FishPond& pond, GridCell cell) {
  return pond.fish[cell.row * pond.columns + cell.column];
}

CellMap<int> distances(FishPond& pond, int size) {
  CellMap<int> found{{pond.shark, 0}};
  std::vector<GridCell> queue{pond.shark};
  for (std::size_t head = 0; head < queue.size(); ++head) {
    for (const Heading heading : headings) {
      const GridCell next = neighbour(queue[head], heading);
      if (!on_grid(next, pond.rows, pond.columns) || fish_at(pond, next) > size) continue;
      if (found.emplace(next, found.at(queue[head]) + 1).second) queue.push_back(next);
    }
  }
  return found;
}

GridCell ahead(GridCell cell, int direction) {
  return {cell.row + (3 <= direction && direction <= 5) - (direction <= 1 || direction == 7),
          cell.column + (direction >= 5) - (1 <= direction && direction <= 3)};
}

void move_fish(FishShoal& shoal, int number, GridCell shark) {
  for (int position = 0; position < 16; ++position) {
    const GridCell cell{position / 4, position % 4};
    NumberedFish& fish = shoal[cell.row][cell.column];
    if (fish.number != number) continue;
    for (int turns = 0; turns < 8; ++turns, fish.direction = (fish.direction + 1) % 8) {
      const GridCell next = ahead(cell, fish.direction);
      if (!on_grid(next, 4, 4) || next == shark) continue;
      std::swap(fish, shoal[next.row][next.column]);
      return;
    }
  }
}

void extend(FishShoal shoal, GridCell shark, std::vector<NumberedMeal> hunt,
            std::vector<std::vector<NumberedMeal>>& finished) {
  const NumberedFish eaten = std::exchange(shoal[shark.row][shark.column], {});
  hunt.push_back({eaten.number, shark});
  for (int number = 1; number <= 16; ++number) move_fish(shoal, number, shark);
  const std::size_t known = finished.size();
  for (GridCell next = ahead(shark, eaten.direction); on_grid(next, 4, 4);
       next = ahead(next, eaten.direction)) {
    if (shoal[next.row][next.column].number != 0) extend(shoal, next, hunt, finished);
  }
  if (finished.size() == known) finished.push_back(hunt);
}

}  // namespace

std::vector<SharkDeparture> departures(ScentBoard board, int horizon) {
  std::vector<int> live(board.sharks.size());
  std::iota(live.begin(), live.end(), 0);
  CellMap<Scent> scents;
  std::vector<SharkDeparture> departed;
  for (int second = 1; second <= horizon && live.size() > 1; ++second) {
    for (const int index : live) scents[board.sharks[index].cell] = {index, board.scent_seconds};
    CellMap<int> occupants;
    std::vector<int> staying;
    for (const int index : live) {
      ScentShark& shark = board.sharks[index];
      shark.heading = choose(board, scents, index);
      shark.cell = neighbour(shark.cell, shark.heading);
      if (occupants.emplace(shark.cell, index).second) {
        staying.push_back(index);
      } else {
        departed.push_back({second, index, occupants.at(shark.cell), shark.cell});
      }
    }
    live = staying;
    for (auto& entry : scents) --entry.second.counter;
    std::erase_if(scents, [](const auto& entry) { return entry.second.counter == 0; });
  }
  return departed;
}

std::vector<CaughtShark> catches(const SharkTank& tank) {
  std::vector<BouncingShark> sharks = tank.sharks;
  CellMap<int> occupants;
  for (std::size_t index = 0; index < sharks.size(); ++index)
    occupants[sharks[index].cell] = static_cast<int>(index);
  std::vector<CaughtShark> caught;
  for (int column = 0; column < tank.columns; ++column) {
    const auto topmost = std::find_if(occupants.begin(), occupants.end(),
                                      [&](const auto& entry) { return entry.first.column == column; });
    if (topmost != occupants.end()) {
      caught.push_back({topmost->second, topmost->first});
      occupants.erase(topmost);
    }
    for (const auto& [cell, index] : std::exchange(occupants, {})) {
      swim(sharks[index], tank);
      int& occupant = occupants.emplace(sharks[index].cell, index).first->second;
      if (sharks[occupant].size < sharks[index].size) occupant = index;
    }
  }
  return caught;
}

std::vector<TimedMeal> meals(FishPond pond) {
  std::vector<TimedMeal> eaten;
  TimedMeal last{pond.shark, 0, 2};
  for (int hunger = 2;;) {
    fish_at(pond, pond.shark) = 0;
    std::optional<int> nearest;
    for (const auto& [cell, distance] : distances(pond, last.shark_size)) {
      const int fish = fish_at(pond, cell);
      if (fish == 0 || fish >= last.shark_size || (nearest && *nearest <= distance)) continue;
      nearest = distance;
      last.cell = cell;
    }
    if (!nearest) return eaten;
    last.second += *nearest;
    if (--hunger == 0) hunger = ++last.shark_size;
    pond.shark = last.cell;
    eaten.push_back(last);
  }
}

std::vector<std::vector<NumberedMeal>> hunts(const FishShoal& shoal) {
  std::vector<std::vector<NumberedMeal>> finished;
  extend(shoal, {0, 0}, {}, finished);
  return finished;
}

}  // namespace banrye::naive
