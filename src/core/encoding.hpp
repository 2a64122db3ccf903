// Turns the bytes that an editor or a shell saved into UTF-8. No other file converts one.
#pragma once

#include <string>
#include <string_view>

#include "core/source.hpp"

namespace banrye {

struct Decoded {
  std::string text;
  // Such as "UTF-8", "UTF-16LE" or "CP949". Empty if none fits: bytes that are not UTF-8 are then U+FFFD.
  std::string_view encoding;
};

// A whole file, without its byte order mark and with \n ending each line. Every line keeps its number.
Decoded decode(std::string_view bytes);

// A stream, without its byte order mark. Its end is not known, so what is not UTF-16 passes unchanged.
ByteSource decoded(ByteSource raw);

}  // namespace banrye
