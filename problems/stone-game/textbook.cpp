// Parity. O(1).
#include <cstdio>

int main() {
  long long n;
  if (std::scanf("%lld", &n) != 1) return 1;

  // Both moves take an odd number, so each turn flips the parity of the pile, whatever the players choose.
  // An odd pile therefore lasts an odd number of turns, and the first player takes the last stone.
  std::puts(n % 2 == 1 ? "SK" : "CY");
}
