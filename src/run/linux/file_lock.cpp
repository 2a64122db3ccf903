// Advisory locks, by flock(2): the kernel releases them when their process dies, however it dies.
#include <sys/file.h>

#include "run/files.hpp"
#include "run/linux/io.hpp"
#include "run/system.hpp"

namespace banrye::run {

struct FileLock::State {
  Descriptor file;

  // Closing is not enough: a process that another thread is starting holds a copy for a moment.
  ~State() { ::flock(file.get(), LOCK_UN); }
};

namespace {

Descriptor open_lock_file(const std::filesystem::path& file) {
  make_folders(file.parent_path());
  if (Descriptor opened = open_file(file, O_RDWR | O_CREAT)) return opened;
  const int error = errno;
  // A cache that has become read-only can still be locked and read.
  if (Descriptor opened = open_file(file, O_RDONLY)) return opened;
  throw write_failure(file, error);
}

FileLock wait_for_lock(const std::filesystem::path& file, FileLock::Mode mode) {
  while (true) {
    if (std::optional<FileLock> lock = FileLock::try_lock(file, mode)) return *std::move(lock);
    sleep_for(std::chrono::milliseconds(milliseconds_between_checks));
  }
}

}  // namespace

std::optional<FileLock> FileLock::try_lock(const std::filesystem::path& file, Mode mode) {
  while (true) {
    auto state = std::make_unique<State>();
    state->file = open_lock_file(file);
    if (::flock(state->file.get(), (mode == Mode::shared ? LOCK_SH : LOCK_EX) | LOCK_NB) != 0) {
      if (errno == EWOULDBLOCK) return std::nullopt;
      throw write_failure(file, errno);
    }
    // The last holder may have deleted the file after we opened it, and a lock on that one excludes nobody.
    if (is_same_file(file, state->file.get())) return FileLock(std::move(state));
    throw_if_interrupted();
  }
}

FileLock::FileLock(const std::filesystem::path& file, Mode mode) : FileLock(wait_for_lock(file, mode)) {}
FileLock::FileLock(std::unique_ptr<State> state) : state_(std::move(state)) {}
FileLock::FileLock(FileLock&&) noexcept = default;
FileLock& FileLock::operator=(FileLock&&) noexcept = default;
FileLock::~FileLock() = default;

}  // namespace banrye::run
