// The files that describe the command line to man, bash and zsh.
#pragma once

#include <string>

#include "cli/command.hpp"

namespace banrye::manual {

// Besides the common ones.
inline constexpr cli::Option options_without_command[] = {
    {"version", "", {"print the version", "버전 출력"}}};

std::string man_page(Locale locale);
std::string bash_completion();
std::string zsh_completion();

}  // namespace banrye::manual
