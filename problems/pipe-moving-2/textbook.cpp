// Pipe Moving 2: dynamic programming over the head's cell and the pipe's orientation, O(N^2).
#include <iostream>
#include <vector>

// How many move sequences bring the head to one cell, by the way the pipe then lies. These pass 32 bits.
struct Ways {
  long long horizontal = 0;
  long long vertical = 0;
  long long diagonal = 0;

  long long total() const { return horizontal + vertical + diagonal; }
};

int main() {
  int size = 0;
  std::cin >> size;
  // Row 0 and column 0 stay unused, so that looking up or left needs no bounds check.
  std::vector<std::vector<int>> wall(size + 1, std::vector<int>(size + 1));
  for (int row = 1; row <= size; ++row) {
    for (int column = 1; column <= size; ++column) std::cin >> wall[row][column];
  }

  std::vector<std::vector<Ways>> ways(size + 1, std::vector<Ways>(size + 1));
  ways[1][2].horizontal = 1;
  for (int row = 1; row <= size; ++row) {
    // The first move always takes the head to column 3, and it never comes back.
    for (int column = 3; column <= size; ++column) {
      if (wall[row][column] == 1) continue;
      Ways& here = ways[row][column];
      here.horizontal = ways[row][column - 1].horizontal + ways[row][column - 1].diagonal;
      here.vertical = ways[row - 1][column].vertical + ways[row - 1][column].diagonal;
      // A diagonal move also sweeps the cells above and to the left of its target.
      if (wall[row - 1][column] == 0 && wall[row][column - 1] == 0) {
        here.diagonal = ways[row - 1][column - 1].total();
      }
    }
  }
  std::cout << ways[size][size].total() << '\n';
}
