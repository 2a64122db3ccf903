// Commands as data: one table serves the parser, the help, the manual page and the shell completion.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"

namespace banrye::cli {

class Arguments;
class Console;

enum class Exit { done = 0, rejected = 1, usage = 2, failure = 3 };

struct Option {
  std::string_view name;  // without its dashes
  // What its value is called, or its choices as "a|b". Empty for a flag.
  std::string_view value;
  Message help;
  bool repeats = false;
};

struct Subcommand {
  std::string_view name;
  // Such as "ID [FILE]". With "...", the last one may be repeated.
  std::string_view operands;
  Message summary;
  std::span<const Option> options;
  // The words after "banrye".
  std::string_view example;
  Exit (*run)(const Arguments&, Console&);
};

std::span<const Subcommand* const> commands();

// "banrye solve ID [FILE] [OPTIONS]"
std::string usage_of(const Subcommand& command);

void print_version(Console& console);
void print_overview(Console& console);
void print_help(const Subcommand& command, Console& console);

// An error becomes a line on standard error, an object with --json, and an exit status. Only
// run::Interrupted and run::OutputClosed get past it.
Exit reporting_errors(Console& console, const std::function<Exit()>& work);

inline constexpr Option json_option{"json", "", {"print one JSON object", "JSON 객체 하나로 출력"}};
inline constexpr Option locale_option{"locale", "ko|en", {"the language of messages", "메시지 언어"}};
inline constexpr Option help_option{"help", "", {"show this help", "이 도움말 보기"}};

// These, and after them the three that every command takes.
std::vector<Option> with_common_options(std::span<const Option> own);
// "--seed N"
std::string spelling_of(const Option& option);

}  // namespace banrye::cli
