// Counting by a table of sums. Touching fresh memory is most of the cost, so the table is kept small in two
// ways: only its lower half is stored, since a subset and its complement mirror each other; and its counters
// start as bytes, and widen only when they are about to overflow.
#include "methods.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <type_traits>

namespace banrye::subsets {
namespace {

constexpr std::int64_t max_entries = 8'000'000;
// No sum of k positive weights has more than C(k, k/2) subsets (Erdos), so this many always fit 32 bits.
constexpr std::size_t surely_tabled = 34;

constexpr double nanoseconds_per_fresh_byte = 0.45;
constexpr double nanoseconds_per_added_byte = 0.04;
constexpr double nanoseconds_per_look_up = 0.7;
constexpr std::size_t rows_per_report = 1024;

std::int64_t entries_for(std::int64_t total, std::int64_t target) { return std::min(total / 2, target) + 1; }

double look_up_nanoseconds(std::size_t weights) {
  return std::ldexp(nanoseconds_per_look_up, static_cast<int>(weights));
}

// How many subsets of some weights have each sum, as far as the target.
template <class Ways>
class SumTable {
 public:
  explicit SumTable(std::int64_t target) : target_(target) {
    reserve();
    ways_.push_back(1);
  }

  template <class Narrow>
  explicit SumTable(SumTable<Narrow> narrow) : target_(narrow.target_), total_(narrow.total_) {
    reserve();
    ways_.assign(narrow.ways_.begin(), narrow.ways_.end());
  }

  std::int64_t total() const { return total_; }
  std::int64_t entries() const { return static_cast<std::int64_t>(ways_.size()); }
  std::int64_t entries_with(std::int64_t weight) const { return entries_for(total_ + weight, target_); }
  Ways ways(std::int64_t sum) const { return ways_[std::min(sum, total_ - sum)]; }

  // Whether one more weight, which at most doubles a counter, could overflow.
  bool is_full() const { return bits_used_ > std::numeric_limits<Ways>::max() / 2; }

  void add(std::int64_t weight) {
    const std::int64_t known = entries();
    const std::int64_t size = entries_with(weight);
    ways_.resize(size);
    Ways* const ways = ways_.data();
    if (const std::int64_t end = std::min(size, total_ + 1); end > known)
      std::reverse_copy(ways + (total_ + 1 - end), ways + (total_ + 1 - known), ways + known);
    total_ += weight;

    // A block as long as the weight does not overlap its source, which lets it be added with vectors.
    Ways bits = bits_used_;
    for (std::int64_t end = size; end > weight; end -= weight) {
      for (std::int64_t sum = std::max(end - weight, weight); sum < end; ++sum) {
        ways[sum] += ways[sum - weight];
        bits |= ways[sum];
      }
    }
    bits_used_ = bits;
  }

 private:
  template <class>
  friend class SumTable;

  // Pages that are never touched cost nothing, where growing would touch each twice.
  void reserve() { ways_.reserve(std::min(max_entries, target_ + 1)); }

  std::int64_t target_;
  std::int64_t total_ = 0;
  std::vector<Ways> ways_;
  Ways bits_used_ = 0;
};

// Each sum of the rest is a row plus a column, and the table says in how many ways it can be completed.
template <class Ways>
std::uint64_t look_up(const SumTable<Ways>& table, Weights rest, std::int64_t target,
                      const Progress& progress) {
  const std::vector<Tally> columns = tally_sums(rest.first(rest.size() / 2));
  const std::vector<Tally> rows = tally_sums(rest.subspan(rest.size() / 2));
  std::uint64_t count = 0;
  // The columns that leave a sum within the table's range. Both ends only move down.
  std::size_t begin = columns.size();
  std::size_t end = columns.size();
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const std::int64_t needed = target - rows[row].sum;
    while (end > 0 && columns[end - 1].sum > needed) --end;
    while (begin > 0 && columns[begin - 1].sum >= needed - table.total()) --begin;
    std::uint64_t ways = 0;
    for (std::size_t column = begin; column < end; ++column)
      ways += columns[column].ways * table.ways(needed - columns[column].sum);
    count += ways * rows[row].ways;
    if (progress && (row + 1) % rows_per_report == 0)
      progress(static_cast<double>(row) / static_cast<double>(rows.size()));
  }
  return count;
}

// Moves weights from the rest into the table for as long as that costs less than the look-ups it saves.
template <class Ways>
std::uint64_t grow_and_look_up(SumTable<Ways> table, Weights rest, std::int64_t target,
                               const Progress& progress) {
  for (; !rest.empty() && table.entries_with(rest.front()) <= max_entries; rest = rest.subspan(1)) {
    const auto bytes = static_cast<double>(table.entries_with(rest.front()) * sizeof(Ways));
    const double fresh =
        table.is_full() ? 2 * bytes : bytes - static_cast<double>(table.entries() * sizeof(Ways));
    const double cost = nanoseconds_per_fresh_byte * fresh + nanoseconds_per_added_byte * bytes;
    if (cost > look_up_nanoseconds(rest.size() - 1)) break;
    if (table.is_full()) {
      if constexpr (sizeof(Ways) < sizeof(std::uint32_t)) {
        SumTable<std::conditional_t<sizeof(Ways) == 1, std::uint16_t, std::uint32_t>> wider(std::move(table));
        return grow_and_look_up(std::move(wider), rest, target, progress);
      }
      break;
    }
    table.add(rest.front());
  }
  return look_up(table, rest, target, progress);
}

}  // namespace

double table_nanoseconds(Weights weights, std::int64_t target) {
  double best = look_up_nanoseconds(weights.size());
  std::int64_t total = 0;
  for (std::size_t tabled = 1; tabled <= std::min(weights.size(), surely_tabled); ++tabled) {
    total += weights[tabled - 1];
    const std::int64_t entries = entries_for(total, target);
    if (entries > max_entries) break;
    // Two bytes a counter are typical, and the additions come to about as much again.
    const double building = 4 * nanoseconds_per_fresh_byte * static_cast<double>(entries);
    best = std::min(best, building + look_up_nanoseconds(weights.size() - tabled));
  }
  return best;
}

std::uint64_t count_by_table(Weights weights, std::int64_t target, const Progress& progress) {
  return grow_and_look_up(SumTable<std::uint8_t>(target), weights, target, progress);
}

}  // namespace banrye::subsets
