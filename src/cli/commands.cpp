// The table of commands, and the help that is made from it.
#include <banrye/version.hpp>
#include <nlohmann/json.hpp>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/messages.hpp"

namespace banrye::cli {
namespace {

std::string followed_by(std::string_view first, std::string_view second) {
  return std::string(first) + (second.empty() ? "" : " ") + std::string(second);
}

}  // namespace

extern const Subcommand serve_command, judge_command, run_command, trace_command, history_command,
    list_command, show_command, solve_command, validate_command, gen_command, stress_command, export_command,
    doctor_command;

std::span<const Subcommand* const> commands() {
  static constexpr const Subcommand* all[] = {
      &serve_command,  &judge_command,  &run_command,    &trace_command,    &history_command,
      &list_command,   &show_command,   &solve_command,  &validate_command, &gen_command,
      &stress_command, &export_command, &doctor_command,
  };
  return all;
}

std::vector<Option> with_common_options(std::span<const Option> own) {
  std::vector<Option> options(own.begin(), own.end());
  options.insert(options.end(), {json_option, locale_option, help_option});
  return options;
}

std::string spelling_of(const Option& option) { return "--" + followed_by(option.name, option.value); }

std::string usage_of(const Subcommand& command) {
  return "banrye " + followed_by(command.name, command.operands) + " [OPTIONS]";
}

void print_version(Console& console) {
  console.say("banrye " + std::string(version()));
  console.print({{"version", version()}});
}

void print_overview(Console& console) {
  console.paragraph(messages::about);
  console.say();
  Rows rows;
  for (const auto* command : commands())
    rows.push_back({followed_by(command->name, command->operands), command->summary});
  console.table(rows, 2);
  console.say();
  console.say(messages::example(commands().front()->example));
  console.paragraph(messages::more_help);
}

void print_help(const Subcommand& command, Console& console) {
  console.say(messages::usage(usage_of(command)), Style::bold);
  console.paragraph(command.summary);
  console.say();
  Rows rows;
  for (const auto& option : with_common_options(command.options))
    rows.push_back({spelling_of(option), option.help});
  console.table(rows, 2);
  console.say();
  console.say(messages::example(command.example));
}

}  // namespace banrye::cli
