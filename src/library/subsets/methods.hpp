// The two ways to count subsets. Both take positive weights in ascending order and a target of 0 or more,
// and both count the empty set.
#pragma once

#include <banrye/progress.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace banrye::subsets {

using Weights = std::span<const std::int64_t>;

// A sum, and how many subsets have it.
struct Tally {
  std::int64_t sum = 0;
  std::uint64_t ways = 0;
};

// Every sum of a subset, ascending.
std::vector<Tally> tally_sums(Weights weights);

// Rough costs of the two methods, good enough to choose between them.
double table_nanoseconds(Weights weights, std::int64_t target);
double sweep_nanoseconds(Weights weights);

// Tabulates the sums of the smallest weights, and looks up what each sum of the others leaves.
std::uint64_t count_by_table(Weights weights, std::int64_t target, const Progress& progress);

// Matches the sums of two halves, one range of sums at a time, and never holds a whole half. It may stop
// once it has counted `enough`.
std::uint64_t count_by_sweep(Weights weights, std::int64_t target, std::uint64_t enough,
                             const Progress& progress);

}  // namespace banrye::subsets
