// Small operations on ASCII-delimited text. The views point into the argument.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace banrye {

inline constexpr std::string_view whitespace = " \t\r\n\f\v";

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_ascii_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
constexpr bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }
// What names are made of. Every character beyond ASCII counts.
constexpr bool is_word_byte(char c) { return is_ascii_letter(c) || is_digit(c) || c == '_' || !is_ascii(c); }

constexpr bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts);
// Whether `word` is in a list of words that has one space between each two.
bool is_among(std::string_view word, std::string_view list);

std::string_view trimmed(std::string_view text);
std::string_view trimmed_right(std::string_view text);

// What follows the first `mark`; empty without one.
std::string_view after(std::string_view text, std::string_view mark);
// What precedes the first `mark`; all of the text without one.
std::string_view before(std::string_view text, std::string_view mark);

// These remove what they return from `text`. A word is empty only at the end.
std::string_view take_line(std::string_view& text);
std::string_view take_word(std::string_view& text);

// The number that the text starts with; 0 if it starts otherwise or the number is too large.
int leading_number(std::string_view text);

std::string lowercase(std::string_view text);
std::string replaced(std::string_view text, std::string_view from, std::string_view to);

// Every piece between separators, empty ones too.
std::vector<std::string_view> split(std::string_view text, char separator);

// Without their line ends, LF or CRLF. A final newline starts no further line.
std::vector<std::string_view> lines_of(std::string_view text);

// The runs of characters that are not white space.
std::vector<std::string_view> words_of(std::string_view text);

// The whole text as a decimal number that fits 64 bits, or nothing.
std::optional<std::int64_t> parse_integer(std::string_view text);

}  // namespace banrye
