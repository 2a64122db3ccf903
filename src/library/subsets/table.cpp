// Counting by a table of sums. A subset and its complement mirror each other, so only the lower half of
// the table is kept: at these sizes, touching fresh memory is most of the cost.
#include "methods.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace banrye::subsets {
namespace {

// No sum of k positive weights has more than C(k, k/2) subsets (Erdos), and C(34, 17) fits 32 bits.
using Ways = std::uint32_t;
constexpr std::size_t max_tabled = 34;
constexpr std::int64_t max_entries = 8'000'000;

constexpr double nanoseconds_to_allocate = 1.0;
constexpr double nanoseconds_to_add = 0.15;
constexpr double nanoseconds_to_look_up = 1.5;
constexpr std::size_t rows_per_report = 1024;

std::int64_t entries_for(std::int64_t total, std::int64_t target) { return std::min(total / 2, target) + 1; }

// Adds to each entry the old value of the one `shift` below. Blocks of that length do not overlap their
// source, which lets each be added with vectors.
void add_shifted(std::vector<Ways>& table, std::int64_t shift) {
  for (auto end = static_cast<std::int64_t>(table.size()); end > shift; end -= shift) {
    for (std::int64_t sum = std::max(end - shift, shift); sum < end; ++sum) table[sum] += table[sum - shift];
  }
}

std::vector<Ways> tabulate(Weights weights, std::int64_t final_total, std::int64_t target) {
  std::vector<Ways> table;
  table.reserve(entries_for(final_total, target));
  table.push_back(1);
  std::int64_t total = 0;
  for (const std::int64_t weight : weights) {
    const auto known = static_cast<std::int64_t>(table.size());
    const std::int64_t entries = entries_for(total + weight, target);
    table.resize(entries);
    const std::int64_t mirrored_end = std::min(entries, total + 1);
    for (std::int64_t sum = known; sum < mirrored_end; ++sum) table[sum] = table[total - sum];
    add_shifted(table, weight);
    total += weight;
  }
  return table;
}

}  // namespace

TablePlan plan_table(Weights weights, std::int64_t target) {
  TablePlan best{0, std::numeric_limits<double>::infinity()};
  std::int64_t total = 0;
  double additions = 0;
  for (std::size_t tabled = 1; tabled <= std::min(weights.size(), max_tabled); ++tabled) {
    total += weights[tabled - 1];
    const std::int64_t entries = entries_for(total, target);
    if (entries > max_entries) break;
    additions += static_cast<double>(entries);
    const double cost = nanoseconds_to_allocate * static_cast<double>(entries) +
                        nanoseconds_to_add * additions +
                        std::ldexp(nanoseconds_to_look_up, static_cast<int>(weights.size() - tabled));
    if (cost < best.nanoseconds) best = {tabled, cost};
  }
  return best;
}

std::uint64_t count_by_table(Weights weights, std::int64_t target, std::size_t tabled,
                             const Progress& progress) {
  const std::int64_t total = std::accumulate(weights.begin(), weights.begin() + tabled, std::int64_t{0});
  const std::vector<Ways> table = tabulate(weights.first(tabled), total, target);
  const Weights rest = weights.subspan(tabled);
  const std::vector<Tally> columns = tally_sums(rest.first(rest.size() / 2));
  const std::vector<Tally> rows = tally_sums(rest.subspan(rest.size() / 2));

  std::uint64_t count = 0;
  // The columns that leave a sum within the table's range. Both ends only move down.
  std::size_t begin = columns.size();
  std::size_t end = columns.size();
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const std::int64_t needed = target - rows[row].sum;
    while (end > 0 && columns[end - 1].sum > needed) --end;
    while (begin > 0 && columns[begin - 1].sum >= needed - total) --begin;
    std::uint64_t ways = 0;
    for (std::size_t column = begin; column < end; ++column) {
      const std::int64_t left = needed - columns[column].sum;
      ways += columns[column].ways * table[std::min(left, total - left)];
    }
    count += ways * rows[row].ways;
    if (progress && (row + 1) % rows_per_report == 0)
      progress(static_cast<double>(row) / static_cast<double>(rows.size()));
  }
  return count;
}

}  // namespace banrye::subsets
