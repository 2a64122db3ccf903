// The text steps that take parts away, together with the counts that announce them.
#include <algorithm>

#include "diagnose/text/counts.hpp"
#include "diagnose/text/steps.hpp"

namespace banrye::diagnose {
namespace {

using Span = Document::Span;
using Word = Document::Word;
using Replacement = std::optional<std::string>;

Document::Edit lowering(const Document& document, std::vector<Word> counts, std::size_t by,
                        Document::Edit others = {}) {
  return [&document, counts = std::move(counts), by, others = std::move(others)](
             Word word, std::string_view text) -> Replacement {
    if (std::ranges::count(counts, word) == 0) return others ? others(word, text) : std::nullopt;
    return std::to_string(document.number(word).value_or(0) - static_cast<std::int64_t>(by));
  };
}

// One item whose length the text does not give, such as a case of several lines: any lines, and 1 off a
// count.
bool drop_items(const Document& document, const Accept& accept) {
  constexpr std::size_t longest_item = 12;
  constexpr std::size_t most_lines = 200;
  const std::size_t lines = document.lines().size();
  if (lines < 2 || lines > most_lines || document.lines()[0].empty() || document.number({0, 0}) < 2)
    return false;
  const auto blocks = document.blocks();
  for (std::size_t size = std::min(lines - 1, longest_item); size > 0; --size) {
    for (std::size_t begin = 1; begin + size <= lines; ++begin) {
      const auto starts_there = [&](std::size_t line) {
        return line == 1 || line == lines || std::ranges::count(blocks, line, &Span::begin) > 0;
      };
      if (size > 3 && !(starts_there(begin) && starts_there(begin + size))) continue;
      if (accept(document.edited(lowering(document, {{0, 0}}, 1), {begin, begin + size}))) return true;
    }
  }
  return false;
}

bool drop_from_body(const Document& document, Span body, const Accept& accept) {
  const auto counts = announcing(document, header_numbers(document, body.begin), body.size());
  return !counts.empty() && each_piece(body, [&](Span piece) {
    for (const Word count : counts) {
      if (accept(document.edited(lowering(document, {count}, piece.size()), piece))) return true;
    }
    return counts.size() > 1 && accept(document.edited(lowering(document, counts, piece.size()), piece));
  });
}

// The columns of a body are its words, or its letters where each line is one word.
class Columns {
 public:
  Columns(const Document& document, Span body) : document_(document), body_(body) {
    const auto& first = document.lines()[body.begin];
    letters_ = first.size() == 1;
    width_ = letters_ ? first[0].size() : first.size();
  }

  bool drop(const Accept& accept) const {
    const auto counts = announcing(document_, header_numbers(document_, body_.begin), width_);
    const bool is_number = letters_ && document_.number({body_.begin, 0});
    if (width_ < 2) return false;
    // A line may also begin with its own count.
    if (!letters_ && body_.size() == 1 && document_.number({body_.begin, 0}) == std::int64_t(width_ - 1)) {
      if (each_piece({1, width_}, [&](Span piece) { return accept(without(piece, {{body_.begin, 0}}, {})); }))
        return true;
    }
    if (counts.empty() && (is_number || body_.size() > 1 || (!letters_ && width_ <= most_header_words)))
      return false;
    return each_piece({0, width_}, [&](Span piece) {
      const Span rows{body_.begin + piece.begin, body_.begin + piece.end};
      for (const Word count : counts) {
        if (body_.size() == width_ && accept(without(piece, {count}, rows))) return true;
        if (accept(without(piece, {count}, {}))) return true;
      }
      return counts.empty() && accept(without(piece, {}, {}));
    });
  }

 private:
  std::string without(Span columns, std::vector<Word> counts, Span rows) const {
    const auto cut = [&](Word word, std::string_view text) -> Replacement {
      if (!body_.has(word.line)) return std::nullopt;
      if (letters_) return std::string(text).erase(std::min(columns.begin, text.size()), columns.size());
      return columns.has(word.index) ? Replacement("") : std::nullopt;
    };
    return document_.edited(lowering(document_, std::move(counts), columns.size(), cut), rows);
  }

  const Document& document_;
  Span body_;
  bool letters_;
  std::size_t width_;
};

}  // namespace

void drop_lines(std::string_view input, const Accept& accept) {
  const Document document(input);
  const std::size_t lines = document.lines().size();
  // Lines of many shapes, such as commands, under one count. Their short runs would be taken for bodies.
  constexpr std::size_t most_openings = 8;
  const auto blocks = document.blocks();
  for (std::size_t i = 0; blocks.size() > 2 && i < std::min(blocks.size(), most_openings); ++i) {
    for (const std::size_t begin : {blocks[i].begin + 1, blocks[i].end}) {
      if (begin < lines && drop_from_body(document, {begin, lines}, accept)) return;
    }
  }
  for (const Span body : bodies(document)) {
    if (drop_from_body(document, body, accept)) return;
  }
  if (drop_items(document, accept)) return;
  // Lines that nothing announces: the input ends at a mark, or at its end.
  constexpr std::size_t most_tries = 64;
  std::size_t tries = 0;
  each_piece({0, lines}, [&](Span piece) {
    return ++tries > most_tries || accept(document.edited(lowering(document, {}, 0), piece));
  });
}

void drop_columns(std::string_view input, const Accept& accept) {
  constexpr std::size_t most_single_lines = 40;
  const Document document(input);
  auto spans = bodies(document);
  for (std::size_t line = 0; line < std::min(document.lines().size(), most_single_lines); ++line) {
    const auto same = [&](Span span) { return span.begin == line && span.size() == 1; };
    if (std::ranges::none_of(spans, same)) spans.push_back({line, line + 1});
  }
  for (const Span body : spans) {
    if (Columns(document, body).drop(accept)) return;
  }
}

}  // namespace banrye::diagnose
