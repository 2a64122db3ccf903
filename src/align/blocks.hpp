// Finds the rectangles of cells in printed text. `[1, 3]` may be a cell or a row, so the text is read in
// several ways, and it is left to the comparison to tell which makes sense.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "align/tokens.hpp"

namespace banrye::align {

struct GridSize {
  int rows;
  int columns;
};

// A run of tokens, `last` included: one value, or several fields.
struct Cell {
  std::int32_t first;
  std::int32_t last;
};

enum class Reading {
  items,     // a line is a row, and each value or bracket on it is a cell
  glued,     // the same, but items with no space between them are one cell: 1:3 0:0
  opened,    // a line's brackets are rows, side by side
  nested,    // one bracket holds the whole board
  reshaped,  // one line holds all the cells
};

// At least as large as the board. It may hold several boards, and padding.
struct Block {
  Reading reading;
  int width = 0;
  int height = 0;
  // Stands for the words on its lines and on the last line of words before it, without their numbers.
  std::uint32_t label = 0;
  std::vector<Cell> cells;
  // The text ends with it, so rows may be missing.
  bool open_ended = false;
};

std::vector<Block> find_blocks(std::span<const Token> tokens, int first_token, GridSize board);

}  // namespace banrye::align
