// Small operations on ASCII-delimited text. The views point into the argument.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace banrye {

std::string_view trimmed(std::string_view text);

// Every piece between separators, empty ones too.
std::vector<std::string_view> split(std::string_view text, char separator);

// Without their line ends, LF or CRLF. A final newline starts no further line.
std::vector<std::string_view> lines_of(std::string_view text);

// The runs of characters that are not white space.
std::vector<std::string_view> words_of(std::string_view text);

// The whole text as a decimal number that fits 64 bits, or nothing.
std::optional<std::int64_t> parse_integer(std::string_view text);

}  // namespace banrye
