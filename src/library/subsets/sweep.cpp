// Schroeppel and Shamir: the sums of a half are the pairs from two quarters, and can be produced in order
// without being stored. Their heaps give one sum at a time; here a whole range of sums goes into a hash
// table that fits the cache, and the other half probes it, which is several times faster.
#include "methods.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace banrye::subsets {
namespace {

constexpr std::int64_t beyond_all_sums = std::int64_t{1} << 61;
constexpr double nanoseconds_per_sum = 5;
// How many sums a range should hold for each row, so that visiting the rows is a small part of the work.
constexpr std::size_t sums_per_row = 8;

// The sums row + column of two ascending lists, handed out range by range.
class PairSums {
 public:
  PairSums(Weights weights, std::int64_t offset)
      : rows_(tally_sums(weights.first(weights.size() / 2))),
        columns_(tally_sums(weights.subspan(weights.size() / 2))),
        cursors_(rows_.size()) {
    for (Tally& row : rows_) row.sum += offset;
    largest_ = rows_.back().sum + columns_.back().sum;
    columns_.push_back({beyond_all_sums, 0});
  }

  std::size_t rows() const { return rows_.size(); }
  std::size_t pairs() const { return rows() * (columns_.size() - 1); }
  std::int64_t largest() const { return largest_; }

  // The smallest sum not yet handed out, or one far above largest().
  std::int64_t next() const {
    std::int64_t smallest = beyond_all_sums;
    for (std::size_t row = 0; row < rows(); ++row)
      smallest = std::min(smallest, rows_[row].sum + columns_[cursors_[row]].sum);
    return smallest;
  }

  double share_done() const {
    double done = 0;
    for (const std::uint32_t cursor : cursors_) done += cursor;
    return done / static_cast<double>(pairs());
  }

  // Makes `begin` the smallest sum that can come next, whether that is ahead or behind.
  void seek(std::int64_t begin) {
    std::size_t column = columns_.size() - 1;
    for (std::size_t row = 0; row < rows(); ++row) {
      while (column > 0 && rows_[row].sum + columns_[column - 1].sum >= begin) --column;
      cursors_[row] = static_cast<std::uint32_t>(column);
    }
  }

  // Calls visit(sum, ways) for the sums below `end`. Gives up, with false, when they are more than `limit`.
  template <class Visit>
  bool take_below(std::int64_t end, std::size_t limit, Visit visit) {
    std::size_t taken = 0;
    for (std::size_t index = 0; index < rows(); ++index) {
      const Tally row = rows_[index];
      const Tally* column = &columns_[cursors_[index]];
      for (; row.sum + column->sum < end; ++column) {
        if (++taken > limit) return false;
        visit(row.sum + column->sum, row.ways * column->ways);
      }
      cursors_[index] = static_cast<std::uint32_t>(column - columns_.data());
    }
    return true;
  }

 private:
  std::vector<Tally> rows_;
  std::vector<Tally> columns_;
  std::vector<std::uint32_t> cursors_;
  std::int64_t largest_ = 0;
};

// A chained hash table of tallies, behind a bit filter that turns away most absent sums.
class TallyTable {
 public:
  explicit TallyTable(std::size_t capacity)
      : heads_(std::bit_ceil(capacity)),
        filter_(heads_.size() * filter_bits_per_head / 64),
        shift_(64 - std::countr_zero(heads_.size() * filter_bits_per_head)),
        entries_(capacity + 1) {}

  void clear() {
    std::fill(heads_.begin(), heads_.end(), 0);
    std::fill(filter_.begin(), filter_.end(), 0);
    size_ = 0;
  }

  void add(std::int64_t sum, std::uint64_t ways) {
    const std::uint64_t bit = hash(sum);
    std::uint32_t& head = heads_[bit / filter_bits_per_head];
    if (may_hold(bit)) {
      if (const std::uint32_t at = find(head, sum)) {
        entries_[at].ways += static_cast<std::uint32_t>(ways);
        return;
      }
    }
    filter_[bit / 64] |= std::uint64_t{1} << bit % 64;
    entries_[++size_] = {sum, static_cast<std::uint32_t>(ways), head};
    head = static_cast<std::uint32_t>(size_);
  }

  std::uint64_t ways(std::int64_t sum) const {
    const std::uint64_t bit = hash(sum);
    return may_hold(bit) ? entries_[find(heads_[bit / filter_bits_per_head], sum)].ways : 0;
  }

 private:
  static constexpr std::size_t filter_bits_per_head = 16;

  // A half has at most 2^30 subsets. Entry 0 ends every chain and has no ways.
  struct Entry {
    std::int64_t sum = 0;
    std::uint32_t ways = 0;
    std::uint32_t next = 0;
  };

  std::uint64_t hash(std::int64_t sum) const {
    const std::uint64_t mixed = static_cast<std::uint64_t>(sum) * 0x9E3779B97F4A7C15U;
    return (mixed ^ mixed >> 32) * 0xBF58476D1CE4E5B9U >> shift_;
  }

  bool may_hold(std::uint64_t bit) const { return (filter_[bit / 64] >> bit % 64 & 1) != 0; }

  std::uint32_t find(std::uint32_t at, std::int64_t sum) const {
    while (at != 0 && entries_[at].sum != sum) at = entries_[at].next;
    return at;
  }

  std::vector<std::uint32_t> heads_;
  std::vector<std::uint64_t> filter_;
  int shift_;
  std::vector<Entry> entries_;
  std::size_t size_ = 0;
};

}  // namespace

double sweep_nanoseconds(Weights weights) {
  const std::size_t pairs = PairSums(weights.first(weights.size() / 2), 0).pairs() +
                            PairSums(weights.subspan(weights.size() / 2), 0).pairs();
  return nanoseconds_per_sum * static_cast<double>(pairs);
}

std::uint64_t count_by_sweep(Weights weights, std::int64_t target, std::uint64_t enough,
                             const Progress& progress) {
  // Choosing from the upper half is leaving out the rest of it. So the lower half must supply
  // target - upper total + a sum of the upper half, and both sides of that equation ascend.
  const Weights upper = weights.subspan(weights.size() / 2);
  std::int64_t offset = target;
  for (const std::int64_t weight : upper) offset -= weight;
  PairSums supplied(weights.first(weights.size() / 2), 0);
  PairSums wanted(upper, offset);

  // A range of width 1 has at most one sum in each row, so narrowing it always ends.
  const std::size_t capacity = 2 * sums_per_row * supplied.rows();
  TallyTable table(capacity);
  const std::int64_t last = std::min(supplied.largest(), wanted.largest());
  std::uint64_t count = 0;
  std::int64_t width = 1;
  for (std::int64_t begin = std::max<std::int64_t>(0, offset); begin <= last && count < enough;) {
    const std::int64_t end = std::min(begin + width, last + 1);
    std::size_t taken = 0;
    table.clear();
    supplied.seek(begin);
    const bool fits = supplied.take_below(end, capacity, [&](std::int64_t sum, std::uint64_t ways) {
      table.add(sum, ways);
      ++taken;
    });
    if (!fits) {
      width = std::max<std::int64_t>(1, (end - begin) / 4);
      continue;
    }
    wanted.seek(begin);
    wanted.take_below(end, std::numeric_limits<std::size_t>::max(),
                      [&](std::int64_t sum, std::uint64_t ways) { count += ways * table.ways(sum); });
    if (3 * taken < capacity) width = 2 * (end - begin);
    begin = std::max(supplied.next(), wanted.next());
    if (progress) progress(supplied.share_done());
  }
  return count;
}

}  // namespace banrye::subsets
