#include "kit/key_set.hpp"

#include <bit>
#include <utility>

namespace banrye::kit {
namespace {

// Both halves are the least int, which nothing gives as a key.
constexpr std::uint64_t vacant = 0x8000000080000000U;

}  // namespace

KeySet::KeySet(std::size_t expected) : slots_(std::bit_ceil(2 * expected + 16), vacant) {}

bool KeySet::insert(std::uint64_t key) {
  if (2 * used_ >= slots_.size()) {
    const auto old = std::exchange(slots_, std::vector(8 * slots_.size(), vacant));
    used_ = 0;
    for (const std::uint64_t kept : old) {
      if (kept != vacant) insert(kept);
    }
  }
  const std::size_t mask = slots_.size() - 1;
  std::size_t slot = key * 0x9E3779B97F4A7C15U >> std::countl_zero(mask);
  for (; slots_[slot] != vacant; slot = (slot + 1) & mask) {
    if (slots_[slot] == key) return false;
  }
  slots_[slot] = key;
  ++used_;
  return true;
}

}  // namespace banrye::kit
