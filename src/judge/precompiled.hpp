// Precompiled standard headers, which take half or more off the time that g++ needs for a solution.
#pragma once

#include <filesystem>
#include <optional>

#include "judge/commands.hpp"

namespace banrye::judge {

// The header to include first, if the attempt can use one; its precompiled form has ".gch" added to the name.
// Making one costs about as much as three builds save, so it is made at the third build that could have used
// it. Trouble is never an error.
std::optional<std::filesystem::path> precompiled_header(const Program::Parts& parts, const Attempt& attempt,
                                                        const BuildOptions& options);

}  // namespace banrye::judge
