// A source to be adapted: searches in its tokens, and edits that keep every line's number.
#pragma once

#include <initializer_list>
#include <optional>
#include <unordered_set>

#include "judge/adapt/splice.hpp"
#include "judge/adapt/tokens.hpp"

namespace banrye::judge {

class Code : public Tokens {
 public:
  Code(std::string_view source, LanguageFamily family);

  bool matches(std::size_t at, std::initializer_list<std::string_view> texts) const;
  std::size_t count(std::initializer_list<std::string_view> texts) const;
  using Tokens::mentions;
  // Whether any of the words, which have spaces between them, occurs anywhere.
  bool mentions(std::string_view words) const;
  // What stands between the quotes, if the span is one string.
  std::optional<std::string_view> literal(Span span) const;

  // An edit that overlaps one further up is dropped. Questions keep seeing the source as it was.
  void replace(Span span, const std::string& replacement);
  void replace(std::size_t at, const std::string& replacement) { replace({at, at + 1}, replacement); }
  std::string edited() const { return spliced(source(), edits_); }

 private:
  std::unordered_set<std::string_view> words_;
  std::vector<Splice> edits_;
};

}  // namespace banrye::judge
