// The two ways to count subsets. Both take positive weights in ascending order, and a target from 0 to half
// of their total; both count the empty set.
#pragma once

#include <banrye/progress.hpp>

#include <cstddef>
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

// How many of the smallest weights are best put in a table, and what counting then costs.
struct TablePlan {
  std::size_t tabled = 0;
  double nanoseconds = 0;
};

TablePlan plan_table(Weights weights, std::int64_t target);

// Tabulates the sums of the first `tabled` weights, and looks up what each sum of the others leaves.
std::uint64_t count_by_table(Weights weights, std::int64_t target, std::size_t tabled,
                             const Progress& progress);

// What count_by_sweep costs at most, on the scale of TablePlan.
double sweep_nanoseconds(Weights weights);

// Matches the sums of two halves, one range of sums at a time, and never holds a whole half. It may stop
// once it has counted `enough`.
std::uint64_t count_by_sweep(Weights weights, std::int64_t target, std::uint64_t enough,
                             const Progress& progress);

}  // namespace banrye::subsets
