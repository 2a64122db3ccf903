// A table of which substrings are palindromes, then a DP over prefixes. O(N^2).
#include <algorithm>
#include <cstdio>
#include <cstring>

constexpr int max_length = 2500;

char text[max_length + 1];                // One more for the terminating zero.
bool palindrome[max_length][max_length];  // [last][first]: text[first..last] reads the same backwards.
int pieces[max_length + 1];               // [i]: the fewest pieces for the first i letters.

int main() {
  if (std::scanf("%2500s", text) != 1) return 1;
  const int n = static_cast<int>(std::strlen(text));

  // A palindrome has equal ends around a shorter palindrome, or around at most one letter.
  for (int last = 0; last < n; ++last) {
    for (int first = 0; first <= last; ++first) {
      palindrome[last][first] =
          text[first] == text[last] && (last - first < 3 || palindrome[last - 1][first + 1]);
    }
  }

  // Try each palindrome as the last piece. A single letter always is one.
  for (int last = 0; last < n; ++last) {
    int best = pieces[last];
    for (int first = 0; first < last; ++first) {
      if (palindrome[last][first]) best = std::min(best, pieces[first]);
    }
    pieces[last + 1] = best + 1;
  }
  std::printf("%d\n", pieces[n]);
}
