// The files that describe the command line to man, bash and zsh.
#pragma once

#include <string>

#include "core/text.hpp"

namespace banrye::manual {

std::string man_page(Locale locale);
std::string bash_completion();
std::string zsh_completion();

}  // namespace banrye::manual
