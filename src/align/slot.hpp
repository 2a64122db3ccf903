// Where one print statement's boards lie in a program's output, for a board of any size.
#pragma once

#include <compare>
#include <optional>
#include <vector>

#include "align/study.hpp"

namespace banrye::align {

// A length that is so many times a side of the board, and a rest.
struct Scaled {
  int times;
  int rest;

  int at(int side) const { return times * side + rest; }
  auto operator<=>(const Scaled&) const = default;  // NOLINT(modernize-use-nullptr): a fault of clang 14
};

struct Slot {
  Stream stream;
  Reading reading;
  std::optional<std::uint32_t> label;
  Scaled width;
  Scaled height;
  Scaled left;
  // But for its `left`.
  Window window;
  int first_board;
  int period;

  auto operator<=>(const Slot&) const = default;  // NOLINT(modernize-use-nullptr): a fault of clang 14
};

// One run cannot tell a board's own width from that of a fixed array, so there are several.
std::vector<Slot> slots_of(const Series& series, GridSize size);

// Whether the pile has the slot's boards, whichever of their fields it reads.
bool has_boards_of(const Pile& pile, const Slot& slot, GridSize size);

// Null if the run printed no such boards.
const Pile* pile_in(Study& study, const Slot& slot);

}  // namespace banrye::align
