// Statements and editorials on a terminal.
#pragma once

#include <string_view>

#include "cli/console.hpp"

namespace banrye::cli {

void print_markdown(Console& console, std::string_view markdown);

}  // namespace banrye::cli
