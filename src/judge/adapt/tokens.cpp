#include "judge/adapt/tokens.hpp"

#include <algorithm>

#include "core/strings.hpp"

namespace banrye::judge {
namespace {

bool continues_token(const Token& left, const Token& right, LanguageFamily family) {
  if (left.text.end() != right.text.begin()) return false;
  if (left.kind == Token::Kind::number) {
    if (left.text.ends_with('.') || left.text.ends_with('-')) return right.kind == Token::Kind::number;
    const bool has_exponent = left.text.ends_with('e') && !left.text.starts_with("0x");
    return right.text == "." || (has_exponent && right.text == "-");
  }
  if (left.kind != Token::Kind::symbol || right.kind != Token::Kind::symbol) return false;
  const std::string_view both(left.text.begin(), right.text.end());
  return is_among(both, "<= >= += -= *= /= %= &= |= ^= << >> <<= >>=") ||
         is_among(both, family == LanguageFamily::python ? "** // **= //= :=" : "&& || >>> >>>=");
}

}  // namespace

Tokens::Tokens(std::string_view source, LanguageFamily family, Pieces pieces)
    : source_(source), family_(family) {
  for (const Token& piece : tokenize(source, family)) {
    if (piece.kind == Token::Kind::comment) continue;
    if (pieces == Pieces::joined && !tokens_.empty() && continues_token(tokens_.back(), piece, family)) {
      tokens_.back().text = {tokens_.back().text.begin(), piece.text.end()};
    } else {
      tokens_.push_back(piece);
    }
  }
  std::vector<std::size_t> open;
  for (std::size_t at = 0; at < size(); ++at) {
    partners_.push_back(at);
    if (is(at, "( [ {")) {
      open.push_back(at);
    } else if (is(at, ") ] }") && !open.empty()) {
      std::swap(partners_[at], partners_[open.back()]);
      open.pop_back();
    }
  }
}

const Token& Tokens::token(std::size_t at) const {
  static constexpr Token outside;
  return at < size() ? tokens_[at] : outside;
}

bool Tokens::is(std::size_t at, std::string_view texts) const {
  const std::string_view text = (*this)[at];
  if (text.empty() || is_string(at)) return false;
  for (auto found = texts.find(text); found != std::string_view::npos; found = texts.find(text, found + 1)) {
    const std::size_t end = found + text.size();
    if ((found == 0 || texts[found - 1] == ' ') && (end == texts.size() || texts[end] == ' ')) return true;
  }
  return false;
}

bool Tokens::starts_line(std::size_t at) const {
  if (at == 0 || at >= size()) return true;
  const std::string_view gap = source_.substr(end_of(at - 1), begin_of(at) - end_of(at - 1));
  for (std::size_t i = 0; i < gap.size(); ++i) {
    if (gap[i] == '#' || (gap[i] == '\n' && (i == 0 || gap[i - 1] != '\\'))) return contains(gap, "\n");
  }
  return false;
}

std::size_t Tokens::begin_of(std::size_t at) const {
  return at < size() ? tokens_[at].text.data() - source_.data() : source_.size();
}

std::string_view Tokens::text(Span span) const {
  if (span.first >= span.end || span.end > size()) return {};
  return source_.substr(begin_of(span.first), end_of(span.end - 1) - begin_of(span.first));
}

std::size_t Tokens::next(std::size_t at) const { return std::max(at, partner(at)) + 1; }

std::vector<Span> Tokens::arguments(std::size_t open) const {
  std::vector<Span> parts = split(inside(open), ",");
  if (parts.back().size() == 0) parts.pop_back();
  return parts;
}

std::size_t Tokens::past_subscripts(std::size_t at) const {
  while ((*this)[at] == "[") at = next(at);
  return at;
}

std::size_t Tokens::find(Span span, std::string_view texts) const {
  for (std::size_t at = span.first; at < span.end; at = next(at)) {
    if (is(at, texts)) return at;
  }
  return span.end;
}

std::vector<Span> Tokens::split(Span span, std::string_view separators) const {
  std::vector<Span> parts;
  for (std::size_t first = span.first; first <= span.end; first = parts.back().end + 1)
    parts.push_back({first, find({first, span.end}, separators)});
  return parts;
}

bool Tokens::mentions(Span span, std::string_view texts) const {
  for (std::size_t at = span.first; at < span.end; ++at) {
    if (is(at, texts)) return true;
  }
  return false;
}

}  // namespace banrye::judge
