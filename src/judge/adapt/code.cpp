#include "judge/adapt/code.hpp"

#include <algorithm>

#include "core/strings.hpp"

namespace banrye::judge {

Code::Code(std::string_view source, LanguageFamily family) : Tokens(source, family, Pieces::apart) {
  for (std::size_t at = 0; at < size(); ++at) {
    if (is_word(at)) words_.insert((*this)[at]);
  }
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

std::optional<std::string_view> Code::literal(Span span) const {
  if (span.size() != 1 || !is_string(span.first)) return std::nullopt;
  const std::string_view quoted = text(span);
  const auto open = quoted.find_first_of("\"'`");
  if (open == std::string_view::npos || open + 2 > quoted.size()) return std::nullopt;
  return quoted.substr(open + 1, quoted.size() - open - 2);
}

void Code::replace(Span span, const std::string& replacement) {
  if (span.first >= span.end || span.end > size()) return;
  std::string line_ends;
  // Inside a C macro, a line must end in a backslash; elsewhere in C that does no harm.
  for (auto lost = std::ranges::count(text(span), '\n') - std::ranges::count(replacement, '\n'); lost > 0;
       --lost)
    line_ends += is_native() ? "\\\n" : "\n";
  edits_.push_back({begin_of(span.first), end_of(span.end - 1), line_ends + replacement});
}

}  // namespace banrye::judge
