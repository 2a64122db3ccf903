// The version of the library that the program was linked with.
//
// Preconditions: none. Cost: constant.
#pragma once

#include <string_view>

namespace banrye {

// "major.minor.patch".
std::string_view version();

}  // namespace banrye
