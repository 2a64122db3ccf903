// Every way in which a program's output can be cut into boards of the right size.
#pragma once

#include <string_view>
#include <vector>

#include "align/blocks.hpp"

namespace banrye::align {

inline constexpr int most_side_by_side = 4;

// Where a board lies in a block.
struct Window {
  int top = 0;
  int left = 0;
  // Above 1 where each cell's fields are printed as so many columns.
  int stride = 1;
  // Which of a cell's values, from 0.
  int field = 0;
  bool transposed = false;

  auto operator<=>(const Window&) const = default;  // NOLINT(modernize-use-nullptr): a fault of clang 14
};

// One board's worth of a block.
struct Board {
  const Block* block;
  int first_row;
  // The values in a cell that holds one thing; a cell with more holds several. 0 if all are empty.
  int fields;
};

struct Stream {
  bool on_stderr = false;
  // Its rows are read as one character a cell.
  bool packed = false;

  auto operator<=>(const Stream&) const = default;  // NOLINT(modernize-use-nullptr): a fault of clang 14
};

// The boards of one shape, in the order in which they were printed.
struct Pile {
  Window window;
  // Rows above the board and columns to its left that belong to no board.
  int padding_rows = 0;
  int padding_columns = 0;
  // The block is no larger than the board.
  bool snug = false;
  Stream stream;
  int board_height = 0;
  // False where it is only the boards of its shape that have one label.
  bool any_label = true;
  std::vector<Board> boards;
};

class Prints {
 public:
  Prints(std::string_view stdout_text, std::string_view stderr_text, GridSize size);
  Prints(const Prints&) = delete;
  Prints& operator=(const Prints&) = delete;

  GridSize size() const { return size_; }
  const std::vector<Pile>& piles() const { return piles_; }
  int token_count() const { return static_cast<int>(tokens_.size()); }

  struct Found {
    Value value;
    int token;
  };
  Found at(const Window& window, const Board& board, int row, int column) const;

 private:
  void add_text(std::string_view text, Stream stream);
  void add_piles(const std::vector<const Block*>& blocks, int height, Stream stream);
  std::vector<Board> boards_of(const std::vector<const Block*>& blocks, int height,
                               const Window& window) const;
  int count_fields(Cell cell) const;
  Cell cell_at(const Window& window, const Board& board, int row, int column) const;

  GridSize size_;
  std::vector<Token> tokens_;
  std::vector<std::vector<Block>> blocks_;
  std::vector<Pile> piles_;
  std::int64_t cells_left_;
};

}  // namespace banrye::align
