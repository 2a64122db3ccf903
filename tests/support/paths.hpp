// Where tests find the project's files, and a folder of their own to write in.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace banrye::testing {

std::filesystem::path source_dir();
std::filesystem::path program_path();

std::string contents_of(const std::filesystem::path& path);

// A new folder that is removed, with all that is in it, when this ends.
class Sandbox {
 public:
  Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox();

  const std::filesystem::path& path() const { return path_; }
  // Makes the folders on the way, and returns the file's full path.
  std::filesystem::path write(const std::filesystem::path& relative, std::string_view content) const;

 private:
  std::filesystem::path path_;
};

}  // namespace banrye::testing
