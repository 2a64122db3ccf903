// The non-empty subsets of a list that add up to a target. Equal values at different positions differ.
//
// Preconditions: at most max_subset_values values, each within +-max_subset_value. The target is free.
// Cost: about 2^(n/2) time and 2^(n/4) memory (Schroeppel and Shamir). Where the values are small, a
// counting table of at most 48 MB takes over, and is much faster.
#pragma once

#include <banrye/progress.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace banrye {

inline constexpr std::size_t max_subset_values = 60;
inline constexpr std::int64_t max_subset_value = 10'000'000'000'000'000;

// How many there are. The empty set does not count, even when the target is 0.
std::uint64_t count_subsets(std::span<const std::int64_t> values, std::int64_t target,
                            const Progress& progress = {});

// The positions of one of them, ascending. It takes up to three times as long as counting.
std::optional<std::vector<int>> find_subset(std::span<const std::int64_t> values, std::int64_t target,
                                            const Progress& progress = {});

}  // namespace banrye
