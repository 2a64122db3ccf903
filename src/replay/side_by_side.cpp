// Two grids of strings beside each other, for comparing.
#include <algorithm>

#include "core/unicode.hpp"
#include "replay/board.hpp"
#include "replay/messages.hpp"
#include "replay/terminal.hpp"

namespace banrye::replay {
namespace {

constexpr int gap = 3;
constexpr int most_rows = 25;
constexpr std::size_t longest_cell = 20;

std::string on_one_line(std::string_view text) {
  std::string line = printable(text);
  std::replace_if(
      line.begin(), line.end(), [](char c) { return c == '\n' || c == '\t'; }, ' ');
  return line;
}

Board board_of(const LabelledGrid& grid, int rows, int columns, const std::vector<Place>& marks) {
  std::vector<Cell> cells(rows * columns);
  for (std::size_t row = 0; row < grid.rows.size(); ++row) {
    for (std::size_t column = 0; column < grid.rows[row].size(); ++column) {
      cells[row * columns + column].text = on_one_line(clipped(grid.rows[row][column], longest_cell));
    }
  }
  for (const auto [row, column] : marks) {
    if (row < 0 || row >= rows || column < 0 || column >= columns) continue;
    cells[row * columns + column].highlight = Highlight::current;
  }
  return {numbered(rows), numbered(columns), std::move(cells)};
}

// Grows from the centre, on both sides in turn, while `fits` allows.
Span around(int centre, int count, const std::function<bool(Span)>& fits) {
  const int first = std::clamp(centre, 0, count - 1);
  Span span{first, first + 1};
  for (int length = 0; length < span.end - span.first;) {
    length = span.end - span.first;
    if (span.first > 0 && fits({span.first - 1, span.end})) --span.first;
    if (span.end < count && fits({span.first, span.end + 1})) ++span.end;
  }
  return span;
}

}  // namespace

std::string side_by_side(const LabelledGrid& left, const LabelledGrid& right, const std::vector<Place>& marks,
                         const Style& style) {
  const int rows = std::max({std::size_t{1}, left.rows.size(), right.rows.size()});
  int columns = 1;
  for (const auto* grid : {&left, &right}) {
    for (const auto& row : grid->rows) columns = std::max<int>(columns, row.size());
  }
  const Board left_board = board_of(left, rows, columns, marks);
  const Board right_board = board_of(right, rows, columns, marks);
  const std::string left_label = "  " + on_one_line(left.label.in(style.locale));
  const std::string right_label = "  " + on_one_line(right.label.in(style.locale));
  const auto right_start = [&](Span span) {
    return std::max(left_board.width_of(span), display_width(left_label)) + gap;
  };

  const Place centre = marks.empty() ? Place{0, 0} : marks.front();
  const Span down = around(centre.row, rows, [](Span span) { return span.end - span.first <= most_rows; });
  const Span across = around(centre.column, columns, [&](Span span) {
    return right_start(span) + right_board.width_of(span) <= style.width;
  });

  std::string text;
  append_line(text,
              inked(padded_right(left_label, right_start(across)) + right_label, ink::bold, style.colour));
  const auto left_lines = left_board.lines(down, across, style.colour);
  const auto right_lines = right_board.lines(down, across, style.colour);
  const std::string between(right_start(across) - left_board.width_of(across), ' ');
  for (std::size_t line = 0; line < left_lines.size(); ++line) {
    append_line(text, left_lines[line] + between + right_lines[line]);
  }
  if (down.end - down.first < rows || across.end - across.first < columns) {
    const Text excerpt = messages::excerpt(down.first + 1, down.end, across.first + 1, across.end);
    append_line(text, "  " + excerpt.in(style.locale));
  }
  return text;
}

}  // namespace banrye::replay
