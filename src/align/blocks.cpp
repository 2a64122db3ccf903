#include "align/blocks.hpp"

#include <algorithm>
#include <array>

namespace banrye::align {
namespace {

using Kind = Token::Kind;
using Row = std::vector<Cell>;

constexpr std::size_t most_blocks = 200'000;
constexpr int deepest_board = 2;

std::uint32_t mixed(std::uint32_t hash, std::uint32_t more) { return hash * 1'000'003U + more; }

class BlockFinder {
 public:
  BlockFinder(std::span<const Token> tokens, GridSize board) : tokens_(tokens), board_(board) {}

  std::vector<Block> run(int at) {
    while (at < std::ssize(tokens_) && blocks_.size() < most_blocks) at = read_line(at);
    for (Growing& growing : growing_) {
      growing.block.open_ended = blank_lines_ <= growing.blank_lines;
      finish(growing.block);
    }
    if (!has_glue_)
      std::erase_if(blocks_, [](const Block& block) { return block.reading == Reading::glued; });
    return std::move(blocks_);
  }

 private:
  struct Growing {
    Block block;
    std::uint32_t words = 0;
    int blank_lines = 0;  // between its rows
  };

  bool is_bracket(Cell cell) const { return tokens_[cell.first].kind == Kind::open; }

  // Appends the item that starts at `at`, if one does, and returns where the next may start.
  int read_item(int at, Row& items) const {
    const Token& token = tokens_[at];
    const int last = token.kind == Kind::open ? token.value : at;
    if (token.kind == Kind::open || token.kind == Kind::value) items.push_back({at, last});
    return last + 1;
  }

  Row inside(Cell bracket) const {
    Row items;
    for (int at = bracket.first + 1; at < bracket.last;) at = read_item(at, items);
    return glued(items);
  }

  // A bracket carries its line on to where it closes.
  int read_line(int at) {
    Row items;
    std::uint32_t words = 0;
    std::uint32_t plain_words = 0;
    for (; tokens_[at].kind != Kind::line_end; at = read_item(at, items)) {
      if (tokens_[at].kind != Kind::word) continue;
      words = mixed(words, tokens_[at].value);
      if (tokens_[at + 1].kind != Kind::open) plain_words = mixed(plain_words, tokens_[at].value);
    }
    if (items.empty() && words == 0) {
      ++blank_lines_;
      return at + 1;
    }
    // In a row such as "Shark [size=3] null", the words belong to the cells and differ from row to row.
    if (std::ssize(items) >= board_.columns) words = plain_words;
    const Row rows = opened(items);
    add_row(Reading::items, items, words);
    const Row joined = glued(items);
    has_glue_ = has_glue_ || (joined.size() < items.size() && std::ssize(joined) >= board_.columns);
    add_row(Reading::glued, joined, words);
    add_row(Reading::opened, rows, words);
    add_reshaped(rows.empty() ? items : rows, words);
    const std::size_t blocks_before = blocks_.size();
    for (const Cell item : items) add_nested(item, words, 0);
    const bool banner = std::ssize(items) < board_.columns && std::ssize(rows) < board_.columns;
    if (words != 0 && banner && blocks_.size() == blocks_before) label_ = words;
    blank_lines_ = 0;
    return at + 1;
  }

  Row glued(const Row& items) const {
    Row cells;
    for (const Cell item : items) {
      const bool joins =
          !cells.empty() &&
          std::ranges::all_of(tokens_.subspan(cells.back().last + 1, item.first - cells.back().last),
                              &Token::glued);
      if (joins) {
        cells.back().last = item.last;
      } else {
        cells.push_back(item);
      }
    }

    return cells;
  }

  // Empty for a line without brackets.
  Row opened(const Row& items) const {
    Row cells;
    if (std::ranges::none_of(items, [&](Cell item) { return is_bracket(item); })) return cells;
    for (const Cell item : items) {
      const Row parts = is_bracket(item) ? inside(item) : Row{item};
      cells.insert(cells.end(), parts.begin(), parts.end());
    }
    return cells;
  }

  void add_row(Reading reading, const Row& row, std::uint32_t words) {
    Growing& growing = growing_[static_cast<int>(reading)];
    Block& block = growing.block;
    const int width = static_cast<int>(row.size());
    const bool alike = width == block.width && words == growing.words;
    // Some programs leave a blank line after every row.
    if (block.height == 1) growing.blank_lines = std::min(blank_lines_, 1);
    if (!alike || blank_lines_ != growing.blank_lines) {
      Block next{.reading = reading, .width = width, .label = mixed(label_, words)};
      if (alike && blank_lines_ < growing.blank_lines && block.height > 0) move_last_row(block, next);
      finish(block);
      growing = {std::move(next), words};
    }
    if (width < board_.columns) return;
    block.cells.insert(block.cells.end(), row.begin(), row.end());
    ++block.height;
  }

  static void move_last_row(Block& from, Block& to) {
    to.cells.assign(from.cells.end() - from.width, from.cells.end());
    to.height = 1;
    from.cells.resize(from.cells.size() - from.width);
    --from.height;
  }

  void add_reshaped(const Row& cells, std::uint32_t words) {
    if (std::ssize(cells) != board_.rows * board_.columns) return;
    blocks_.push_back({Reading::reshaped, board_.columns, board_.rows, mixed(label_, words), cells});
  }

  // Short rows are passed over, for a list may start with `[]` so as to count from 1.
  void add_nested(Cell bracket, std::uint32_t words, int depth) {
    if (!is_bracket(bracket) || bracket.last - bracket.first < board_.rows * board_.columns) return;
    const Row children = inside(bracket);
    Block block{.reading = Reading::nested, .label = mixed(label_, words)};
    for (const Cell child : children) {
      const Row row = is_bracket(child) ? inside(child) : Row{};
      if (std::ssize(row) < board_.columns) continue;
      if (block.height++ > 0 && block.width != std::ssize(row)) return;
      block.width = static_cast<int>(row.size());
      block.cells.insert(block.cells.end(), row.begin(), row.end());
    }
    finish(block);
    if (depth == deepest_board) return;
    for (const Cell child : children) add_nested(child, words, depth + 1);
  }

  void finish(Block& block) {
    if (block.height >= board_.rows && blocks_.size() < most_blocks) blocks_.push_back(std::move(block));
  }

  std::span<const Token> tokens_;
  GridSize board_;
  std::vector<Block> blocks_;
  // For each of the readings that go line by line.
  std::array<Growing, 3> growing_{};
  int blank_lines_ = 0;
  std::uint32_t label_ = 0;
  bool has_glue_ = false;
};

}  // namespace

std::vector<Block> find_blocks(std::span<const Token> tokens, int first_token, GridSize board) {
  return BlockFinder(tokens, board).run(first_token);
}

}  // namespace banrye::align
