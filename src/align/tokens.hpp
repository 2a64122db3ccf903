// Printed text as values, words and brackets, whichever language printed it.
#pragma once

#include <cstdint>
#include <limits>
#include <string_view>
#include <vector>

namespace banrye::align {

using Value = std::int32_t;

// None, null, "." and the like.
inline constexpr Value absent = std::numeric_limits<Value>::min();
// Something is there, but it cannot be read: it agrees with every value and proves nothing.
inline constexpr Value unreadable = absent + 1;

struct Token {
  enum class Kind : std::uint8_t { value, word, open, close, line_end, ignored };

  Kind kind;
  // No white space lies between this token and the one before.
  bool glued;
  // For a word, its hash. For an opening bracket, the index of the closing one.
  Value value;
};

// Brackets that are never closed are ignored. So is a last line without its end, which may have been cut
// in the middle of a number, and whatever lies past the first few million tokens.
void append_tokens(std::string_view text, std::vector<Token>& tokens);

}  // namespace banrye::align
