#include "core/writer.hpp"

#include <array>
#include <charconv>

namespace banrye {

void Writer::put(std::int64_t number) {
  std::array<char, 24> digits;
  put(std::string_view(digits.data(),
                       std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr));
}

void Writer::put(std::string_view word) {
  text_ += word;
  text_ += ' ';
}

void Writer::end_line() {
  if (text_.ends_with(' ')) text_.pop_back();
  text_ += '\n';
}

}  // namespace banrye
