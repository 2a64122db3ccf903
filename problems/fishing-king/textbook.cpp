// Fishing king: for each column, catch a shark and then move all the others into a second grid.
#include <cstring>
#include <iostream>

constexpr int max_side = 100;

// Directions are 1 up, 2 down, 3 right, 4 left.
constexpr int row_step[5] = {0, -1, 1, 0, 0};
constexpr int column_step[5] = {0, 0, 0, 1, -1};
constexpr int opposite[5] = {0, 2, 1, 4, 3};

struct Shark {
  int speed, direction;
  int size;  // 0 in an empty cell.
};

int rows, columns;
Shark grid[max_side + 1][max_side + 1];
Shark moved[max_side + 1][max_side + 1];

// Removes the topmost shark of the column and returns its size, or 0.
int catch_shark(int column) {
  for (int row = 1; row <= rows; ++row) {
    const int size = grid[row][column].size;
    if (size == 0) continue;
    grid[row][column].size = 0;
    return size;
  }
  return 0;
}

// Sharks land in a grid of their own, so that none eats a shark that has yet to move.
void move_shark(int row, int column) {
  Shark shark = grid[row][column];
  for (int step = 0; step < shark.speed; ++step) {
    const int next_row = row + row_step[shark.direction];
    const int next_column = column + column_step[shark.direction];
    if (next_row < 1 || next_row > rows || next_column < 1 || next_column > columns) {
      shark.direction = opposite[shark.direction];
    }
    row += row_step[shark.direction];
    column += column_step[shark.direction];
  }
  if (shark.size > moved[row][column].size) moved[row][column] = shark;
}

void move_sharks() {
  std::memset(moved, 0, sizeof moved);
  for (int row = 1; row <= rows; ++row) {
    for (int column = 1; column <= columns; ++column) {
      if (grid[row][column].size > 0) move_shark(row, column);
    }
  }
  std::memcpy(grid, moved, sizeof grid);
}

int main() {
  std::ios::sync_with_stdio(false);
  int shark_count;
  std::cin >> rows >> columns >> shark_count;
  for (int i = 0; i < shark_count; ++i) {
    int row, column;
    Shark shark;
    std::cin >> row >> column >> shark.speed >> shark.direction >> shark.size;
    // On a line of n cells, 2(n - 1) steps bring a shark back to where it began.
    shark.speed %= 2 * ((shark.direction <= 2 ? rows : columns) - 1);
    grid[row][column] = shark;
  }
  int total = 0;
  for (int column = 1; column <= columns; ++column) {
    total += catch_shark(column);
    move_sharks();
  }
  std::cout << total << '\n';
}
