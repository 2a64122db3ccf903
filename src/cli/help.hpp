// The help that --help prints, from the table of commands.
#pragma once

#include <string>

#include "cli/command.hpp"

namespace banrye::cli {

// "banrye solve ID [FILE] [OPTIONS]"
std::string usage_of(const Command& command);

void print_overview(Console& console);
void print_help(const Command& command, Console& console);

}  // namespace banrye::cli
