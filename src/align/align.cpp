#include "align/align.hpp"

#include <algorithm>

namespace banrye::align {

bool can_align(const Trace& trace) {
  return std::ranges::any_of(trace.layers(), [](const Layer& layer) { return layer.printing.printed; });
}

Alignment align(const Trace&, std::string_view, std::string_view, Answer) { return {}; }

}  // namespace banrye::align
