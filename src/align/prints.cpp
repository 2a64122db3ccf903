#include "align/prints.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "align/spacing.hpp"

namespace banrye::align {
namespace {

constexpr int most_padding = 2;
constexpr int most_fields = 6;
constexpr int longest_cell = 64;
constexpr std::size_t most_piles = 2000;
constexpr std::size_t most_labels = 12;
constexpr std::size_t most_boards = 20'000;
constexpr std::int64_t most_cells_surveyed = 60'000'000;

// Boards may follow each other with no line between them, and the last may have been cut short.
std::set<int> board_heights(const Block& block, GridSize size) {
  const int rows = size.rows;
  std::set<int> heights{block.height};
  if (block.reading == Reading::nested) return heights;
  // Padding at the side comes with as much below; a lower board would divide a cut block by chance.
  const int spare = block.width < 2 * size.columns ? block.width - size.columns : 0;
  for (int height = rows + spare; height <= rows + most_padding; ++height) {
    if (block.height % height == 0 || (height == rows && block.width % size.columns == 0))
      heights.insert(height);
  }
  // An oversize array is square, or has as much to spare both ways.
  for (const int height : {block.width, block.width - size.columns + rows}) {
    if (height >= rows && block.height >= height) heights.insert(height);
  }
  return heights;
}

struct Placement {
  int left;
  int stride;
  int padding;

  auto operator<=>(const Placement&) const = default;  // NOLINT(modernize-use-nullptr): a fault of clang 14
};

// Across a block: one board, several side by side, or one whose cells take several columns. A line may
// open with the number of its row.
std::set<Placement> placements(int width, int columns) {
  std::set<Placement> found;
  for (int left = 0; left <= most_padding && left + columns <= width; ++left) found.insert({left, 1, left});
  for (int margin = 0; margin <= 1; ++margin) {
    for (int count = 2; count <= most_side_by_side; ++count) {
      const int each = (width - margin) / count;
      if ((width - margin) % count != 0 || each < columns) continue;
      for (int i = 0; i < count; ++i) {
        for (int padding = 0; padding <= std::min(1, each - columns); ++padding) {
          found.insert({margin + i * each + padding, 1, padding});
          if (each <= columns + most_padding) found.insert({margin + padding * count + i, count, padding});
        }
      }
    }
  }
  return found;
}

// All the boards, and then those under each label by themselves.
std::vector<std::vector<Board>> by_label(const std::vector<Board>& boards) {
  std::map<std::uint32_t, std::vector<Board>> labelled;
  for (const Board& board : boards) labelled[board.block->label].push_back(board);
  std::vector<std::vector<Board>> lists{boards};
  if (labelled.size() == 1 || labelled.size() > most_labels) return lists;
  for (auto& [label, list] : labelled) lists.push_back(std::move(list));
  return lists;
}

}  // namespace

Prints::Prints(std::string_view stdout_text, std::string_view stderr_text, GridSize size)
    : size_(size), cells_left_(most_cells_surveyed) {
  for (const bool on_stderr : {false, true}) {
    const std::string_view text = on_stderr ? stderr_text : stdout_text;
    add_text(with_spaced_columns(text, size), {on_stderr, false});
    add_text(with_spaced_digits(text, size), {on_stderr, true});
  }
}

void Prints::add_text(std::string_view text, Stream stream) {
  const int first_token = token_count();
  append_tokens(text, tokens_);
  blocks_.push_back(find_blocks(tokens_, first_token, size_));
  std::map<std::tuple<int, Reading, int>, std::vector<const Block*>> shapes;
  for (const Block& block : blocks_.back()) {
    for (const int height : board_heights(block, size_))
      shapes[{block.width, block.reading, height}].push_back(&block);
  }
  for (const auto& [shape, blocks] : shapes) add_piles(blocks, std::get<2>(shape), stream);
}

void Prints::add_piles(const std::vector<const Block*>& blocks, int height, Stream stream) {
  const int width = blocks.front()->width;
  for (const Placement& across : placements(width, size_.columns)) {
    for (int top = 0; top <= std::min(most_padding, height - size_.rows); ++top) {
      if (piles_.size() >= most_piles || cells_left_ < 0) return;
      Pile pile{.window = {top, across.left, across.stride},
                .padding_rows = top,
                .padding_columns = across.padding,
                .snug = width == size_.columns && height == size_.rows,
                .stream = stream,
                .board_height = height};
      const std::vector<Board> boards = boards_of(blocks, height, pile.window);
      cells_left_ -= std::ssize(boards) * size_.rows * size_.columns;
      for (std::vector<Board>& list : by_label(boards)) {
        const int fields = std::clamp(std::ranges::max(list, {}, &Board::fields).fields, 1, most_fields);
        pile.boards = std::move(list);
        for (pile.window.field = 0; pile.window.field < fields; ++pile.window.field) {
          piles_.push_back(pile);
          if (size_.rows != size_.columns) continue;
          piles_.push_back(pile);
          piles_.back().window.transposed = true;
        }
        pile.any_label = false;
      }
    }
  }
}

std::vector<Board> Prints::boards_of(const std::vector<const Block*>& blocks, int height,
                                     const Window& window) const {
  std::vector<Board> boards;
  for (const Block* block : blocks) {
    for (int top = 0; top + height <= block->height && boards.size() < most_boards; top += height) {
      Board board{block, top, 0};
      for (int row = 0; row < size_.rows && board.fields != 1; ++row) {
        for (int column = 0; column < size_.columns; ++column) {
          const int fields = count_fields(cell_at(window, board, row, column));
          if (fields > 0 && (board.fields == 0 || fields < board.fields)) board.fields = fields;
        }
      }
      boards.push_back(board);
    }
  }
  return boards;
}

// 0 for a cell with no positive value, since an empty cell may be written shorter than the others.
int Prints::count_fields(Cell cell) const {
  int count = 0;
  bool filled = false;
  for (int at = cell.first; at <= std::min(cell.last, cell.first + longest_cell); ++at) {
    if (tokens_[at].kind != Token::Kind::value) continue;
    ++count;
    filled = filled || tokens_[at].value > 0;
  }
  return filled ? count : 0;
}

Cell Prints::cell_at(const Window& window, const Board& board, int row, int column) const {
  if (window.transposed) std::swap(row, column);
  const std::size_t line = board.first_row + window.top + row;
  return board.block->cells[line * board.block->width + window.left + column * window.stride];
}

Prints::Found Prints::at(const Window& window, const Board& board, int row, int column) const {
  const Cell cell = cell_at(window, board, row, column);
  if (cell.first == cell.last && window.field == 0) return {tokens_[cell.first].value, cell.first};
  if (count_fields(cell) > board.fields) return {unreadable, cell.first};
  int field = 0;
  bool has_words = false;
  for (int at = cell.first; at <= std::min(cell.last, cell.first + longest_cell); ++at) {
    has_words = has_words || tokens_[at].kind == Token::Kind::word;
    if (tokens_[at].kind == Token::Kind::value && field++ == window.field) return {tokens_[at].value, at};
  }
  // JavaScript shortens what is nested deeply to "[Object]".
  return {field == 0 && has_words ? unreadable : absent, cell.first};
}

}  // namespace banrye::align
