#include "align/spacing.hpp"

#include <algorithm>
#include <vector>

#include "core/strings.hpp"

namespace banrye::align {
namespace {

constexpr std::size_t widest_column = 5;

bool is_right_aligned_number(std::string_view field) {
  field.remove_prefix(std::min(field.find_first_not_of(' '), field.size()));
  if (field.starts_with('-')) field.remove_prefix(1);
  return !field.empty() && field.find_first_not_of("0123456789") == field.npos &&
         (field.size() == 1 || field.front() != '0');
}

// 0 unless the line is a row of numbers in columns of one width.
std::size_t column_width(std::string_view line, int columns) {
  const std::size_t width = line.size() / columns;
  if (line.size() % columns != 0 || width < 2 || width > widest_column) return 0;
  for (std::size_t at = 0; at < line.size(); at += width) {
    if (!is_right_aligned_number(line.substr(at, width))) return 0;
  }
  return width;
}

void append_rows(std::string& text, const std::vector<std::string_view>& rows, std::size_t width) {
  for (const std::string_view row : rows) {
    for (std::size_t at = 0; at < row.size(); at += width) text.append(row.substr(at, width)).append(" ");
    text += '\n';
  }
}

}  // namespace

std::string with_spaced_digits(std::string_view text, GridSize board) {
  std::string spaced;
  int rows_in_a_run = 0;
  bool found = false;
  for (std::size_t end = 0; (end = text.find('\n')) != text.npos; text.remove_prefix(end + 1)) {
    const std::string_view row = trimmed(text.substr(0, end));
    const bool packed = std::ssize(row) >= board.columns && std::ssize(row) <= board.columns + 2 &&
                        row.find_first_not_of("0123456789.") == row.npos;
    rows_in_a_run = packed ? rows_in_a_run + 1 : 0;
    found = found || rows_in_a_run >= board.rows;
    if (packed) {
      for (const char c : row) spaced.append({c, ' '});
    }
    if (packed || !spaced.ends_with("\n\n")) spaced += '\n';
  }
  return found ? spaced : std::string();
}

std::string with_spaced_columns(std::string_view text, GridSize board) {
  std::string spaced;
  std::vector<std::string_view> run;
  std::size_t run_width = 0;
  const auto end_run = [&] {
    append_rows(spaced, run, std::ssize(run) >= board.rows ? run_width : run_width * board.columns);
    run.clear();
  };
  for (std::size_t end = 0; (end = text.find('\n')) != text.npos; text.remove_prefix(end + 1)) {
    const std::string_view line = trimmed_right(text.substr(0, end));
    const std::size_t width = column_width(line, board.columns);
    if (width != run_width) end_run();
    run_width = width;
    if (width > 0) {
      run.push_back(line);
    } else {
      spaced.append(text.substr(0, end + 1));
    }
  }
  end_run();
  return spaced;
}

}  // namespace banrye::align
