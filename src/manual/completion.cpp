// The completions for bash and zsh. What they offer for a value goes by its name in the table of commands.
#include <set>

#include "core/catalogue.hpp"
#include "core/embedded.hpp"
#include "core/strings.hpp"
#include "judge/language.hpp"
#include "manual/manual.hpp"
#include "registry.hpp"

namespace banrye::manual {

std::span<const EmbeddedFile> embedded_files();

namespace {

// Words with spaces between them, or <file>, <folder> or <anything>.
std::string offers_for(std::string_view name) {
  if (name == "DIR") return "<folder>";
  if (is_among(name, "FILE SOURCE OUT PATH")) return "<file>";
  if (name == "TIER") return "bronze gold platinum silver";
  std::set<std::string_view> words;
  const auto add = [&](const std::vector<std::string_view>& more) { words.insert(more.begin(), more.end()); };
  if (contains(name, "|")) add(split(name, '|'));
  for (const auto& entry : problems::all()) {
    if (name == "ID") add({entry.info.id, entry.info.name});
    if (is_among(name, "TAG WORD")) add(tags_of(entry.info));
  }
  for (const auto& language : judge::languages()) {
    if (name == "LANGUAGE") add({language.id});
  }
  return words.empty() ? "<anything>" : joined({words.begin(), words.end()}, " ").in(Locale::en);
}

// "FILE" from "[FILE...]".
std::string_view name_of_operand(std::string_view word) {
  return before(word.starts_with('[') ? word.substr(1, word.size() - 2) : word, "...");
}

// A line of the table that complete.bash looks things up in. `place` is a pattern of the shell.
std::string bash_row(std::string_view command, const std::string& place, const std::string& offers) {
  return "    '" + std::string(command) + " '" + place + ") echo '" + offers + "' ;;\n";
}

std::string bash_options(std::string_view command, std::span<const cli::Option> own) {
  std::string rows;
  std::string names;
  for (const auto& option : cli::with_common_options(own)) {
    const std::string name = "--" + std::string(option.name);
    names += " " + name;
    if (!option.value.empty()) rows += bash_row(command, name, offers_for(option.value));
  }
  return rows + bash_row(command, "-", names.substr(1));
}

// Inside single quotes, and harmless to _arguments and _describe.
std::string zsh_description(const Message& message) {
  std::string text(message.pattern(Locale::en));
  for (const std::string_view escaped : {R"(\\)", R"(\[)", R"(\])", R"(\:)"})
    text = replaced(text, escaped.substr(1), escaped);
  return replaced(text, "'", "'\\''");
}

std::string zsh_action(std::string_view name) {
  const std::string offers = offers_for(name);
  const std::string label = ":" + std::string(name) + ":";
  if (offers == "<file>") return label + "_files";
  if (offers == "<folder>") return label + "_files -/";
  return label + (offers == "<anything>" ? " " : "(" + offers + ")");
}

std::string zsh_argument(const std::string& specification) { return " \\\n    '" + specification + "'"; }

std::string zsh_options(std::span<const cli::Option> own) {
  std::string all;
  for (const auto& option : cli::with_common_options(own)) {
    const bool is_flag = option.value.empty();
    all += zsh_argument((option.repeats ? "*--" : "--") + std::string(option.name) + (is_flag ? "[" : "=[") +
                        zsh_description(option.help) + "]" + (is_flag ? "" : zsh_action(option.value)));
  }
  return all;
}

}  // namespace

std::string bash_completion() {
  std::string rows;
  std::string names;
  for (const auto* command : cli::commands()) {
    names += " " + std::string(command->name);
    int number = 0;
    for (const auto operand : words_of(command->operands)) {
      rows += bash_row(command->name, contains(operand, "...") ? "[0-9]*" : std::to_string(number++),
                       offers_for(name_of_operand(operand)));
    }
    rows += bash_options(command->name, command->options);
  }
  rows += bash_row("", "0", names.substr(1)) + bash_options("", options_without_command);
  return std::string(embedded_content(embedded_files(), "complete.bash")) +
         "\n_banrye_offers() {\n  case \"$1 $2\" in\n" + rows + "  esac\n}\n";
}

std::string zsh_completion() {
  std::string summaries;
  std::string cases;
  for (const auto* command : cli::commands()) {
    const std::string name(command->name);
    summaries += "  '" + name + ":" + zsh_description(command->summary) + "'\n";
    cases += "  " + name + ") _arguments -S" + zsh_options(command->options);
    for (const auto operand : words_of(command->operands))
      cases += zsh_argument((contains(operand, "...") ? "*" : "") + zsh_action(name_of_operand(operand)));
    cases += " ;;\n";
  }
  return "#compdef banrye\n\n"
         "local curcontext=$curcontext state state_descr line\n"
         "local -A opt_args\n"
         "local -a summaries=(\n" +
         summaries + ")\n\n_arguments -C -A '-*'" + zsh_options(options_without_command) +
         zsh_argument(":command:{_describe command summaries}") + zsh_argument("*::word:->words") +
         " && return\n[[ $state == words ]] || return\n\ncase $words[1] in\n" + cases + "esac\n";
}

}  // namespace banrye::manual
