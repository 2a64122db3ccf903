#include "core/unicode.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "core/strings.hpp"
#include "core/text.hpp"

namespace banrye {
namespace {

constexpr char32_t replacement = 0xFFFD;

struct Letter {
  char32_t code_point;
  std::string_view bytes;
  bool valid;
};

Letter take_letter(std::string_view& text) {
  utf8proc_int32_t code_point = 0;
  const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                     static_cast<utf8proc_ssize_t>(text.size()), &code_point);
  const bool valid = size > 0;
  const Letter letter{valid ? static_cast<char32_t>(code_point) : replacement,
                      text.substr(0, valid ? size : 1), valid};
  text.remove_prefix(letter.bytes.size());
  return letter;
}

bool steers_a_terminal(char32_t c) {
  if (c == '\n' || c == '\t') return false;
  const bool control = c < 0x20 || (c >= 0x7F && c < 0xA0);
  const bool direction = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
  return control || direction;
}

std::string padding(std::string_view text, int width) {
  std::string spaces(std::max(0, width - display_width(text)), ' ');
  return spaces;
}

}  // namespace

std::u32string code_points(std::string_view text) {
  std::u32string result;
  while (!text.empty()) result += take_letter(text).code_point;
  return result;
}

void append_utf8(std::string& text, char32_t code_point) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto wide = static_cast<utf8proc_int32_t>(code_point);
  const auto size = utf8proc_encode_char(utf8proc_codepoint_valid(wide) ? wide : replacement, bytes.data());
  text.append(reinterpret_cast<const char*>(bytes.data()), size);
}

std::string composed(std::string_view text) {
  utf8proc_uint8_t* mapped = nullptr;
  const auto size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                 static_cast<utf8proc_ssize_t>(text.size()), &mapped,
                                 static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE));
  if (size < 0) return std::string(text);
  std::string result(reinterpret_cast<const char*>(mapped), size);
  std::free(mapped);
  return result;
}

int display_width(std::string_view text) {
  int width = 0;
  while (!text.empty()) width += utf8proc_charwidth(static_cast<int>(take_letter(text).code_point));
  return width;
}

std::string padded_right(std::string_view text, int width) {
  return std::string(text) + padding(text, width);
}

std::string padded_left(std::string_view text, int width) { return padding(text, width) + std::string(text); }

std::vector<std::string> wrapped(std::string_view text, int width) {
  std::vector<std::string> lines;
  for (const auto paragraph : split(text, '\n')) {
    int used = -1;
    lines.emplace_back();
    for (const auto word : split(paragraph, ' ')) {
      const int needed = 1 + display_width(word);
      if (used > 0 && used + needed > width) {
        lines.emplace_back();
        used = -1;
      }
      lines.back().append(used < 0 ? "" : " ").append(word);
      used += needed;
    }
  }
  return lines;
}

std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const Letter letter = take_letter(text);
    if (!letter.valid) {
      result += "\\x" + in_hex(static_cast<unsigned char>(letter.bytes[0]), 2);
    } else if (steers_a_terminal(letter.code_point)) {
      result += letter.code_point < 0x80 ? "\\x" + in_hex(letter.code_point, 2)
                                         : "\\u" + in_hex(letter.code_point, 4);
    } else {
      result += letter.bytes;
    }
  }
  return result;
}

std::string clipped(std::string_view text, std::size_t most) {
  std::string_view rest = text;
  for (std::size_t taken = 0; taken < most && !rest.empty(); ++taken) take_letter(rest);
  return std::string(text.substr(0, text.size() - rest.size())) + (rest.empty() ? "" : "…");
}

}  // namespace banrye
