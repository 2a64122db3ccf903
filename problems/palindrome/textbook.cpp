// Palindrome: a table of which substrings are palindromes, then dynamic programming over prefixes, O(n^2).
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

int main() {
  std::string word;
  std::cin >> word;
  const int length = static_cast<int>(word.size());

  // palindrome[last][first]: word[first..last] reads the same both ways. Indexing by the last letter keeps
  // both inner loops walking along a row.
  std::vector<std::vector<char>> palindrome(length, std::vector<char>(length));
  for (int last = 0; last < length; ++last) {
    for (int first = 0; first <= last; ++first) {
      // The ends match, and what lies between them is a palindrome or has under two letters.
      if (word[first] == word[last] && (last - first < 3 || palindrome[last - 1][first + 1] == 1)) {
        palindrome[last][first] = 1;
      }
    }
  }

  // pieces[n]: the fewest palindromes that make up the first n letters. Try every last piece.
  std::vector<int> pieces(length + 1, length);
  pieces[0] = 0;
  for (int last = 0; last < length; ++last) {
    for (int first = 0; first <= last; ++first) {
      if (palindrome[last][first] == 1) pieces[last + 1] = std::min(pieces[last + 1], pieces[first] + 1);
    }
  }
  std::cout << pieces[length] << '\n';
}
