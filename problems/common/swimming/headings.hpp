// The four headings on a grid: their steps, and how a trace speaks of them.
#pragma once

#include <array>
#include <banrye/grid.hpp>
#include <string>

#include "core/text.hpp"

namespace banrye::problems::headings {

inline constexpr std::array all{Heading::up, Heading::down, Heading::left, Heading::right};

constexpr int index_of(Heading heading) { return static_cast<int>(heading); }
constexpr bool is_vertical(Heading heading) { return heading == Heading::up || heading == Heading::down; }
constexpr Heading opposite(Heading heading) { return all[index_of(heading) ^ 1]; }

constexpr GridCell stepped(GridCell cell, Heading heading, int steps = 1) {
  (is_vertical(heading) ? cell.row : cell.column) += index_of(heading) % 2 == 0 ? -steps : steps;
  return cell;
}

inline constexpr std::array<Message, 4> names{
    Message{"up", "위쪽"}, {"down", "아래쪽"}, {"left", "왼쪽"}, {"right", "오른쪽"}};

inline Text name_of(Heading heading) { return names[index_of(heading)]; }

// As statements write it, from 1: "(2, 3)".
inline Text name_of(GridCell cell) {
  return "(" + std::to_string(cell.row + 1) + ", " + std::to_string(cell.column + 1) + ")";
}

}  // namespace banrye::problems::headings
