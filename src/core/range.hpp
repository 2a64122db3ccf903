// The values that one number of an input may have. An exported validator contains this file.
#pragma once

#include <algorithm>
#include <cstdint>

namespace banrye {

struct Range {
  std::int64_t min;
  std::int64_t max;
  // The range under --extended.
  std::int64_t extended_max = max;
  std::int64_t extended_min = min;
  // Only min, min + step... are allowed.
  int step = 1;
  // False where another guarantee keeps every valid input below max.
  bool max_is_reachable = true;

  constexpr Range by(int stride) const {
    return {min, max, extended_max, extended_min, stride, max_is_reachable};
  }
  constexpr Range never_reached() const { return {min, max, extended_max, extended_min, step, false}; }
  constexpr Range at_most(std::int64_t bound) const {
    return {min, std::min(max, bound), std::min(extended_max, bound), extended_min, step, max_is_reachable};
  }
};

}  // namespace banrye
