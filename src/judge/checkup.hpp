// Whether a language works on this machine, for `banrye doctor`.
#pragma once

#include <filesystem>
#include <string>

#include "core/text.hpp"
#include "judge/language.hpp"

namespace banrye::judge {

struct Checkup {
  const Language* language = nullptr;
  bool found = false;
  std::filesystem::path path;  // behind any shim
  std::string version;         // such as "12.2.0"
  bool works = false;          // the self-test was built, ran and printed the right sum
  Text trouble;                // why not, where it was found
  Text how_to_get;
};

// Builds and runs the language's self-test, which takes seconds the first time. Thread-safe.
Checkup check_up(const Language& language);

// Whether a C++ program builds and runs under the sanitizers.
bool sanitizers_work();

}  // namespace banrye::judge
