#include "judge/strings.hpp"

#include <algorithm>
#include <charconv>

namespace banrye::judge {

bool is_among(std::string_view word, std::string_view list) {
  while (!list.empty()) {
    if (before(list, " ") == word) return true;
    list = after(list, " ");
  }
  return false;
}

std::string_view trimmed_right(std::string_view text) {
  return text.substr(0, text.find_last_not_of(whitespace) + 1);
}

std::string_view trimmed(std::string_view text) {
  return trimmed_right(text.substr(std::min(text.find_first_not_of(whitespace), text.size())));
}

std::string_view after(std::string_view text, std::string_view mark) {
  const auto at = text.find(mark);
  return text.substr(at == std::string_view::npos ? text.size() : at + mark.size());
}

std::string_view before(std::string_view text, std::string_view mark) {
  return text.substr(0, text.find(mark));
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = before(text, "\n");
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

std::string_view take_word(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(whitespace), text.size()));
  const std::string_view word = text.substr(0, text.find_first_of(whitespace));
  text.remove_prefix(word.size());
  return word;
}

std::vector<std::string_view> words_of(std::string_view text) {
  std::vector<std::string_view> words;
  for (auto word = take_word(text); !word.empty(); word = take_word(text)) words.push_back(word);
  return words;
}

int leading_number(std::string_view text) {
  int number = 0;
  if (!text.starts_with('-')) std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

std::string lowercase(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
  }
  return lower;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (auto at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

}  // namespace banrye::judge
