// Finds the places where a program opens a file.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "judge/adapt/code.hpp"

namespace banrye::judge {

enum class Access { read, write, other };

struct Opening {
  Span call;  // from the name that opens to the closing bracket
  Span path;  // the expression that names the file
  Access access = Access::read;
  std::string_view handle;  // the variable that holds the result, if that is plain
};

std::vector<Opening> find_openings(const Code& code);

}  // namespace banrye::judge
