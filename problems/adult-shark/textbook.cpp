// Adult shark: play the seconds one by one on a board with a border of walls.
#include <iostream>

constexpr int max_side = 20;
constexpr int max_seconds = 1000;
constexpr int wall = -1;

// Directions are 1 up, 2 down, 3 left, 4 right.
constexpr int row_step[5] = {0, -1, 1, 0, 0};
constexpr int column_step[5] = {0, 0, 0, -1, 1};

struct Scent {
  int owner;  // 0 for none. A wall is neither empty nor anyone's own, so it needs no bounds check.
  int time_left;
};

struct Shark {
  int row, column, heading;
  int order[5][4];  // For each heading, the directions from most to least wanted.
  bool gone;
};

int side, shark_count, scent_time;
Scent board[max_side + 2][max_side + 2];
Shark sharks[max_side * max_side + 1];

// The first direction, in the shark's order, that leads to a cell with this owner; 0 if there is none.
int first_direction(const Shark& shark, int owner) {
  for (int direction : shark.order[shark.heading]) {
    if (board[shark.row + row_step[direction]][shark.column + column_step[direction]].owner == owner) {
      return direction;
    }
  }
  return 0;
}

// No scent changes here, so every shark chooses from the same board.
void move_sharks() {
  for (int number = 1; number <= shark_count; ++number) {
    Shark& shark = sharks[number];
    if (shark.gone) continue;
    int direction = first_direction(shark, 0);
    if (direction == 0) direction = first_direction(shark, number);
    shark.row += row_step[direction];
    shark.column += column_step[direction];
    shark.heading = direction;
  }
}

void fade_scents() {
  for (int row = 1; row <= side; ++row) {
    for (int column = 1; column <= side; ++column) {
      Scent& scent = board[row][column];
      if (scent.time_left > 0 && --scent.time_left == 0) scent.owner = 0;
    }
  }
}

// Lower numbers mark first, so a shark that finds a scent of full strength has met a stronger shark.
// Returns how many sharks stay.
int mark_cells() {
  int staying = 0;
  for (int number = 1; number <= shark_count; ++number) {
    Shark& shark = sharks[number];
    if (shark.gone) continue;
    Scent& scent = board[shark.row][shark.column];
    if (scent.time_left == scent_time) {
      shark.gone = true;
    } else {
      scent = {number, scent_time};
      ++staying;
    }
  }
  return staying;
}

void read_input() {
  std::cin >> side >> shark_count >> scent_time;
  for (int i = 1; i <= side; ++i) {
    board[0][i].owner = board[side + 1][i].owner = board[i][0].owner = board[i][side + 1].owner = wall;
  }
  for (int row = 1; row <= side; ++row) {
    for (int column = 1; column <= side; ++column) {
      int number;
      std::cin >> number;
      if (number == 0) continue;
      sharks[number].row = row;
      sharks[number].column = column;
    }
  }
  for (int number = 1; number <= shark_count; ++number) std::cin >> sharks[number].heading;
  for (int number = 1; number <= shark_count; ++number) {
    for (int heading = 1; heading <= 4; ++heading) {
      for (int& direction : sharks[number].order[heading]) std::cin >> direction;
    }
  }
}

int main() {
  std::ios::sync_with_stdio(false);
  read_input();
  mark_cells();
  // Second 1000 still counts: only a run that needs a 1001st gives -1.
  for (int second = 1; second <= max_seconds; ++second) {
    move_sharks();
    fade_scents();
    if (mark_cells() == 1) {
      std::cout << second << '\n';
      return 0;
    }
  }
  std::cout << -1 << '\n';
}
