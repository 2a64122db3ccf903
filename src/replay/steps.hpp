// Which steps of a trace to show.
#pragma once

#include <limits>

namespace banrye::replay {

// Both ends are included. By default, every step.
struct StepRange {
  int first = 0;
  int last = std::numeric_limits<int>::max();

  constexpr bool contains(int step) const { return first <= step && step <= last; }
};

}  // namespace banrye::replay
