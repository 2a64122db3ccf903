#include "judge/encoding.hpp"

#include <algorithm>
#include <optional>

#include "core/strings.hpp"
#include "core/unicode.hpp"
#include "judge/cp949.hpp"

namespace banrye::judge {
namespace {

constexpr char32_t replacement = U'\uFFFD';

std::string as_utf8(const std::u32string& letters) {
  std::string text;
  for (const char32_t letter : letters) append_utf8(text, letter);
  return text;
}

std::u32string from_utf16(std::string_view bytes, bool big_endian) {
  const auto unit = [&](std::size_t at) -> char32_t {
    if (at + 1 >= bytes.size()) return replacement;
    return static_cast<unsigned char>(bytes[big_endian ? at : at + 1]) << 8 |
           static_cast<unsigned char>(bytes[big_endian ? at + 1 : at]);
  };
  std::u32string letters;
  for (std::size_t at = 0; at < bytes.size(); at += 2) {
    char32_t letter = unit(at);
    if ((letter & 0xFC00) == 0xD800 && (unit(at + 2) & 0xFC00) == 0xDC00) {
      at += 2;
      letter = 0x10000 + ((letter & 0x3FF) << 10 | (unit(at) & 0x3FF));
    }
    letters.push_back(letter >= 0xD800 && letter <= 0xDFFF ? replacement : letter);
  }
  return letters;
}

// Nothing unless it is UTF-16. Without a mark, a source gives that away by starting with ASCII.
std::optional<std::u32string> try_utf16(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return from_utf16(bytes.substr(2), false);
  if (bytes.starts_with("\xFE\xFF")) return from_utf16(bytes.substr(2), true);
  if (bytes.size() < 4 || bytes.size() % 2 != 0 || (bytes[0] == 0) == (bytes[1] == 0)) return std::nullopt;
  return from_utf16(bytes, bytes[0] == 0);
}

char32_t cp949_letter(unsigned char lead, unsigned char trail) {
  using namespace cp949;
  if (lead < first_lead || lead > last_byte || trail < first_trail || trail > last_byte) return 0;
  return table[lead - first_lead][trail - first_trail];
}

std::u32string from_cp949(std::string_view bytes) {
  std::u32string letters;
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    const char32_t pair = at + 1 < bytes.size() ? cp949_letter(bytes[at], bytes[at + 1]) : 0;
    if (pair != 0) {
      letters.push_back(pair);
      ++at;
    } else {
      letters.push_back(is_ascii(bytes[at]) ? bytes[at] : replacement);
    }
  }
  return letters;
}

Decoded decode_letters(std::string_view bytes) {
  if (const auto letters = try_utf16(bytes)) return {as_utf8(*letters), Encoding::utf16};
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  const bool marked = bytes.starts_with(mark);
  if (marked) bytes.remove_prefix(mark.size());
  if (is_utf8(bytes)) return {std::string(bytes), marked ? Encoding::utf8_with_mark : Encoding::utf8};

  const auto damage = [](const std::u32string& letters) {
    return std::count(letters.begin(), letters.end(), replacement);
  };
  const std::u32string korean = from_cp949(bytes);
  if (damage(korean) == 0) return {as_utf8(korean), Encoding::cp949};
  const std::u32string unicode = code_points(bytes);
  return {as_utf8(damage(korean) < damage(unicode) ? korean : unicode), Encoding::unknown};
}

}  // namespace

Decoded decode(std::string_view bytes) {
  Decoded decoded = decode_letters(bytes);
  decoded.text = replaced(replaced(decoded.text, "\r\n", "\n"), "\r", "\n");
  // The end-of-file mark of old Windows editors.
  if (decoded.text.ends_with('\x1A')) decoded.text.pop_back();
  return decoded;
}

}  // namespace banrye::judge
