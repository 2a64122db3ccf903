// A trace, or two boards to compare, as aligned text. Colour only repeats what the characters say.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"
#include "core/trace.hpp"
#include "replay/steps.hpp"

namespace banrye::replay {

struct Display {
  Locale locale = Locale::en;
  int width = 100;
  bool colour = false;
};

// Receives whole lines, about a frame at a time.
using Sink = std::function<void(std::string_view)>;

// The legend, then each frame in the range. Draws nothing if there is no such frame.
void draw(const Trace& trace, StepRange steps, const Display& screen, const Sink& sink);

// The right board beside a program's, each a string for every cell. The marked cells are in brackets on both
// sides. Of boards too large, it shows the part around the first of those.
std::string side_by_side(const std::vector<std::string>& expected, const std::vector<std::string>& actual,
                         int columns, const std::vector<int>& marks, const Display& screen);

}  // namespace banrye::replay
