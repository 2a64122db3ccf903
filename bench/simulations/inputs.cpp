#include "inputs.hpp"

#include "core/random.hpp"

namespace banrye::bench {
namespace {

constexpr int billion = 1'000'000'000;

Heading random_heading(Random& random) { return static_cast<Heading>(random.between(0, 3)); }

}  // namespace

DustRoom dusty_room(int rows, int columns) {
  Random random(1);
  DustRoom room{rows, columns, rows / 3, std::vector<std::uint16_t>(rows * columns)};
  for (std::uint16_t& dust : room.dust) dust = random.between(0, 1000);
  return room;
}

ScentBoard scattered_sharks(int side, int sharks) {
  Random random(2);
  ScentBoard board{side, 100, {}};
  board.sharks.reserve(sharks);
  for (const int position : random.permutation(side * side)) {
    ScentShark shark{{position / side, position % side}, random_heading(random), {}};
    if ((shark.cell.row + shark.cell.column) % 2 != 0) continue;
    for (auto& order : shark.preferences) {
      order = {Heading::up, Heading::down, Heading::left, Heading::right};
      random.shuffle(order);
    }
    board.sharks.push_back(shark);
    if (std::ssize(board.sharks) == sharks) break;
  }
  return board;
}

SharkTank full_tank(int rows, int columns) {
  Random random(3);
  SharkTank tank{rows, columns, {}};
  tank.sharks.reserve(rows * columns);
  const std::vector<int> sizes = random.permutation(rows * columns, billion - rows * columns);
  for (const int position : random.permutation(rows * columns)) {
    tank.sharks.push_back({{position / columns, position % columns},
                           random_heading(random),
                           random.between(0, billion),
                           sizes[position]});
  }
  return tank;
}

RoadMap random_roads(int houses, int roads) {
  Random random(4);
  RoadMap map{houses, {}};
  map.roads.reserve(roads);
  for (int road = 1; road <= roads; ++road) {
    // The first roads make a tree.
    const int from = road < houses ? road : random.between(0, houses - 1);
    map.roads.push_back({from, random.between(0, std::min(road, houses) - 1), random.between(1, billion)});
  }
  random.shuffle(map.roads);
  return map;
}

}  // namespace banrye::bench
