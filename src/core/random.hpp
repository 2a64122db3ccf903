// A seeded random source that gives the same numbers everywhere, which the standard distributions do not.
#pragma once

#include <cassert>
#include <cstdint>
#include <initializer_list>
#include <numeric>
#include <string_view>
#include <utility>
#include <vector>

namespace banrye {

class Random {
 public:
  // Sources with one seed and different streams are unrelated.
  explicit Random(std::uint64_t seed, std::string_view stream = {}) : seed_(seed), state_(seed) {
    for (const char c : stream) state_ = next() ^ static_cast<unsigned char>(c);
    state_ = next();
  }

  // Families that list their cases, and do not draw them, use this as the index. The first is 1.
  std::uint64_t seed() const { return seed_; }

  // SplitMix64.
  std::uint64_t next() {
    std::uint64_t z = state_ += 0x9E3779B97F4A7C15U;
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9U;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EBU;
    return z ^ (z >> 31);
  }

  // Evenly from low to high, both included.
  template <class Integer>
  Integer between(Integer low, std::type_identity_t<Integer> high) {
    assert(low <= high);
    const auto span = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low) + 1;
    return static_cast<Integer>(static_cast<std::uint64_t>(low) + (span == 0 ? next() : next() % span));
  }

  // Like between, but half of the draws are at or next to an end, where mistakes live.
  template <class Integer>
  Integer edgy(Integer low, std::type_identity_t<Integer> high) {
    const Integer step = low < high ? 1 : 0;
    if (one_in(2)) return between(low, high);
    return pick<Integer>({low, low, high, high, Integer(low + step), Integer(high - step)});
  }

  bool one_in(int odds) { return between(1, odds) == 1; }
  bool percent(int chance) { return between(1, 100) <= chance; }

  template <class Item>
  Item pick(std::initializer_list<Item> items) {
    return items.begin()[between<std::size_t>(0, items.size() - 1)];
  }
  template <class Item>
  const Item& pick(const std::vector<Item>& items) {
    return items[between<std::size_t>(0, items.size() - 1)];
  }

  template <class Items>
  void shuffle(Items& items) {
    for (std::size_t i = items.size(); i > 1; --i)
      std::swap(items[i - 1], items[between<std::size_t>(0, i - 1)]);
  }

  // first, first + 1, ..., in a random order.
  std::vector<int> permutation(int count, int first = 0) {
    std::vector<int> items(count);
    std::iota(items.begin(), items.end(), first);
    shuffle(items);
    return items;
  }

 private:
  std::uint64_t seed_;
  std::uint64_t state_;
};

}  // namespace banrye
