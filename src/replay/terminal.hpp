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

struct Style {
  Locale locale = Locale::en;
  int width = 100;
  bool colour = false;
};

// Receives whole lines, about a frame at a time.
using Sink = std::function<void(std::string_view)>;

// The legend, then each frame in the range. Draws nothing if there is no such frame.
void draw(const Trace& trace, StepRange steps, const Style& style, const Sink& sink);

struct LabelledGrid {
  Text label;
  // Rows may differ in length. The strings may come from a user's program.
  std::vector<std::vector<std::string>> rows;
};

// Counted from 0.
struct Place {
  int row;
  int column;
};

// The marked cells are in brackets on both sides. Of grids too large, it shows the part around the first.
std::string side_by_side(const LabelledGrid& left, const LabelledGrid& right, const std::vector<Place>& marks,
                         const Style& style);

}  // namespace banrye::replay
