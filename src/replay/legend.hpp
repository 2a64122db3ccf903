// What a trace's legend has to explain. The terminal and the page each draw their own sample beside it.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/trace.hpp"

namespace banrye::replay {

struct LegendLine {
  // Without a layer, it is about a view's paths.
  std::optional<int> layer;
  // Without a value, it is about all of the layer's values that have no entry of their own.
  std::optional<std::int64_t> value;
  Text meaning;
};

// Only what is drawn in some frame, and nothing twice.
std::vector<LegendLine> legend_of(const Trace& trace);

// The layer's own name for the value; null if it has none.
const Message* name_in(const Layer& layer, std::int64_t value);

}  // namespace banrye::replay
