// Two grids of strings beside each other, for comparing.
#include <algorithm>

#include "core/strings.hpp"
#include "core/unicode.hpp"
#include "replay/board.hpp"
#include "replay/messages.hpp"
#include "replay/terminal.hpp"

namespace banrye::replay {
namespace {

constexpr int gap = 3;
constexpr int most_rows = 25;
constexpr std::size_t longest_cell = 20;

TextBoard board_of(const std::vector<std::string>& texts, int columns, const std::vector<int>& marks) {
  std::vector<TextCell> cells;
  cells.reserve(texts.size());
  for (const std::string& text : texts)
    cells.push_back({replaced(replaced(printable(clipped(text, longest_cell)), "\n", " "), "\t", " ")});
  for (const int cell : marks) cells.at(cell).highlight = Highlight::current;
  return {numbered(static_cast<int>(texts.size()) / columns), numbered(columns), std::move(cells)};
}

// Grows from the centre, on both sides in turn, while `fits` allows.
Band around(int centre, int count, const std::function<bool(Band)>& fits) {
  Band band{centre, centre + 1};
  for (int length = 0; length < band.end - band.first;) {
    length = band.end - band.first;
    if (band.first > 0 && fits({band.first - 1, band.end})) --band.first;
    if (band.end < count && fits({band.first, band.end + 1})) ++band.end;
  }
  return band;
}

}  // namespace

std::string side_by_side(const std::vector<std::string>& expected, const std::vector<std::string>& actual,
                         int columns, const std::vector<int>& marks, const Display& screen) {
  const int rows = static_cast<int>(expected.size()) / columns;
  const TextBoard left_board = board_of(expected, columns, marks);
  const TextBoard right_board = board_of(actual, columns, marks);
  const std::string left_label = "  " + messages::right_board().in(screen.locale);
  const std::string right_label = "  " + messages::own_board().in(screen.locale);
  const auto right_start = [&](Band band) {
    return std::max(left_board.width_of(band), display_width(left_label)) + gap;
  };

  const Band down =
      around(marks.front() / columns, rows, [](Band band) { return band.end - band.first <= most_rows; });
  const Band across = around(marks.front() % columns, columns, [&](Band band) {
    return right_start(band) + right_board.width_of(band) <= screen.width;
  });

  std::string text;
  append_line(text,
              inked(padded_right(left_label, right_start(across)) + right_label, ink::bold, screen.colour));
  const auto left_lines = left_board.lines(down, across, screen.colour);
  const auto right_lines = right_board.lines(down, across, screen.colour);
  const std::string between(right_start(across) - left_board.width_of(across), ' ');
  for (std::size_t line = 0; line < left_lines.size(); ++line) {
    append_line(text, left_lines[line] + between + right_lines[line]);
  }
  if (down.end - down.first < rows || across.end - across.first < columns) {
    const Text excerpt = messages::excerpt(down.first + 1, down.end, across.first + 1, across.end);
    append_line(text, "  " + excerpt.in(screen.locale));
  }
  return text;
}

}  // namespace banrye::replay
