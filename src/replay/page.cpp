#include "replay/page.hpp"

#include "core/strings.hpp"
#include "replay/json_parts.hpp"
#include "replay/messages.hpp"
#include "replay/packing.hpp"

namespace banrye::replay {
namespace {

std::string shown(std::string_view user_text) {
  constexpr std::size_t most_characters = 200'000;
  return printable(clipped(replaced(user_text, "\r\n", "\n"), most_characters));
}

std::string all_files(std::string_view extension) {
  std::string text;
  for (const auto& file : embedded_files()) {
    if (file.name.ends_with(extension)) text += file.content;
  }
  return text;
}

std::string html_with(const JsonValue& data) {
  std::string html = replaced(all_files(".html"), "/* styles */", all_files(".css"));
  html = replaced(html, "/* scripts */", all_files(".js"));
  // Users' text is in the data alone, which goes in last. Without a "<" it cannot end its element.
  return replaced(html, "\"data goes here\"", replaced(serialised(data), "<", "\\u003c"));
}

}  // namespace

JsonValue json_of(const WrongBoard& board) {
  return {{"frame", board.frame},
          {"layer", board.layer},
          {"cell", board.cell},
          {"expected", list_of(board.expected, shown)},
          {"actual", list_of(board.actual, shown)},
          {"variable", shown(board.variable)},
          {"line", board.line}};
}

JsonValue data_of(const Page& page) {
  JsonValue words;
  for (const auto& [key, message] : messages::page_words)
    words[std::string(key)] = {{"en", message.pattern(Locale::en)}, {"ko", message.pattern(Locale::ko)}};
  const bool plays = page.trace != nullptr && !page.trace->frames().empty();
  return {{"id", shown(page.problem_id)},
          {"title", in_both_languages(page.title)},
          {"input", shown(page.input)},
          {"locale", code_of(page.locale)},
          {"words", std::move(words)},
          {"report", page.report != nullptr ? *page.report : JsonValue()},
          {"difference", plays && page.difference ? json_of(*page.difference) : JsonValue()},
          {"trace", plays ? packed(*page.trace) : JsonValue()}};
}

std::string to_html(const Page& page) { return html_with(data_of(page)); }

std::string html_without_data() { return html_with(nullptr); }

}  // namespace banrye::replay
