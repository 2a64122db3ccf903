// Counting stair numbers: those with no leading zero whose neighbouring digits differ by exactly 1.
//
// Preconditions: length >= 1; 2 <= base <= max_stair_base; 1 <= modulus <= max_stair_modulus.
// Cost: O(base^2 log length) time, which is under a second at every limit, and O(base) memory.
#pragma once

#include <cstdint>
#include <vector>

namespace banrye {

inline constexpr int max_stair_base = 1000;
inline constexpr std::uint64_t max_stair_modulus = 1'000'000'000'000'000'000;

struct StairRules {
  int base = 10;
  std::uint64_t modulus = 1'000'000'000;
  bool every_digit = false;  // Count only the numbers in which each digit of the base occurs.
};

// How many have `length` digits, modulo rules.modulus.
std::uint64_t count_stair_numbers(std::uint64_t length, const StairRules& rules = {});

// The same count split by the last digit: rules.base entries, each modulo rules.modulus.
std::vector<std::uint64_t> stair_numbers_by_last_digit(std::uint64_t length, const StairRules& rules = {});

}  // namespace banrye
