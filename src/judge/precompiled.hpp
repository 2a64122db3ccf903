// g++ spends most of its time on the standard headers. Here it gets them precompiled, or fewer of them.
#pragma once

#include "judge/commands.hpp"
#include "run/process.hpp"

namespace banrye::judge {

// Headers are precompiled beside the other work, and this waits for that when it ends.
struct PrecompilingScope {
  PrecompilingScope() = default;
  PrecompilingScope(const PrecompilingScope&) = delete;
  PrecompilingScope& operator=(const PrecompilingScope&) = delete;
  ~PrecompilingScope();
};

// Runs the attempt's command, with such a shortcut where there is one. No shortcut becomes a compile error.
run::Result compile_with_quick_headers(const Program::Parts& parts, const Attempt& attempt,
                                       const BuildOptions& options, const run::Command& command);

}  // namespace banrye::judge
