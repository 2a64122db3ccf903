// An open file descriptor that closes itself, and the names in an open folder. The launcher uses these too.
#pragma once

#include <dirent.h>
#include <fcntl.h>
#include <unistd.h>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace banrye::run {

class Descriptor {
 public:
  Descriptor() = default;
  // Takes what a system call returned: a negative number makes an empty Descriptor.
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(other.release()) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() {
    if (number_ >= 0) ::close(number_);
  }

  explicit operator bool() const { return number_ >= 0; }
  int get() const { return number_; }
  int release() { return std::exchange(number_, -1); }

  // A path that opens the same file anew, even if it has no name.
  std::string path() const { return "/proc/self/fd/" + std::to_string(number_); }

 private:
  int number_ = -1;
};

// Without "." and "..", and empty if the folder cannot be read. A relative `folder` starts from `base`.
inline std::vector<std::string> names_in(const char* folder, int base = AT_FDCWD) {
  std::vector<std::string> names;
  Descriptor opened(::openat(base, folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  DIR* listing = opened ? ::fdopendir(opened.get()) : nullptr;
  if (listing == nullptr) return names;
  opened.release();
  while (const dirent* entry = ::readdir(listing)) {
    const std::string_view name = entry->d_name;
    if (name != "." && name != "..") names.emplace_back(name);
  }
  ::closedir(listing);
  return names;
}

}  // namespace banrye::run
