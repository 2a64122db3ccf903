#include "replay/board.hpp"

#include <algorithm>
#include <array>

#include "core/unicode.hpp"

namespace banrye::replay {
namespace {

constexpr int indent = 2;
constexpr int brackets = 2;

struct Marking {
  char before;
  char after;
  std::string_view ink;
};

// In the order of Highlight.
constexpr std::array<Marking, 5> markings{{{' ', ' ', ""},
                                           {'[', ']', ink::reversed},
                                           {'(', ')', "36"},
                                           {'*', '*', "1;34"},
                                           {'~', '~', ink::faint}}};

}  // namespace

std::string inked(std::string_view text, std::string_view ink, bool colour) {
  if (!colour || ink.empty()) return std::string(text);
  return std::string("\x1b[").append(ink).append("m").append(text).append("\x1b[0m");
}

std::string drawn(const TextCell& cell, int width, bool colour) {
  const Marking& marking = markings.at(static_cast<std::size_t>(cell.highlight));
  std::string text(std::max(0, width - display_width(cell.text)), ' ');
  if (cell.highlight == Highlight::none) return text + ' ' + inked(cell.text, cell.ink, colour) + ' ';
  return text + inked(marking.before + cell.text + marking.after, marking.ink, colour);
}

TextBoard::TextBoard(std::vector<std::string> row_labels, std::vector<std::string> column_labels,
                     std::vector<TextCell> cells)
    : row_labels_(std::move(row_labels)), column_labels_(std::move(column_labels)), cells_(std::move(cells)) {
  if (row_labels_.empty()) row_labels_.emplace_back();
  for (const auto& label : row_labels_) margin_ = std::max(margin_, indent + display_width(label));
  for (const auto& label : column_labels_) widths_.push_back(display_width(label));
  for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
    int& width = widths_[cell % widths_.size()];
    width = std::max(width, display_width(cells_[cell].text));
  }
}

void TextBoard::make_even() {
  constexpr int widest_even_column = 12;
  const int widest = widths_.empty() ? 0 : *std::ranges::max_element(widths_);
  if (widest <= widest_even_column) widths_.assign(widths_.size(), widest);
}

void TextBoard::widen() {
  for (int& width : widths_) ++width;
}

int TextBoard::width_of(Band columns) const {
  int width = margin_;
  for (int column = columns.first; column < columns.end; ++column) width += widths_[column] + brackets;
  return width;
}

Band TextBoard::columns_fitting(int first, int width) const {
  int end = first + 1;
  for (int used = width_of({first, end}); end < std::ssize(widths_); ++end) {
    used += widths_[end] + brackets;
    if (used > width) break;
  }
  return {first, end};
}

std::vector<std::string> TextBoard::lines(Band rows, Band columns, bool colour) const {
  std::vector<std::string> result{std::string(margin_, ' ')};
  for (int column = columns.first; column < columns.end; ++column) {
    result.back() += drawn({column_labels_[column], ink::faint}, widths_[column], colour);
  }
  for (int row = rows.first; row < rows.end; ++row) {
    result.push_back(inked(padded_left(row_labels_[row], margin_), ink::faint, colour));
    for (int column = columns.first; column < columns.end; ++column) {
      result.back() += drawn(cells_[row * widths_.size() + column], widths_[column], colour);
    }
  }
  return result;
}

std::string TextBoard::in_bands(int width, bool colour) const {
  std::string text;
  for (Band band{0, 0}; band.end < std::ssize(widths_);) {
    if (band.end > 0) text += '\n';
    band = columns_fitting(band.end, width);
    const Band rows{0, static_cast<int>(row_labels_.size())};
    for (const auto& line : lines(rows, band, colour)) append_line(text, line);
  }
  return text;
}

std::vector<std::string> numbered(int count) {
  std::vector<std::string> labels;
  for (int number = 1; number <= count; ++number) labels.push_back(std::to_string(number));
  return labels;
}

void append_line(std::string& text, std::string_view line) {
  text.append(line.substr(0, line.find_last_not_of(' ') + 1)).push_back('\n');
}

}  // namespace banrye::replay
