// Easy Stair Numbers: dynamic programming over length and last digit, O(10 N).
#include <array>
#include <iostream>
#include <vector>

constexpr long long modulus = 1'000'000'000;

int main() {
  int length = 0;
  std::cin >> length;

  // ways[n][d]: the stair numbers of n digits that end in d.
  std::vector<std::array<long long, 10>> ways(length + 1);
  for (int digit = 1; digit <= 9; ++digit) ways[1][digit] = 1;  // No number starts with 0.
  for (int place = 2; place <= length; ++place) {
    for (int digit = 0; digit <= 9; ++digit) {
      // 0 and 9 have only one neighbour each.
      if (digit > 0) ways[place][digit] += ways[place - 1][digit - 1];
      if (digit < 9) ways[place][digit] += ways[place - 1][digit + 1];
      ways[place][digit] %= modulus;
    }
  }

  long long total = 0;
  for (const long long count : ways[length]) total += count;
  std::cout << total % modulus << '\n';  // The sum needs reducing too.
}
