// A problem's statement in the forms that contest systems take.
#pragma once

#include <string>

#include "core/problem.hpp"

namespace banrye::formats {

// In English, which needs no further LaTeX package.
std::string latex_statement(const Problem& problem);

// One page in both languages, `first` at the top.
std::string html_statement(const Problem& problem, Locale first);

}  // namespace banrye::formats
