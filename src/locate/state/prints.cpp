#include "locate/state/prints.hpp"

#include <algorithm>

#include "core/strings.hpp"

namespace banrye::locate::state {
namespace {

constexpr int most_prints_in_a_step = 4;
constexpr std::size_t most_printed_bytes = 8 << 20;

// A printed line in the log's notation: brackets of any kind make lists, and field names are dropped.
std::string as_logged(std::string_view line) {
  std::string text;
  for (std::size_t at = 0; at < line.size();) {
    const std::size_t start = at++;
    const char first = line[start];
    if (is_word_byte(first) || (first == '-' && at < line.size() && is_digit(line[at]))) {
      while (at < line.size() && is_word_byte(line[at])) ++at;
      const std::string_view word = line.substr(start, at - start);
      if (parse_integer(word)) text.append(word).append(",");
      if (is_among(word, "true True false False")) text += word.size() == 4 ? "1," : "0,";
      if (is_among(word, "null None nil undefined")) text += "_,";
    } else if (contains("([{", {&first, 1})) {
      text += '[';
    } else if (contains(")]}", {&first, 1})) {
      text += "],";
    } else if (first == '.') {
      text += "_,";
    }
  }
  return text;
}

// One character to a cell, as in "0120" or "#..#".
std::string as_characters(std::string_view word) {
  std::string text = "[";
  for (const char letter : word)
    text.append(std::to_string(is_digit(letter) ? letter - '0' : static_cast<unsigned char>(letter)))
        .append(",");
  return text + "]";
}

// The line as one list. A cell such as 3/1 or 3(1) is a list in it.
std::string as_row(std::string_view line, int columns) {
  const std::vector<std::string_view> words = words_of(line);
  const bool has_brackets = line.find_first_of(",[({") != std::string_view::npos;
  if (words.size() == 1 && !has_brackets && columns > 1) return as_characters(words.front());
  std::string text = "[";
  if (std::ssize(words) >= columns && !contains(line, ", ") && !line.starts_with('[')) {
    for (const std::string_view word : words) {
      const std::string cell =
          word.size() == 1 && word != "." ? as_characters(word).substr(1) : as_logged(word) + "]";
      text += std::count(cell.begin(), cell.end(), ',') > 1 ? "[" + cell : cell.substr(0, cell.size() - 1);
    }
    return text + "]";
  }
  const std::string items = as_logged(line);
  return items.starts_with('[') && parse_value(text + items).items.size() == 1 ? items : text + items + "]";
}

std::vector<std::string> printed_boards(std::string_view prints, int rows, int columns) {
  std::vector<std::string> boards;
  std::vector<std::string> block;
  const auto end_block = [&] {
    // Boards that follow each other with no line between them must be free of padding.
    const bool is_several =
        std::ssize(block) % rows == 0 && std::ssize(parse_value(block.front()).items) == columns;
    const std::size_t height = is_several ? rows : block.size();
    for (std::size_t row = 0; row < block.size() && std::ssize(block) >= rows; ++row) {
      if (row % height == 0) boards.emplace_back("[");
      boards.back() += block[row];
    }
    block.clear();
  };
  for (prints = prints.substr(0, most_printed_bytes); !prints.empty();) {
    const std::string row = as_row(trimmed(take_line(prints)), columns);
    const Logged value = parse_value(row);
    const bool is_whole_board = std::ssize(value.items) >= rows &&
                                std::ssize(value.items.front().items) >= columns && row.starts_with("[[") &&
                                block.empty() && (rows > 3 || columns > 3);
    const bool is_row = !is_whole_board && std::ssize(value.items) >= columns;
    if (!is_row && !block.empty()) end_block();
    if (is_whole_board || (is_row && rows == 1)) {
      boards.push_back(row);
    } else if (is_row) {
      block.push_back(row);
    }
  }
  if (!block.empty()) end_block();
  return boards;
}

}  // namespace

Recording recording_of_prints(std::string_view output, std::string_view errors, int rows, int columns) {
  std::string log;
  int tick = 0;
  int first_site = 0;
  for (const std::string_view prints : {output, errors}) {
    for (int index = 0; const std::string& board : printed_boards(prints, rows, columns)) {
      log.append("\1v . ").append(board).append("\n");
      for (int period = 1; period <= most_prints_in_a_step; ++period) {
        const int site = first_site + period * most_prints_in_a_step + index % period;
        log.append("\1@ ").append(std::to_string(site)).append(" ").append(std::to_string(tick)).append("\n");
      }
      ++index;
      ++tick;
    }
    first_site += 2 * most_prints_in_a_step * most_prints_in_a_step;
  }
  return Recording(log);
}

}  // namespace banrye::locate::state
