// Cells of text, laid out in aligned columns for a terminal.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/trace.hpp"

namespace banrye::replay {

// Each is the parameter of a terminal's escape sequence.
namespace ink {
inline constexpr std::string_view bold = "1";
inline constexpr std::string_view faint = "2";
inline constexpr std::string_view reversed = "1;7";
inline constexpr std::string_view event = "1;33";
}  // namespace ink

std::string inked(std::string_view text, std::string_view ink, bool colour);

struct TextCell {
  std::string text;
  std::string_view ink;
  Highlight highlight = Highlight::none;
};

// The cell at the right of `width` columns, with one more on each side for its highlight's brackets.
std::string drawn(const TextCell& cell, int width, bool colour);

// From `first` up to, but not including, `end`.
struct Band {
  int first;
  int end;
};

class TextBoard {
 public:
  // The cells are in reading order. A board without row labels has one row.
  TextBoard(std::vector<std::string> row_labels, std::vector<std::string> column_labels,
            std::vector<TextCell> cells);

  // Gives every column the width of the widest, as suits a square board, unless that is very wide.
  void make_even();
  // Keeps the brackets of neighbouring cells apart.
  void widen();

  // As many columns from `first` on as fit, and at least one.
  Band columns_fitting(int first, int width) const;
  int width_of(Band columns) const;
  // The line of column labels, then a line for each row, all equally wide.
  std::vector<std::string> lines(Band rows, Band columns, bool colour) const;
  // Every cell, in bands of columns that fit.
  std::string in_bands(int width, bool colour) const;

 private:
  std::vector<std::string> row_labels_;
  std::vector<std::string> column_labels_;
  std::vector<TextCell> cells_;
  std::vector<int> widths_;
  int margin_ = 0;
};

// "1", "2"... up to `count`.
std::vector<std::string> numbered(int count);

// Adds the line without its trailing spaces, and a newline.
void append_line(std::string& text, std::string_view line);

}  // namespace banrye::replay
