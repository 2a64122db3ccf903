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
  bool insert(int first, int second) {
    return insert(std::uint64_t{static_cast<std::uint32_t>(first)} << 32 |
                  static_cast<std::uint32_t>(second));
  }

 private:
  bool insert(std::uint64_t key);

  std::vector<std::uint64_t> slots_;
  std::size_t used_ = 0;
};

}  // namespace banrye::kit
