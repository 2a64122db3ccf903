// A problem's input validator as one C++ file that needs only the standard library.
#pragma once

#include <string>

#include "core/problem.hpp"

namespace banrye::formats {

// It is the problem's own reader and writer, pasted together with what they include, so it accepts exactly
// what `banrye validate --strict` does, and no rule is written twice.
std::string validator_source(const Problem& problem);

}  // namespace banrye::formats
