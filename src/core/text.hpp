// Everything that banrye says, in Korean and English.
//
// Each folder keeps its catalogue in messages.hpp:
//   inline constexpr Message moved{"Shark {0} moves {1}.", "{0}번 상어가 {1:으로/로} 이동합니다."};
// and `moved(2, up)` is a Text, which is put into words only when the reader's language is known.
// `{0:이/가}` adds the Korean particle that suits the value; `{0:input|inputs}` adds the English noun.
// `{{` and `}}` are braces.
#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace banrye {

enum class Locale { en, ko };

class Text;

class Message {
 public:
  // Does not compile unless both languages use the same values.
  consteval Message(std::string_view en, std::string_view ko) : en_(en), ko_(ko) {
    if (placeholders(en) != placeholders(ko) || en.empty() != ko.empty()) the_two_languages_differ();
  }

  constexpr std::string_view pattern(Locale locale) const { return locale == Locale::ko ? ko_ : en_; }

  constexpr bool empty() const { return en_.empty(); }

  template <class... Values>
  Text operator()(Values&&... values) const;

 private:
  static void the_two_languages_differ();

  static consteval unsigned placeholders(std::string_view pattern) {
    unsigned used = 0;
    for (std::size_t i = 0; i + 1 < pattern.size(); ++i) {
      if (pattern[i] == '{' && pattern[++i] != '{') used |= 1U << (pattern[i] - '0');
    }
    return used;
  }

  std::string_view en_;
  std::string_view ko_;
};

// Named, because clang 14 leaves a consteval call in a member's initialiser to run time.
inline constexpr Message no_message{"", ""};

// A message with its values, or a number or string that reads the same in every language.
class Text {
 public:
  Text();
  // These convert implicitly so that any of them can be a message's value.
  Text(const Message& message);
  Text(std::string verbatim);
  Text(std::string_view verbatim);
  Text(const char* verbatim);
  template <std::integral Number>
  Text(Number number) : Text(std::to_string(number)) {}
  Text(const Message& message, std::vector<Text> values);
  Text(const Message& message, std::initializer_list<Text> values);

  // Defined out of line, which keeps the many files that build a Text quick to compile.
  Text(const Text&);
  Text(Text&&) noexcept;
  Text& operator=(const Text&);
  Text& operator=(Text&&) noexcept;
  ~Text();

  std::string in(Locale locale) const;
  bool empty() const { return message_.empty() && verbatim_.empty(); }

  // The parts, for writers that store a pattern once. A verbatim text has an empty pattern.
  std::string_view pattern(Locale locale) const { return message_.pattern(locale); }
  const std::vector<Text>& values() const { return values_; }

 private:
  Message message_ = no_message;
  std::vector<Text> values_;
  std::string verbatim_;
};

template <class... Values>
Text Message::operator()(Values&&... values) const {
  return Text(*this, std::initializer_list<Text>{Text(std::forward<Values>(values))...});
}

// The parts one after another, with the separator between them.
Text joined(const std::vector<Text>& parts, const Text& separator = ", ");

// 1234567 as "1,234,567".
std::string with_commas(std::int64_t number);

// A number with this many digits after the point.
std::string with_decimals(double number, int digits);
// In lower-case hexadecimal, with zeros in front up to this many digits.
std::string in_hex(std::uint64_t number, int digits);

}  // namespace banrye
