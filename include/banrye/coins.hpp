// Paying an amount exactly with the fewest coins, when each kind of coin is in unlimited supply.
//
// Preconditions: there is a coin, and each is worth at least 1.
// Cost: with m the smaller of the amount and the square of the largest coin, O(m * kinds) time and O(m)
// memory.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace banrye {

// How many of each coin to pay, in the order of `coins`, or nothing when the amount cannot be paid.
std::optional<std::vector<std::uint64_t>> fewest_coins(const std::vector<int>& coins, std::uint64_t amount);

}  // namespace banrye
