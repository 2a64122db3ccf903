// Picks the command, and turns whatever goes wrong into a message and an exit status.
#include <algorithm>

#include "cli/arguments.hpp"
#include "cli/console.hpp"
#include "cli/messages.hpp"
#include "judge/precompiled.hpp"
#include "run/platform.hpp"
#include "run/system.hpp"
#include "run/terminal.hpp"

namespace banrye::cli {
namespace {

using Words = std::vector<std::string>;

bool mentions(const Words& words, std::string_view option) {
  const auto end = std::find(words.begin(), words.end(), "--");
  return std::find(words.begin(), end, option) != end;
}

// Found ahead of parsing, so that a fault in the arguments is reported in the right language.
Locale locale_of(const Words& words) {
  for (std::size_t i = 0; i < words.size() && words[i] != "--"; ++i) {
    const std::string setting =
        words[i] == "--locale" && i + 1 < words.size() ? "--locale=" + words[i + 1] : words[i];
    if (setting == "--locale=ko") return Locale::ko;
    if (setting == "--locale=en") return Locale::en;
  }
  return locale_of_environment();
}

// Common options may come before the command's name, which is taken out of the words.
std::string take_name(Words& words) {
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (word->starts_with('-') || (word != words.begin() && word[-1] == "--locale")) continue;
    std::string name = std::move(*word);
    words.erase(word);
    return name;
  }
  return "";
}

const Subcommand& command_named(const std::string& name) {
  Words names;
  for (const auto* command : commands()) {
    if (command->name == name) return *command;
    names.emplace_back(command->name);
  }
  const bool is_file = name.find('.') != std::string::npos;
  refuse_usage(
      with_suggestion(messages::unknown_command(name), name, names,
                      is_file ? messages::meant_judge(run::shell_word(name)) : messages::see_commands()));
}

Exit dispatch(Words words, Console& console) {
  std::string name = take_name(words);
  const bool wants_help = name == "help" || mentions(words, "--help") || mentions(words, "-h");
  if (name == "help") name = take_name(words);
  if (name.empty() && mentions(words, "--version")) {
    print_version(console);
    return Exit::done;
  }
  Console for_people(console.locale(), false);
  if (name.empty()) {
    if (!wants_help && console.wants_json()) refuse_usage(messages::see_commands);
    print_overview(for_people);
    return wants_help ? Exit::done : Exit::usage;
  }
  const Subcommand& command = command_named(name);
  if (!wants_help) return command.run(Arguments(command, words), console);
  print_help(command, for_people);
  return Exit::done;
}

}  // namespace
}  // namespace banrye::cli

int main(int argc, char** argv) {
  using namespace banrye;
  const cli::Words words(argv + std::min(argc, 1), argv + argc);
  cli::Console console(cli::locale_of(words), cli::mentions(words, "--json"), argc > 0 ? argv[0] : "");
  try {
    const judge::PrecompilingScope after_the_report;
    return static_cast<int>(cli::reporting_errors(console, [&] { return cli::dispatch(words, console); }));
  } catch (const run::Interrupted&) {
    console.erase_progress();
    run::exit_as_interrupted();
  } catch (const run::OutputClosed&) {
    run::exit_as_output_closed();
  }
}
