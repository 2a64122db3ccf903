// Stone Game 2: parity. Every move takes an odd number of stones, so the number of turns has the parity of N
// however the two play.
#include <iostream>

int main() {
  int stones = 0;
  std::cin >> stones;
  // With an odd number of turns SK makes the last move, and here the last move loses.
  std::cout << (stones % 2 == 1 ? "CY" : "SK") << '\n';
}
