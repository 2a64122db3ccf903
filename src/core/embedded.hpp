// Files compiled into the program by banrye_embed (cmake/Embed.cmake).
#pragma once

#include <span>
#include <string_view>

namespace banrye {

struct EmbeddedFile {
  std::string_view name;
  std::string_view content;
};

// The content of the file with this name, or nothing.
constexpr std::string_view embedded_content(std::span<const EmbeddedFile> files, std::string_view name) {
  for (const auto& file : files) {
    if (file.name == name) return file.content;
  }
  return {};
}

}  // namespace banrye
