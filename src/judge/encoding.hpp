// Turning the bytes that an editor saved into UTF-8 with \n line ends.
#pragma once

#include <string>
#include <string_view>

namespace banrye::judge {

enum class Encoding { utf8, utf8_with_mark, utf16, cp949, unknown };

struct Decoded {
  std::string text;
  Encoding encoding = Encoding::utf8;
};

// Never fails, and keeps every line on its number. Bytes of an unknown encoding become U+FFFD.
Decoded decode(std::string_view bytes);

}  // namespace banrye::judge
