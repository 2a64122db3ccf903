// The launcher's executable file, which the build copies into banrye.
#pragma once

#include <string_view>

namespace banrye::run {

std::string_view launcher_image();

}  // namespace banrye::run
