// UTF-8 text from users: measuring it, and making it safe to show.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace banrye {

// A byte that is not part of valid UTF-8 becomes U+FFFD.
std::u32string code_points(std::string_view text);
void append_utf8(std::string& text, char32_t code_point);

// Joins decomposed Hangul and the like (NFC). Text that is not UTF-8 comes back unchanged.
std::string composed(std::string_view text);

// Columns on a terminal, where a Hangul syllable takes two.
int display_width(std::string_view text);
std::string padded_right(std::string_view text, int width);
std::string padded_left(std::string_view text, int width);
// Broken between words, and at its own newlines. There is always a line, and a word is never split.
std::vector<std::string> wrapped(std::string_view text, int width);

// Spells out whatever a terminal would act on (escapes, direction overrides, stray bytes) as \x1b or
// \u202e. Tabs and newlines stay.
std::string printable(std::string_view text);

// At most this many code points, with "…" where more were cut.
std::string clipped(std::string_view text, std::size_t most);

}  // namespace banrye
