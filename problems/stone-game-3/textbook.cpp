// Stone Game 3: a table of winning and losing piles, O(N).
#include <initializer_list>
#include <iostream>
#include <vector>

int main() {
  int stones = 0;
  std::cin >> stones;

  // wins[n]: the player who faces n stones can force a win. Facing none, the last stone went to the other.
  std::vector<bool> wins(stones + 1, false);
  for (int pile = 1; pile <= stones; ++pile) {
    for (const int taken : {1, 3, 4}) {
      // One move that leaves a losing pile is enough.
      if (taken <= pile && !wins[pile - taken]) wins[pile] = true;
    }
  }
  std::cout << (wins[stones] ? "SK" : "CY") << '\n';
}
