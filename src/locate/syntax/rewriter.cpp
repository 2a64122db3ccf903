#include "locate/syntax/rewriter.hpp"

namespace banrye::locate {

void Rewriter::insert_before(std::size_t token, std::string text) {
  changes_.push_back({syntax_.begin_of(token), syntax_.begin_of(token), std::move(text)});
}

void Rewriter::insert_after(std::size_t token, std::string text) {
  changes_.push_front({syntax_.end_of(token), syntax_.end_of(token), std::move(text)});
}

void Rewriter::wrap(Span span, std::string opening, std::string closing) {
  if (span.size() == 0) return;
  insert_before(span.first, std::move(opening));
  insert_after(span.end - 1, std::move(closing));
}

void Rewriter::replace(Span span, std::string text) {
  const std::size_t begin = syntax_.begin_of(span.first);
  changes_.push_back({begin, begin + syntax_.text(span).size(), std::move(text)});
}

std::string Rewriter::text() const {
  return judge::spliced(syntax_.source(), {changes_.begin(), changes_.end()});
}

}  // namespace banrye::locate
