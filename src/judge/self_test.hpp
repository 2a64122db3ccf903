// Whether a language works on this machine, for `banrye doctor`.
#pragma once

#include <optional>

#include "judge/program.hpp"

namespace banrye::judge {

// Builds and runs the language's self-test, which takes seconds the first time. Returns what went wrong, if
// anything did. Thread-safe.
std::optional<Text> self_test(const Language& language, const BuildOptions& options = {});

}  // namespace banrye::judge
