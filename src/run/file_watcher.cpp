// Watches a file by looking at it again and again. Unlike the system's notifications, that works for every
// editor and on every file system, including Windows drives under WSL.
#include <functional>

#include "run/files.hpp"
#include "run/system.hpp"

namespace banrye::run {
namespace {

constexpr std::chrono::milliseconds time_between_looks{100};
constexpr std::int64_t most_bytes_compared = 4 << 20;

// The contents count too, since some file systems keep times only to the second. Nothing while the file is
// away.
std::optional<std::string> fingerprint(const std::filesystem::path& file) {
  std::error_code error;
  const auto time = std::filesystem::last_write_time(file, error);
  if (error || !is_file(file)) return std::nullopt;
  const std::size_t hash = std::hash<std::string>()(try_read_file(file, most_bytes_compared).value_or(""));
  return std::to_string(time.time_since_epoch().count()) + " " + std::to_string(hash);
}

}  // namespace

FileWatcher::FileWatcher(std::filesystem::path file) : file_(std::move(file)), seen_(fingerprint(file_)) {}

void FileWatcher::wait_for_change() {
  for (std::optional<std::string> previous = fingerprint(file_);;) {
    sleep_for(time_between_looks);
    std::optional<std::string> current = fingerprint(file_);
    if (current && current != seen_ && current == previous) {
      seen_ = std::move(current);
      return;
    }
    previous = std::move(current);
  }
}

}  // namespace banrye::run
