// A changed copy of a source. Text without line ends leaves every line its number.
#pragma once

#include <deque>
#include <string>

#include "judge/adapt/splice.hpp"
#include "locate/syntax/syntax.hpp"

namespace banrye::locate {

// At one place come first the texts put after the token before it, the latest first, and then those put
// before the next token, the earliest first. So wrap what is outer before what is inner.
class Rewriter {
 public:
  explicit Rewriter(const Syntax& syntax) : syntax_(syntax) {}

  void insert_before(std::size_t token, std::string text);
  void insert_after(std::size_t token, std::string text);
  void wrap(Span span, std::string opening, std::string closing);
  // What was put inside the span is dropped.
  void replace(Span span, std::string text);

  std::string text() const;

 private:
  const Syntax& syntax_;
  std::deque<judge::Splice> changes_;
};

}  // namespace banrye::locate
