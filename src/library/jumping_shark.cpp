#include "banrye/jumping_shark.hpp"

#include <cassert>
#include <cstdint>

namespace banrye {
namespace {

constexpr int side = 4;
constexpr int cells = side * side;
constexpr int directions = 8;
constexpr std::uint8_t nowhere = 0xff;

// neighbours[position][direction], or nowhere off the board.
constexpr auto neighbours = [] {
  constexpr std::array<GridCell, directions> steps{
      {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}}};
  std::array<std::array<std::uint8_t, directions>, cells> table{};
  for (int position = 0; position < cells; ++position) {
    for (int direction = 0; direction < directions; ++direction) {
      const GridCell next{position / side + steps[direction].row, position % side + steps[direction].column};
      table[position][direction] = on_grid(next, side, side) ? next.row * side + next.column : nowhere;
    }
  }
  return table;
}();

// Small enough that each branch of the search takes a copy.
struct Board {
  std::array<std::uint8_t, cells> number_at{};  // 0 for an empty cell.
  std::array<std::uint8_t, cells + 1> position_of{};
  std::array<std::uint8_t, cells + 1> direction_of{};
};

// Even a corner has three neighbours, so a fish always finds one without the shark.
void move_fish(Board& board, int number, int shark) {
  const int from = board.position_of[number];
  if (from == nowhere) return;
  std::uint8_t& direction = board.direction_of[number];
  while (neighbours[from][direction] == nowhere || neighbours[from][direction] == shark) {
    direction = (direction + 1) % directions;
  }
  const int to = neighbours[from][direction];
  const int other = board.number_at[to];
  board.number_at[from] = other;
  board.position_of[other] = from;
  board.number_at[to] = number;
  board.position_of[number] = to;
}

// Extends `hunt` in every way that starts with eating at `shark`, and leaves it as it was.
void search(Board board, int shark, SharkHunt& hunt, SharkHunt& best) {
  const int eaten = board.number_at[shark];
  const int direction = board.direction_of[eaten];
  board.number_at[shark] = 0;
  board.position_of[eaten] = nowhere;
  hunt.score += eaten;
  hunt.meals.push_back({eaten, {shark / side, shark % side}});
  if (hunt.score > best.score) best = hunt;

  for (int number = 1; number <= cells; ++number) move_fish(board, number, shark);
  for (int next = neighbours[shark][direction]; next != nowhere; next = neighbours[next][direction]) {
    if (board.number_at[next] != 0) search(board, next, hunt, best);
  }
  hunt.score -= eaten;
  hunt.meals.pop_back();
}

}  // namespace

SharkHunt best_shark_hunt(const FishShoal& shoal) {
  Board board;
  board.position_of.fill(nowhere);
  for (int position = 0; position < cells; ++position) {
    const NumberedFish& fish = shoal[position / side][position % side];
    assert(1 <= fish.number && fish.number <= cells && board.position_of[fish.number] == nowhere);
    assert(0 <= fish.direction && fish.direction < directions);
    board.number_at[position] = fish.number;
    board.position_of[fish.number] = position;
    board.direction_of[fish.number] = fish.direction;
  }
  SharkHunt hunt;
  SharkHunt best;
  search(board, 0, hunt, best);
  return best;
}

}  // namespace banrye
