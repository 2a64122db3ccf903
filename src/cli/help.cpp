#include "cli/help.hpp"

#include "cli/messages.hpp"
#include "cli/table.hpp"

namespace banrye::cli {
namespace {

std::string followed_by(std::string_view first, std::string_view second) {
  return std::string(first) + (second.empty() ? "" : " ") + std::string(second);
}

}  // namespace

std::string usage_of(const Command& command) {
  return "banrye " + followed_by(command.name, command.operands) + " [OPTIONS]";
}

void print_overview(Console& console) {
  console.paragraph(messages::about);
  console.say();
  std::vector<std::vector<Text>> rows;
  for (const auto* command : commands())
    rows.push_back({followed_by(command->name, command->operands), command->summary});
  print_table(console, rows, 2);
  console.say();
  console.say(messages::example(commands().front()->example));
  console.paragraph(messages::more_help);
}

void print_help(const Command& command, Console& console) {
  console.say(messages::usage(usage_of(command)), Style::bold);
  console.paragraph(command.summary);
  console.say();
  std::vector<std::vector<Text>> rows;
  for (const auto options : {command.options, std::span<const Option>(common_options)}) {
    for (const auto& option : options)
      rows.push_back({"--" + followed_by(option.name, option.value), option.help});
  }
  print_table(console, rows, 2);
  console.say();
  console.say(messages::example(command.example));
}

}  // namespace banrye::cli
