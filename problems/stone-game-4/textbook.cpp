// Stone Game 4: a table of winning and losing piles, O(N), where the last stone loses.
#include <initializer_list>
#include <iostream>
#include <vector>

int main() {
  int stones = 0;
  std::cin >> stones;

  // wins[n]: the player who faces n stones can force a win.
  std::vector<bool> wins(stones + 1, false);
  wins[0] = true;  // The other player has just taken the last stone, and lost.
  for (int pile = 1; pile <= stones; ++pile) {
    for (const int taken : {1, 3, 4}) {
      if (taken <= pile && !wins[pile - taken]) wins[pile] = true;
    }
  }
  std::cout << (wins[stones] ? "SK" : "CY") << '\n';
}
