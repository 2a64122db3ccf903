// Stone Game 7: only N modulo 5 matters, because every power of 4 is 1 or 4 modulo 5.
//
// From remainder 0 or 2 every move leads to remainder 1, 3 or 4. From those, taking 1 or 4 leads back to 0 or
// 2. The empty pile has remainder 0, so 0 and 2 are the losing remainders.
#include <iostream>

int main() {
  long long stones = 0;  // Up to 10^12: too large for an int, and for a table.
  std::cin >> stones;
  const long long remainder = stones % 5;
  std::cout << (remainder == 0 || remainder == 2 ? "CY" : "SK") << '\n';
}
