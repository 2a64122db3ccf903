#include "replay/page.hpp"

#include "core/embedded.hpp"
#include "core/json.hpp"
#include "core/strings.hpp"
#include "core/unicode.hpp"
#include "replay/messages.hpp"
#include "replay/packing.hpp"

namespace banrye::replay {

std::span<const EmbeddedFile> embedded_files();

namespace {

std::string shown(std::string_view user_text) {
  constexpr std::size_t most_characters = 200'000;
  return printable(clipped(replaced(user_text, "\r\n", "\n"), most_characters));
}

Json report_json(const Report& report) {
  Json sections = Json::array();
  for (const auto& section : report.sections) {
    Json paragraphs = Json::array();
    for (const auto& paragraph : section.paragraphs) paragraphs.push(in_both_languages(paragraph));
    sections.push(Json::object({{"title", in_both_languages(section.title)},
                                {"paragraphs", paragraphs},
                                {"block", shown(section.block)}}));
  }
  return Json::object({{"source", shown(report.source)},
                       {"code", report.verdict_code},
                       {"name", in_both_languages(report.verdict_name)},
                       {"sections", sections}});
}

Json difference_json(const Difference& difference) {
  auto board = difference.board;
  for (auto& row : board) {
    for (auto& cell : row) cell = shown(cell);
  }
  return Json::object({{"frame", difference.frame},
                       {"cell", difference.cell},
                       {"layer", difference.layer},
                       {"expected", shown(difference.expected)},
                       {"actual", shown(difference.actual)},
                       {"board", board},
                       {"why", in_both_languages(difference.why)}});
}

Json page_json(const Page& page) {
  Json words = Json::object();
  for (const auto& [key, message] : messages::page_words) {
    words.set(key, Json::object({{"en", message.pattern(Locale::en)}, {"ko", message.pattern(Locale::ko)}}));
  }
  const bool plays = page.trace != nullptr && !page.trace->frames().empty();
  return Json::object({{"id", shown(page.problem_id)},
                       {"title", in_both_languages(page.title)},
                       {"input", shown(page.input)},
                       {"locale", page.locale == Locale::ko ? "ko" : "en"},
                       {"words", words},
                       {"report", page.report ? report_json(*page.report) : Json()},
                       {"difference", plays && page.difference ? difference_json(*page.difference) : Json()},
                       {"trace", plays ? packed(*page.trace) : Json()}});
}

std::string all_files(std::string_view extension) {
  std::string text;
  for (const auto& file : embedded_files()) {
    if (file.name.ends_with(extension)) text += file.content;
  }
  return text;
}

}  // namespace

std::string to_html(const Page& page) {
  std::string html = replaced(all_files(".html"), "/* styles */", all_files(".css"));
  html = replaced(html, "/* scripts */", all_files(".js"));
  // Users' text is in the data alone, which goes in last. Without a "<" it cannot end its element.
  return replaced(html, "\"data goes here\"", replaced(page_json(page).dump(), "<", "\\u003c"));
}

}  // namespace banrye::replay
