// Teen Shark: backtracking over the shark's jumps. Each call works on its own copy of the board, so nothing
// has to be undone.
#include <algorithm>
#include <array>
#include <iostream>
#include <utility>

constexpr int side = 4;
constexpr int no_fish = 0;

struct Cell {
  int row = 0;
  int column = 0;
};

struct Fish {
  int number = no_fish;
  int direction = 0;
};

using Board = std::array<std::array<Fish, side>, side>;

// Counter-clockwise from up, so that turning is adding 1.
constexpr std::array<Cell, 8> steps = {
    {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}}};

Cell ahead(Cell cell, int direction) {
  return {cell.row + steps[direction].row, cell.column + steps[direction].column};
}

bool on_board(Cell cell) {
  return cell.row >= 0 && cell.row < side && cell.column >= 0 && cell.column < side;
}

void move_fish_at(Board& board, Cell cell, Cell shark) {
  Fish& fish = board[cell.row][cell.column];
  for (int turns = 0; turns < 8; ++turns) {
    const Cell next = ahead(cell, fish.direction);
    if (on_board(next) && (next.row != shark.row || next.column != shark.column)) {
      std::swap(fish, board[next.row][next.column]);  // The same swap serves for an empty cell.
      return;
    }
    fish.direction = (fish.direction + 1) % 8;
  }
}

void move_all_fish(Board& board, Cell shark) {
  for (int number = 1; number <= side * side; ++number) {
    // Look each fish up afresh: an earlier one may have traded places with it.
    for (int index = 0; index < side * side; ++index) {
      const Cell cell = {index / side, index % side};
      if (board[cell.row][cell.column].number != number) continue;
      move_fish_at(board, cell, shark);
      break;  // Or the scan would meet it again in its new cell.
    }
  }
}

// The most that the shark can eat from now on, starting with the fish in its cell.
int best_sum(Board board, Cell shark) {
  const Fish meal = std::exchange(board[shark.row][shark.column], Fish{});
  move_all_fish(board, shark);

  int best_rest = 0;
  for (Cell next = ahead(shark, meal.direction); on_board(next); next = ahead(next, meal.direction)) {
    // An empty cell is no place to land, but the shark may jump over it.
    if (board[next.row][next.column].number != no_fish)
      best_rest = std::max(best_rest, best_sum(board, next));
  }
  return meal.number + best_rest;
}

int main() {
  Board board;
  for (auto& row : board) {
    for (Fish& fish : row) {
      std::cin >> fish.number >> fish.direction;
      --fish.direction;
    }
  }
  std::cout << best_sum(board, {0, 0}) << '\n';
}
