// The Java and Python sources of this folder, which banrye carries inside itself.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "core/embedded.hpp"
#include "judge/commands.hpp"

namespace banrye::judge::warm {

std::span<const EmbeddedFile> embedded_files();
inline std::string script(std::string_view name) {
  return std::string(embedded_content(embedded_files(), name));
}

// An archive of javac's classes, which takes a third off its start-up. Java makes one since version 13.
inline constexpr std::string_view javac_archive = "out/javac.jsa";

// Puts the JVM server's classes and that archive into the folder's `out`. Returns whether it could.
bool build_jvm_server(const Program::Parts& parts, const std::filesystem::path& folder);

}  // namespace banrye::judge::warm
