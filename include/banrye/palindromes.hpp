// Cutting a text of any bytes into the fewest palindromes, on a palindromic tree with series links.
//
// Preconditions: text.size() <= max_palindrome_text.
// Cost: O(n log n) time. Memory is 4 bytes a letter and 29 for each distinct palindrome, of which a text
// has at most n.
#pragma once

#include <banrye/progress.hpp>

#include <cstddef>
#include <string_view>
#include <vector>

namespace banrye {

inline constexpr std::size_t max_palindrome_text = 1'000'000'000;

// The number of pieces, which is 0 for an empty text.
std::size_t fewest_palindromes(std::string_view text, const Progress& progress = {});

// The pieces of one best split, from left to right, as views of `text`.
std::vector<std::string_view> split_into_palindromes(std::string_view text, const Progress& progress = {});

}  // namespace banrye
