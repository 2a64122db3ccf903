// A source as tokens without its comments, and questions about them.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <vector>

#include "judge/adapt/lexer.hpp"

namespace banrye::judge {

// Tokens from `first` up to, but without, `end`.
struct Span {
  std::size_t first = 0;
  std::size_t end = 0;

  std::size_t size() const { return end - first; }
};

// It views the source, which must outlive it. Any index may be asked for: outside, tokens are empty.
class Tokens {
 public:
  // The lexer gives `<=` and `1.5e-3` in pieces.
  enum class Pieces { joined, apart };
  Tokens(std::string_view source, LanguageFamily family, Pieces pieces = Pieces::joined);

  std::string_view source() const { return source_; }
  LanguageFamily family() const { return family_; }
  bool is_python() const { return family_ == LanguageFamily::python; }
  bool is_java() const { return family_ == LanguageFamily::java; }
  bool is_native() const { return family_ == LanguageFamily::c || family_ == LanguageFamily::cpp; }

  std::size_t size() const { return tokens_.size(); }
  std::string_view operator[](std::size_t at) const { return token(at).text; }
  int line(std::size_t at) const { return token(at).line; }
  bool is_word(std::size_t at) const { return token(at).kind == Token::Kind::word; }
  bool is_number(std::size_t at) const { return token(at).kind == Token::Kind::number; }
  bool is_string(std::size_t at) const { return token(at).kind == Token::Kind::string; }
  // Whether it is one of these, which have spaces between them.
  bool is(std::size_t at, std::string_view texts) const;
  // A line end lies before it that no backslash continues.
  bool starts_line(std::size_t at) const;

  // Where it begins and ends in the source, in bytes.
  std::size_t begin_of(std::size_t at) const;
  std::size_t end_of(std::size_t at) const { return begin_of(at) + (*this)[at].size(); }
  // With the comments and line ends inside it.
  std::string_view text(Span span) const;

  // The other bracket of the pair; `at` itself for any other token.
  std::size_t partner(std::size_t at) const { return at < size() ? partners_[at] : at; }
  // The next token, or the one after the brackets that open here.
  std::size_t next(std::size_t at) const;
  // What the bracket at `open` encloses.
  Span inside(std::size_t open) const { return {open + 1, std::max(open + 1, partner(open))}; }
  // What the commas divide in there.
  std::vector<Span> arguments(std::size_t open) const;
  // The token after the subscripts, if any, that start here.
  std::size_t past_subscripts(std::size_t at) const;
  // The first of these tokens outside all brackets; `span.end` without one.
  std::size_t find(Span span, std::string_view texts) const;
  // What these tokens divide outside all brackets, empty parts too.
  std::vector<Span> split(Span span, std::string_view separators) const;
  // Whether one of these tokens is in the span, at any depth.
  bool mentions(Span span, std::string_view texts) const;

 private:
  const Token& token(std::size_t at) const;

  std::string_view source_;
  LanguageFamily family_;
  std::vector<Token> tokens_;
  std::vector<std::size_t> partners_;
};

}  // namespace banrye::judge
