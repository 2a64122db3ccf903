// Runs a compiler, and tells a fault of the source from trouble of the machine.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "judge/commands.hpp"

namespace banrye::judge {

struct Compilation {
  bool succeeded = false;
  std::string messages;       // they still name the copy
  std::optional<Text> limit;  // the limit at which the compiler was stopped
};

// Writes the attempt's copy into the program's folder and builds it there.
Compilation compile(const Program::Parts& parts, const Attempt& attempt, const BuildOptions& options);

// Whether a failed compiler's messages put the fault in the source, and not in the disk or the installation.
bool blames_source(std::string_view messages);

}  // namespace banrye::judge
