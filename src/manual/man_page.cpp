// The manual page, in the man macros of roff.
#include <banrye/version.hpp>

#include "cli/messages.hpp"
#include "core/strings.hpp"
#include "manual/manual.hpp"
#include "manual/messages.hpp"
#include "registry.hpp"

namespace banrye::manual {
namespace {

// roff would turn these into typographic marks, which a shell does not take when they are pasted.
constexpr std::pair<const char*, const char*> escapes[] = {{"\\", "\\e"},   {"-", "\\-"},   {"'", "\\(aq"},
                                                           {"\"", "\\(dq"}, {"`", "\\(ga"}, {"~", "\\(ti"}};

class Page {
 public:
  explicit Page(Locale locale) : locale_(locale) {}

  void request(const std::string& line) { roff_ += "." + line + "\n"; }
  void section(const Text& title) { request("SH " + roff(title)); }
  void line(const Text& text) {
    const std::string words = roff(text);
    roff_ += (words.starts_with('.') ? "\\&" : "") + words + "\n";
  }
  void item(const Text& term, const Text& meaning) {
    request("TP");
    request("B " + roff(term));
    line(meaning);
  }
  void list(const Text& title, std::span<const messages::Entry> entries) {
    section(title);
    for (const auto& entry : entries) item(entry.term, entry.meaning);
  }
  void options(std::span<const cli::Option> options) {
    for (const auto& option : options) item(cli::spelling_of(option), option.help);
  }
  std::string roff(const Text& text) const {
    std::string result = text.in(locale_);
    for (const auto& [letter, escape] : escapes) result = replaced(result, letter, escape);
    return result;
  }

  const std::string& source() const { return roff_; }

 private:
  Locale locale_;
  std::string roff_;
};

void introduce(Page& page) {
  page.request(R"(TH BANRYE 1 "" "banrye )" + std::string(version()) + "\"");
  // Neither hyphens nor padding: both spoil options and Korean.
  page.request("nh");
  page.request("ad l");
  page.section(messages::name);
  page.line(joined({"banrye", messages::purpose}, " - "));
  page.section(messages::synopsis);
  page.request("nf");
  for (const auto* command : cli::commands()) page.line(cli::usage_of(*command));
  page.request("fi");
  page.section(messages::description);
  page.line(cli::messages::about);
  page.request("PP");
  page.line(messages::operands);
}

void describe_commands(Page& page) {
  page.section(messages::commands);
  for (const auto* command : cli::commands()) {
    page.request("SS " + page.roff(cli::usage_of(*command)));
    page.line(command->summary);
    page.options(command->options);
  }
  page.section(messages::options);
  page.options(cli::with_common_options(options_without_command));
}

}  // namespace

std::string man_page(Locale locale) {
  Page page(locale);
  introduce(page);
  describe_commands(page);
  page.section(messages::problems);
  page.request("PD 0");
  for (const auto& entry : problems::all())
    page.item(entry.info.id, joined({entry.info.name, entry.info.title}, ": "));
  page.request("PD");
  page.list(messages::exit_status, messages::exit_statuses);
  page.list(messages::environment, messages::variables);
  page.list(messages::files, messages::folders);
  page.section(messages::examples);
  for (const auto* command : cli::commands())
    page.item(joined({"banrye", command->example}, " "), command->summary);
  page.section(messages::see_also);
  page.line(messages::further_pages);
  return page.source();
}

}  // namespace banrye::manual
