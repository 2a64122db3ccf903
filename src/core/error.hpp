// The two ways in which a command can fail to give a result. A verdict is never an error.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "core/text.hpp"

namespace banrye {

class Error : public std::runtime_error {
 public:
  // `code` is a literal that scripts can rely on, such as "missing-compiler".
  Error(std::string_view code, Text text)
      : std::runtime_error(text.in(Locale::en)), code_(code), text_(std::move(text)) {}

  std::string_view code() const { return code_; }
  const Text& text() const { return text_; }

 private:
  std::string_view code_;
  Text text_;
};

// Wrong usage, or an input that is not valid: exit status 2.
class UsageError : public Error {
 public:
  using Error::Error;
};

// banrye could not do its job: exit status 3.
class Failure : public Error {
 public:
  using Error::Error;
};

}  // namespace banrye
