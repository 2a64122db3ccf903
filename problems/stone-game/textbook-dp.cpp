// DP on the fewest turns that empty the pile. O(N).
#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
  int n;
  if (std::scanf("%d", &n) != 1) return 1;

  std::vector<int> turns(n + 1);
  for (int stones = 1; stones <= n; ++stones) {
    turns[stones] = turns[stones - 1] + 1;
    if (stones >= 3) turns[stones] = std::min(turns[stones], turns[stones - 3] + 1);
  }

  // The first player makes the odd turns. The shortest game names the winner only because every game from
  // one pile has the same parity: with other moves, tabulate who wins instead.
  std::puts(turns[n] % 2 == 1 ? "SK" : "CY");
}
