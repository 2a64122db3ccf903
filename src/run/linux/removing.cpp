// Removing whatever a program left: folders without permissions, links that lead outside, and any depth.
#include <cstdio>

#include "run/files.hpp"
#include "run/linux/io.hpp"

namespace banrye::run {
namespace {

// Never follows a link. A folder needs all of its owner's permissions to be emptied or moved.
Descriptor open_for_removal(int parent, const char* name) {
  struct stat status {};
  if (::fstatat(parent, name, &status, AT_SYMLINK_NOFOLLOW) != 0 || !S_ISDIR(status.st_mode)) return {};
  if ((status.st_mode & S_IRWXU) != S_IRWXU) ::fchmodat(parent, name, S_IRWXU, 0);
  return Descriptor(::openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
}

class Remover {
 public:
  explicit Remover(int top) : top_(top) {}

  void empty_top() {
    for (int lifted_before = -1; lifted_before != lifted_;) {
      lifted_before = lifted_;
      empty(top_, 0);
    }
  }

 private:
  // Each level holds a descriptor, so folders deeper than this are lifted to the top for another round.
  static constexpr int deepest = 32;

  void empty(int folder, int depth) {
    for (const std::string& name : names_in(".", folder)) {
      if (::unlinkat(folder, name.c_str(), 0) == 0) continue;
      const Descriptor inner = open_for_removal(folder, name.c_str());
      if (!inner) continue;
      if (depth < deepest) {
        empty(inner.get(), depth + 1);
        ::unlinkat(folder, name.c_str(), AT_REMOVEDIR);
      } else if (::renameat(folder, name.c_str(), top_, (".lifted-" + std::to_string(lifted_)).c_str()) ==
                 0) {
        ++lifted_;
      }
    }
  }

  int top_;
  int lifted_ = 0;
};

}  // namespace

bool remove_tree(const std::filesystem::path& path) noexcept {
  if (const Descriptor top = open_for_removal(AT_FDCWD, path.c_str())) Remover(top.get()).empty_top();
  return std::remove(path.c_str()) == 0 || errno == ENOENT;
}

}  // namespace banrye::run
