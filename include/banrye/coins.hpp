// Paying an amount exactly with the fewest coins, when each kind of coin is in unlimited supply.
//
// With m the smaller of the amount and largest * (largest + 1), where `largest` is the largest coin:
// Preconditions: there is a coin; each is worth at least 1; m < 2^32 - 1.
// Cost: O(m * kinds) time and O(m) memory.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace banrye {

// How many of each coin to pay, in the order of `coins`, or nothing when the amount cannot be paid.
std::optional<std::vector<std::uint64_t>> fewest_coins(const std::vector<int>& coins, std::uint64_t amount);

}  // namespace banrye
