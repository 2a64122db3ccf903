// A set of pairs of ints. Open addressing: a node for each of a million edges would take longer than solving.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace banrye::kit {

class KeySet {
 public:
  explicit KeySet(std::size_t expected = 0);

  // False if the pair was there already.
  bool insert(int first, int second);

 private:
  // Up to 64 pairs that differ only in the low bits of `first`, so that cells and sizes need few slots.
  struct Slot {
    std::uint64_t key = 0;
    std::uint64_t members = 0;
  };

  Slot& slot_for(std::uint64_t key);

  std::vector<Slot> slots_;
  std::size_t used_ = 0;
};

}  // namespace banrye::kit
