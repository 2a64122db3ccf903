// Stone Game 6: the table of winning and losing piles repeats every 7 stones.
//
// The losing piles start 0, 2, 7, 9. An entry depends only on the four before it, and entries 7..10 equal
// entries 0..3, so the pattern goes on for ever.
#include <iostream>

int main() {
  long long stones = 0;  // Up to 10^12: too large for an int, and for a table.
  std::cin >> stones;
  const long long remainder = stones % 7;
  std::cout << (remainder == 0 || remainder == 2 ? "CY" : "SK") << '\n';
}
