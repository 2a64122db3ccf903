#include "kit/key_set.hpp"

#include <bit>
#include <utility>

namespace banrye::kit {

KeySet::KeySet(std::size_t expected) : slots_(std::bit_ceil(2 * expected + 16)) {}

KeySet::Slot& KeySet::slot_for(std::uint64_t key) {
  const std::size_t mask = slots_.size() - 1;
  std::size_t index = key * 0x9E3779B97F4A7C15U >> std::countl_zero(mask);
  while (slots_[index].members != 0 && slots_[index].key != key) index = (index + 1) & mask;
  return slots_[index];
}

bool KeySet::insert(int first, int second) {
  if (2 * used_ >= slots_.size()) {
    for (const Slot& kept : std::exchange(slots_, std::vector<Slot>(4 * slots_.size()))) {
      if (kept.members != 0) slot_for(kept.key) = kept;
    }
  }
  const auto low = static_cast<std::uint32_t>(first);
  const std::uint64_t key = std::uint64_t{low / 64} << 32 | static_cast<std::uint32_t>(second);
  const std::uint64_t member = std::uint64_t{1} << low % 64;
  Slot& slot = slot_for(key);
  if (slot.members == 0) ++used_;
  slot.key = key;
  return (std::exchange(slot.members, slot.members | member) & member) == 0;
}

}  // namespace banrye::kit
