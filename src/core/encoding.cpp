// ICU does the converting: a static program cannot count on the modules that the system's iconv loads.
#include "core/encoding.hpp"

#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <memory>
#include <stdexcept>
#include <utility>

#include "core/strings.hpp"

namespace banrye {
namespace {

constexpr const char* utf8_name = "UTF-8";

class Converter {
 public:
  // A strict one stops at the first byte that does not fit; another writes U+FFFD.
  explicit Converter(const char* encoding, bool strict = false)
      : converter_(ucnv_open(encoding, &status_), ucnv_close) {
    if (failed()) throw std::runtime_error(u_errorName(status_));
    if (strict)
      ucnv_setToUCallBack(converter_.get(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status_);
  }

  // A letter that is cut off at the end waits for the next piece, unless this is the last.
  std::string to_utf8(std::string_view piece, bool is_last = true) {
    constexpr std::size_t most_held_back = 4;
    std::u16string units(piece.size() + most_held_back, 0);
    char16_t* to = units.data();
    const char* from = piece.data();
    ucnv_toUnicode(converter_.get(), &to, to + units.size(), &from, from + piece.size(), nullptr,
                   static_cast<UBool>(is_last), &status_);
    std::string text;
    return icu::UnicodeString(units.data(), static_cast<int>(to - units.data())).toUTF8String(text);
  }

  bool failed() const { return status_ > U_ZERO_ERROR; }

 private:
  UErrorCode status_ = U_ZERO_ERROR;
  std::shared_ptr<UConverter> converter_;
};

constexpr std::size_t longest_mark = 4;

// The encoding that the first bytes announce, or null. A byte order mark is taken off.
const char* take_announced_encoding(std::string_view& bytes) {
  UErrorCode status = U_ZERO_ERROR;
  int mark = 0;
  const std::string head(bytes.substr(0, longest_mark));
  const char* name = ucnv_detectUnicodeSignature(head.data(), static_cast<int>(head.size()), &mark, &status);
  bytes.remove_prefix(mark);
  // Sources and inputs start with ASCII, which in UTF-16 has a zero byte.
  if (name != nullptr || head.size() < 2 || (head[0] == 0) == (head[1] == 0)) return name;
  return head[0] == 0 ? "UTF-16BE" : "UTF-16LE";
}

Decoded decode_letters(std::string_view bytes) {
  if (const char* name = take_announced_encoding(bytes)) return {Converter(name).to_utf8(bytes), name};
  for (const auto& [name, icu_name] : {std::pair(utf8_name, utf8_name), {"CP949", "windows-949"}}) {
    Converter converter(icu_name, true);
    std::string text = converter.to_utf8(bytes);
    if (!converter.failed()) return {std::move(text), name};
  }
  return {Converter(utf8_name).to_utf8(bytes), {}};
}

class DecodedStream {
 public:
  explicit DecodedStream(ByteSource raw) : raw_(std::move(raw)) {}

  std::size_t operator()(char* buffer, std::size_t size) {
    // A terminal reports its end once and then waits again, so the end is remembered.
    while (ready_.empty() && !ended_) {
      const std::size_t count = raw_(buffer, started_ ? size : std::min(size, first_read));
      ended_ = count == 0;
      if (started_ && !converter_) return count;
      unconverted_.append(buffer, count);
      if (started_ || ended_ || unconverted_.size() >= longest_mark) convert();
    }
    const std::size_t count = ready_.copy(buffer, size);
    ready_.erase(0, count);
    return count;
  }

 private:
  static constexpr std::size_t first_read = 256;

  void convert() {
    std::string_view piece = unconverted_;
    const char* name = std::exchange(started_, true) ? nullptr : take_announced_encoding(piece);
    if (name != nullptr && name != std::string_view(utf8_name))
      converter_ = std::make_shared<Converter>(name);
    ready_ = converter_ ? converter_->to_utf8(piece, ended_) : std::string(piece);
    unconverted_.clear();
  }

  ByteSource raw_;
  std::shared_ptr<Converter> converter_;  // null for UTF-8
  bool started_ = false;
  bool ended_ = false;
  std::string unconverted_;
  std::string ready_;
};

}  // namespace

Decoded decode(std::string_view bytes) {
  Decoded result = decode_letters(bytes);
  result.text = replaced(replaced(result.text, "\r\n", "\n"), "\r", "\n");
  // The end-of-file mark of old Windows editors.
  if (result.text.ends_with('\x1A')) result.text.pop_back();
  return result;
}

ByteSource decoded(ByteSource raw) { return DecodedStream(std::move(raw)); }

}  // namespace banrye
