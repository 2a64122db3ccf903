// Where a language's compiler or interpreter really is. Programs run in a clean environment, in which a
// version manager's shim would be slow or lost, so each tool is asked once where it lives.
#pragma once

#include <filesystem>
#include <string>

#include "judge/language.hpp"

namespace banrye::judge {

struct Toolchain {
  std::filesystem::path tool;
  std::filesystem::path java;  // for the languages that run on it
  std::string version;
  std::string identity;  // changes when the tool does
};

// Null if there is none that works. Thread-safe, and each answer is remembered.
const Toolchain* find_toolchain(const Language& language);

// Throws Failure ("missing-compiler"), with how to install it.
const Toolchain& toolchain_for(const Language& language);

}  // namespace banrye::judge
