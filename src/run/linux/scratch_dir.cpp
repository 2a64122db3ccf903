// Scratch folders. Each sits inside a holder folder that its owner keeps locked, so a holder that can be
// locked has lost its owner. A program may do what it likes to the inner folder without hiding the lock.
#include <sys/file.h>

#include <cstdlib>
#include <mutex>
#include <set>

#include "run/files.hpp"
#include "run/linux/io.hpp"
#include "run/system.hpp"

namespace banrye::run {

namespace fs = std::filesystem;

struct ScratchDir::State {
  fs::path holder;
  Descriptor lock;
  fs::path inner;

  ~State() {
    if (!holder.empty()) remove_tree(holder);
  }
};

namespace {

constexpr std::string_view holder_prefix = "banrye-scratch-";
constexpr std::string_view random_part = "XXXXXX";

Descriptor open_holder(const fs::path& holder) {
  return open_file(holder, O_RDONLY | O_DIRECTORY | O_NOFOLLOW);
}

void remove_if_orphaned(const fs::path& holder) {
  const Descriptor lock = open_holder(holder);
  struct stat status {};
  if (!lock || ::fstat(lock.get(), &status) != 0 || status.st_uid != ::geteuid()) return;
  if (::flock(lock.get(), LOCK_EX | LOCK_NB) == 0 && is_same_file(holder, lock.get())) remove_tree(holder);
}

bool is_first_visit(const fs::path& parent) {
  static std::mutex mutex;
  static std::set<fs::path> visited;
  const std::lock_guard guard(mutex);
  return visited.insert(parent).second;
}

void sweep(const fs::path& parent) {
  for (const std::string& name : names_in(parent.c_str())) {
    if (name.starts_with(holder_prefix) && name.size() == holder_prefix.size() + random_part.size()) {
      remove_if_orphaned(parent / name);
    }
  }
}

// Empty if another banrye's sweep took the new folder before we could lock it.
Descriptor claim(const fs::path& holder) {
  Descriptor lock = open_holder(holder);
  if (!lock && errno != ENOENT) throw write_failure(holder, errno);
  // Where the file system has no locks we go on without one, and no sweep can take one either.
  if (!lock || (::flock(lock.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)) return {};
  return is_same_file(holder, lock.get()) ? std::move(lock) : Descriptor();
}

fs::path temporary_folder() {
  const std::optional<std::string> chosen = environment_variable("TMPDIR");
  const bool usable = chosen && is_folder(*chosen) && ::access(chosen->c_str(), W_OK | X_OK) == 0;
  return usable ? *chosen : "/tmp";
}

}  // namespace

ScratchDir::ScratchDir() : ScratchDir(temporary_folder()) {}

ScratchDir::ScratchDir(const fs::path& parent) : state_(std::make_shared<State>()) {
  make_folders(parent);
  std::error_code error;
  const fs::path place = fs::canonical(parent, error);
  if (error) throw write_failure(parent, error.value());
  if (is_first_visit(place)) sweep(place);

  while (!state_->lock) {
    std::string holder = place / std::string(holder_prefix).append(random_part);
    if (::mkdtemp(holder.data()) == nullptr) throw write_failure(parent, errno);
    state_->holder = holder;
    state_->lock = claim(holder);
  }
  state_->inner = state_->holder / "work";
  if (::mkdir(state_->inner.c_str(), S_IRWXU) != 0) throw write_failure(parent, errno);
}

const fs::path& ScratchDir::path() const { return state_->inner; }

}  // namespace banrye::run
