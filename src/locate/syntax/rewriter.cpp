#include "locate/syntax/rewriter.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

namespace banrye::locate {

void Rewriter::insert_before(std::size_t token, std::string text) {
  changes_.push_back(
      {syntax_.begin_of(token), syntax_.begin_of(token), std::ssize(changes_), std::move(text)});
}

void Rewriter::insert_after(std::size_t token, std::string text) {
  changes_.push_back(
      {syntax_.end_of(token), syntax_.end_of(token), -1 - std::ssize(changes_), std::move(text)});
}

void Rewriter::wrap(Span span, std::string opening, std::string closing) {
  if (span.size() == 0) return;
  insert_before(span.first, std::move(opening));
  insert_after(span.end - 1, std::move(closing));
}

void Rewriter::replace(Span span, std::string text) {
  const std::size_t begin = syntax_.begin_of(span.first);
  changes_.push_back(
      {begin, begin + syntax_.text(span).size(), std::numeric_limits<long>::max(), std::move(text)});
}

std::string Rewriter::text() const {
  std::vector<const Change*> ordered;
  ordered.reserve(changes_.size());
  for (const Change& change : changes_) ordered.push_back(&change);
  std::stable_sort(ordered.begin(), ordered.end(), [](const Change* a, const Change* b) {
    return std::tie(a->begin, a->order) < std::tie(b->begin, b->order);
  });
  std::string result;
  std::size_t copied = 0;
  for (const Change* change : ordered) {
    if (change->begin < copied) continue;
    result.append(syntax_.source().substr(copied, change->begin - copied)).append(change->text);
    copied = change->end;
  }
  return result.append(syntax_.source().substr(copied));
}

}  // namespace banrye::locate
