#include "align/slot.hpp"

#include <algorithm>

namespace banrye::align {
namespace {

// The one that grows most with the board comes first.
std::vector<Scaled> scalings(int length, int side, int most_times) {
  std::vector<Scaled> found;
  for (int times = std::min(length / side, most_times); times >= 0; --times)
    found.push_back({times, length - times * side});
  return found;
}

}  // namespace

std::vector<Slot> slots_of(const Series& series, GridSize size) {
  const Pile& pile = series.lens.pile();
  const Block& block = *pile.boards.front().block;
  const auto label = pile.any_label ? std::nullopt : std::optional(block.label);
  Window window = pile.window;
  window.left = 0;
  std::vector<Slot> slots;
  for (const Scaled width : scalings(block.width, size.columns, most_side_by_side)) {
    for (const Scaled height : scalings(pile.board_height, size.rows, 1)) {
      for (const Scaled left : scalings(pile.window.left, size.columns, std::max(width.times - 1, 0)))
        slots.push_back({pile.stream, block.reading, label, width, height, left, window, series.first_board,
                         series.period});
    }
  }
  return slots;
}

bool has_boards_of(const Pile& pile, const Slot& slot, GridSize size) {
  const Block& block = *pile.boards.front().block;
  if (pile.stream != slot.stream || block.reading != slot.reading ||
      block.width != slot.width.at(size.columns) || pile.board_height != slot.height.at(size.rows) ||
      pile.window.left != slot.left.at(size.columns) || pile.window.top != slot.window.top ||
      pile.window.stride != slot.window.stride)
    return false;
  if (!slot.label) return pile.any_label;
  return std::ranges::all_of(pile.boards,
                             [&](const Board& board) { return board.block->label == slot.label; });
}

const Pile* pile_in(Study& study, const Slot& slot) {
  const GridSize size = study.prints().size();
  if (slot.window.transposed && size.rows != size.columns) return nullptr;
  Window window = slot.window;
  window.left = slot.left.at(size.columns);
  const Pile* found = nullptr;
  for (const Pile& pile : study.prints().piles()) {
    if (std::ssize(pile.boards) <= slot.first_board || !has_boards_of(pile, slot, size)) continue;
    if (pile.window == window) return &pile;
    found = &pile;
  }
  // Boards that are empty all through have no fields, and so no pile for each.
  return found == nullptr ? nullptr : &study.seen_through(*found, window);
}

}  // namespace banrye::align
