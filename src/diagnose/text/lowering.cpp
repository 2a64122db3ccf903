// The text steps that keep an input's shape and make its values smaller.
#include <algorithm>
#include <map>
#include <set>

#include "core/strings.hpp"
#include "diagnose/text/document.hpp"
#include "diagnose/text/steps.hpp"

namespace banrye::diagnose {
namespace {

using Word = Document::Word;
using Replacement = std::optional<std::string>;
using Chosen = std::function<bool(Word)>;

std::string with_numbers(const Document& document, const Chosen& chosen,
                         const std::function<std::int64_t(std::int64_t)>& change) {
  return document.edited([&](Word word, std::string_view text) -> Replacement {
    const auto value = chosen(word) ? parse_integer(text) : std::nullopt;
    return value ? Replacement(std::to_string(change(*value))) : std::nullopt;
  });
}

std::vector<Word> words_in(const Document& document, const Chosen& chosen) {
  std::vector<Word> words;
  for (std::size_t line = 0; line < document.lines().size(); ++line) {
    for (std::size_t index = 0; index < document.lines()[line].size(); ++index) {
      if (chosen({line, index})) words.push_back({line, index});
    }
  }
  return words;
}

// Numbers up to 0 are often marks, such as walls, so only the positive ones are ranked or capped.
bool flatten(const Document& document, const Chosen& chosen, const Accept& accept) {
  std::map<std::int64_t, std::int64_t> ranks;
  for (const Word word : words_in(document, chosen)) {
    if (const auto value = document.number(word); value > 0) ranks[*value] = 0;
  }
  std::int64_t rank = 0;
  for (auto& entry : ranks) entry.second = ++rank;
  const auto offer = [&](const std::function<std::int64_t(std::int64_t)>& change) {
    return accept(with_numbers(document, chosen, change));
  };
  return offer([](std::int64_t value) { return std::min<std::int64_t>(value, 0); }) ||
         offer([](std::int64_t value) { return std::min<std::int64_t>(value, 1); }) ||
         offer([&](std::int64_t value) { return value > 0 ? ranks[value] : value; }) ||
         offer([](std::int64_t value) { return value - value / 2; });
}

// Toward zero: the smallest values first, and then ever smaller strides, as in a binary search.
std::vector<std::int64_t> simpler_than(std::int64_t value) {
  std::vector<std::int64_t> values;
  const auto add = [&](std::int64_t candidate) {
    const bool nearer =
        value >= 0 ? candidate >= 0 && candidate < value : candidate > value && -candidate >= value;
    if (nearer && std::ranges::count(values, candidate) == 0) values.push_back(candidate);
  };
  for (const std::int64_t small : {0, 1, -1, 2}) add(small);
  if (value / 100 != 0) add(value / 10);
  for (std::int64_t stride = value / 2; stride != 0; stride /= stride / 256 != 0 ? 4 : 2) add(value - stride);
  if (value != 0) add(value > 0 ? value - 1 : value + 1);
  if (value > 2) add(value - 2);
  return values;
}

}  // namespace

void flatten_numbers(std::string_view input, const Accept& accept) {
  constexpr std::size_t record_width = 6;
  constexpr std::size_t most_lines = 60;
  const Document document(input);
  for (auto block : document.blocks()) {
    block.begin = std::max<std::size_t>(block.begin, 1);
    if (block.begin >= block.end) continue;
    const std::size_t width = document.lines()[block.begin].size();
    const auto in_block = [&](Word word) { return block.has(word.line); };
    if (flatten(document, in_block, accept)) return;
    if (block.size() == 1 || width == 1) continue;
    for (std::size_t column = 0; column < width && width <= record_width; ++column) {
      const auto in_column = [&](Word word) { return in_block(word) && word.index == column; };
      if (flatten(document, in_column, accept)) return;
    }
    for (std::size_t line = block.begin;
         line < block.end && width >= record_width && block.size() <= most_lines; ++line) {
      const auto zeroed = [](std::int64_t value) { return std::min<std::int64_t>(value, 0); };
      const auto in_line = [&](Word word) { return word.line == line; };
      if (accept(with_numbers(document, in_line, zeroed))) return;
    }
  }
}

void lower_numbers(std::string_view input, const Accept& accept) {
  const Document document(input);
  const auto every_word = [](Word) { return true; };
  std::map<std::int64_t, int> counts;
  for (const Word word : words_in(document, every_word)) {
    const auto value = document.number(word);
    if (!value) continue;
    ++counts[*value];
    for (const std::int64_t simpler : simpler_than(*value)) {
      const auto this_word = [&](Word other) { return other == word; };
      if (accept(with_numbers(document, this_word, [&](std::int64_t) { return simpler; }))) return;
    }
  }
  // Equal numbers may have to stay equal, and opposite ones opposite.
  for (auto entry = counts.rbegin(); entry != counts.rend() && entry->first > 1; ++entry) {
    const std::int64_t value = entry->first;
    if (entry->second == 1 && !counts.contains(-value)) continue;
    for (const std::int64_t simpler : simpler_than(value)) {
      const auto change = [&](std::int64_t old) {
        return old == value ? simpler : old == -value ? -simpler : old;
      };
      if (accept(with_numbers(document, every_word, change))) return;
    }
  }
}

void lower_letters(std::string_view input, const Accept& accept) {
  constexpr std::size_t most_single_letters = 200;
  const auto first_of_kind = [](char c) {
    return c >= 'a' && c <= 'z' ? 'a' : c >= 'A' && c <= 'Z' ? 'A' : c;
  };
  for (const char letter : std::set<char>(input.begin(), input.end())) {
    for (char earlier = first_of_kind(letter); earlier < letter && earlier < first_of_kind(letter) + 4;
         ++earlier) {
      std::string text(input);
      std::ranges::replace(text, letter, earlier);
      if (accept(std::move(text))) return;
    }
  }
  for (std::size_t at = 0; at < std::min(input.size(), most_single_letters); ++at) {
    std::string text(input);
    text[at] = text[at] == '#' ? '.' : first_of_kind(text[at]);
    if (text[at] != input[at] && accept(std::move(text))) return;
  }
}

}  // namespace banrye::diagnose
