#include "core/text.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

#include <algorithm>

#include "core/unicode.hpp"

namespace banrye {
namespace {

enum class Ending { vowel, rieul, consonant };

// How a Korean reader ends the word: digits and Latin letters are read by their Korean names.
Ending ending_of(std::string_view word) {
  constexpr char32_t first_syllable = U'가';
  constexpr char32_t last_syllable = U'힣';
  constexpr int finals = 28;
  constexpr int final_rieul = 8;
  const std::u32string letters = code_points(word);
  for (auto letter = letters.rbegin(); letter != letters.rend(); ++letter) {
    const char32_t c = *letter;
    if (c >= first_syllable && c <= last_syllable) {
      const auto last = (c - first_syllable) % finals;
      if (last == 0) return Ending::vowel;
      return last == final_rieul ? Ending::rieul : Ending::consonant;
    }
    const auto among = [c](std::u32string_view set) { return set.find(c) != std::u32string_view::npos; };
    if (among(U"178lLR")) return Ending::rieul;
    if (among(U"036mMnN")) return Ending::consonant;
    if (among(U"2459") || (c >= U'a' && c <= U'z') || (c >= U'A' && c <= U'Z')) return Ending::vowel;
  }
  return Ending::vowel;
}

std::string inflected(const std::string& word, std::string_view forms) {
  if (const auto bar = forms.find('|'); bar != std::string_view::npos) {
    return word + " " + std::string(word == "1" ? forms.substr(0, bar) : forms.substr(bar + 1));
  }
  const auto slash = forms.find('/');
  if (slash == std::string_view::npos) return word;
  const Ending ending = ending_of(word);
  const bool as_vowel = ending == Ending::vowel || (ending == Ending::rieul && forms.starts_with("으"));
  return word + std::string(as_vowel ? forms.substr(slash + 1) : forms.substr(0, slash));
}

struct Word {
  std::string text;
};

}  // namespace
}  // namespace banrye

template <>
struct fmt::formatter<banrye::Word> {
  std::string_view forms;

  auto parse(format_parse_context& context) {
    const auto* end = std::find(context.begin(), context.end(), '}');
    forms = std::string_view(context.begin(), end);
    return end;
  }

  auto format(const banrye::Word& word, format_context& context) const {
    const std::string text = banrye::inflected(word.text, forms);
    return std::copy(text.begin(), text.end(), context.out());
  }
};

namespace banrye {

Text::Text() = default;
Text::Text(const Message& message) : message_(message) {}
Text::Text(std::string verbatim) : verbatim_(std::move(verbatim)) {}
Text::Text(std::string_view verbatim) : verbatim_(verbatim) {}
Text::Text(const char* verbatim) : verbatim_(verbatim) {}
Text::Text(const Message& message, std::vector<Text> values)
    : message_(message), values_(std::move(values)) {}
Text::Text(const Message& message, std::initializer_list<Text> values) : message_(message), values_(values) {}
Text::Text(const Text&) = default;
Text::Text(Text&&) noexcept = default;
Text& Text::operator=(const Text&) = default;
Text& Text::operator=(Text&&) noexcept = default;
Text::~Text() = default;

std::string Text::in(Locale locale) const {
  if (pattern(locale).empty()) return verbatim_;
  fmt::dynamic_format_arg_store<fmt::format_context> words;
  for (const auto& value : values_) words.push_back(Word{value.in(locale)});
  return fmt::vformat(pattern(locale), words);
}

namespace {

// Halving keeps the nesting shallow for long lists.
Text joined_range(const Text* first, std::size_t count, const Text& separator) {
  static constexpr Message between{"{0}{1}{2}", "{0}{1}{2}"};
  if (count == 1) return *first;
  const std::size_t half = count / 2;
  std::vector<Text> values;
  values.push_back(joined_range(first, half, separator));
  values.push_back(separator);
  values.push_back(joined_range(first + half, count - half, separator));
  return {between, std::move(values)};
}

}  // namespace

Text joined(const std::vector<Text>& parts, const Text& separator) {
  return parts.empty() ? Text() : joined_range(parts.data(), parts.size(), separator);
}

std::string with_commas(std::int64_t number) {
  std::string digits = std::to_string(number);
  const int first = number < 0 ? 1 : 0;
  for (int at = static_cast<int>(digits.size()) - 3; at > first; at -= 3) digits.insert(at, ",");
  return digits;
}

std::string with_decimals(double number, int digits) { return fmt::format("{:.{}f}", number, digits); }

std::string in_hex(std::uint64_t number, int digits) { return fmt::format("{:0{}x}", number, digits); }

}  // namespace banrye
