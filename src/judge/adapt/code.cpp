#include "judge/adapt/code.hpp"

#include <algorithm>

#include "core/strings.hpp"

namespace banrye::judge {

Code::Code(std::string_view source, LanguageFamily family)
    : source_(source), family_(family), tokens_(tokenize(source, family)) {
  std::erase_if(tokens_, [](const Token& token) { return token.kind == Token::Kind::comment; });
  std::vector<std::size_t> open;
  for (std::size_t at = 0; at < size(); ++at) {
    closing_.push_back(at);
    const std::string_view text = tokens_[at].text;
    if (is_word(at)) {
      words_.insert(text);
    } else if (text == "(" || text == "[" || text == "{") {
      open.push_back(at);
    } else if ((text == ")" || text == "]" || text == "}") && !open.empty()) {
      closing_[open.back()] = at;
      open.pop_back();
    }
  }
}

const Token& Code::token(std::size_t at) const {
  static constexpr Token outside;
  return at < size() ? tokens_[at] : outside;
}

bool Code::matches(std::size_t at, std::initializer_list<std::string_view> texts) const {
  return std::ranges::all_of(texts, [&](std::string_view text) { return (*this)[at++] == text; });
}

std::size_t Code::count(std::initializer_list<std::string_view> texts) const {
  std::size_t found = 0;
  for (std::size_t at = 0; at < size(); ++at) found += matches(at, texts) ? 1 : 0;
  return found;
}

bool Code::mentions(std::string_view words) const {
  while (!words.empty()) {
    if (words_.contains(take_word(words))) return true;
  }
  return false;
}

bool Code::mentions(std::string_view words, Span span) const {
  for (std::size_t at = span.first; at < span.end; ++at) {
    if (is_among((*this)[at], words)) return true;
  }
  return false;
}

std::size_t Code::closing(std::size_t open) const { return open < size() ? closing_[open] : open; }

std::vector<Span> Code::arguments(std::size_t open) const {
  std::vector<Span> spans;
  const std::size_t end = closing(open);
  std::size_t first = open + 1;
  for (std::size_t at = first; at < end; at = closing(at) + 1) {
    if ((*this)[at] != ",") continue;
    spans.push_back({first, at});
    first = at + 1;
  }
  if (first < end) spans.push_back({first, end});
  return spans;
}

std::string_view Code::text(Span span) const {
  if (span.first >= span.end || span.end > size()) return {};
  return {tokens_[span.first].text.begin(), tokens_[span.end - 1].text.end()};
}

std::optional<std::string_view> Code::literal(Span span) const {
  if (span.size() != 1 || !is_string(span.first)) return std::nullopt;
  const std::string_view quoted = text(span);
  const auto open = quoted.find_first_of("\"'`");
  if (open == std::string_view::npos || open + 2 > quoted.size()) return std::nullopt;
  return quoted.substr(open + 1, quoted.size() - open - 2);
}

void Code::replace(Span span, std::string text) {
  if (span.first < span.end && span.end <= size()) edits_.emplace(span.first, Edit{span, std::move(text)});
}

std::string Code::edited() const {
  std::string result;
  std::size_t copied = 0;
  for (const auto& [first, edit] : edits_) {
    const std::string_view old = text(edit.span);
    const std::size_t start = old.data() - source_.data();
    if (start < copied) continue;
    result.append(source_.substr(copied, start - copied));
    auto lost = std::ranges::count(old, '\n') - std::ranges::count(edit.text, '\n');
    // Inside a C macro, a line must end in a backslash; elsewhere in C that does no harm.
    for (; lost > 0; --lost)
      result.append(family_ == LanguageFamily::c || family_ == LanguageFamily::cpp ? "\\\n" : "\n");
    result.append(edit.text);
    copied = start + old.size();
  }
  return result.append(source_.substr(copied));
}

}  // namespace banrye::judge
