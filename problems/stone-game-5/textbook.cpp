// Stone Game 5: parity. Every move takes an odd number of stones, so SK makes the last move exactly when N is
// odd.
#include <iostream>

int main() {
  long long stones = 0;  // Up to 10^12: too large for an int, and for a table.
  std::cin >> stones;
  std::cout << (stones % 2 == 1 ? "SK" : "CY") << '\n';
}
