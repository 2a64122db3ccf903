// A set of unordered pairs of vertices, quick enough to keep a million edges free of repeats.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace banrye::problems::spanning {

class PairSet {
 public:
  explicit PairSet(std::size_t most_pairs) : slots_(std::bit_ceil(2 * most_pairs + 2)) {}

  // False if the pair was there already.
  bool insert(int one, int other) {
    const std::uint64_t key = static_cast<std::uint64_t>(std::max(one, other) + 1) << 32U |
                              static_cast<std::uint64_t>(std::min(one, other));
    const std::size_t mask = slots_.size() - 1;
    std::size_t slot = (key * 0x9E3779B97F4A7C15U) >> std::countl_zero(std::uint64_t{mask});
    while (slots_[slot] != 0 && slots_[slot] != key) slot = (slot + 1) & mask;
    const bool is_new = slots_[slot] == 0;
    slots_[slot] = key;
    return is_new;
  }

 private:
  std::vector<std::uint64_t> slots_;
};

}  // namespace banrye::problems::spanning
