// Writing a file whole or not at all.
#include <chrono>
#include <cstdio>

#include "run/files.hpp"
#include "run/linux/io.hpp"
#include "run/terminal.hpp"

namespace banrye::run {
namespace {

namespace fs = std::filesystem;

// Follows links even to a file that does not exist yet.
fs::path behind_links(const fs::path& file) {
  constexpr int most_links = 40;
  fs::path path = file;
  for (int links = 0; links < most_links; ++links) {
    std::error_code not_a_link;
    const fs::path target = fs::read_symlink(path, not_a_link);
    if (not_a_link) return path;
    path = path.parent_path() / target;
  }
  throw write_failure(file, ELOOP);
}

fs::path unused_name() {
  const auto time = std::chrono::system_clock::now().time_since_epoch().count();
  return ".banrye-" + std::to_string(::gettid()) + "-" + std::to_string(time) + ".tmp";
}

// Gone by the end of the write, renamed or not.
struct DraftName {
  fs::path path;
  ~DraftName() { ::unlink(path.c_str()); }
};

// Returns 0 or an error number. Where the file system allows, the next version has no name until it is
// complete, so that not even SIGKILL leaves a part behind.
int replace_file(const fs::path& target, std::string_view bytes, Durability durability) {
  const fs::path folder = target.has_parent_path() ? target.parent_path() : ".";
  make_folders(folder);
  const DraftName draft{folder / unused_name()};
  Descriptor file = open_file(folder, O_WRONLY | O_TMPFILE);
  const bool is_nameless = file && ::access(file.path().c_str(), F_OK) == 0;
  if (!is_nameless) file = open_file(draft.path, O_WRONLY | O_CREAT | O_EXCL);
  if (const int error = file ? write_all(file.get(), bytes) : errno) return error;
  if (durability == Durability::durable && ::fsync(file.get()) != 0 && errno != EINVAL) return errno;
  struct stat old {};
  if (::stat(target.c_str(), &old) == 0) ::fchmod(file.get(), old.st_mode & ACCESSPERMS);
  if (is_nameless &&
      ::linkat(AT_FDCWD, file.path().c_str(), AT_FDCWD, draft.path.c_str(), AT_SYMLINK_FOLLOW) != 0)
    return errno;
  // A network file system may report a full disk only on closing.
  if (::close(file.release()) != 0 || std::rename(draft.path.c_str(), target.c_str()) != 0) return errno;
  if (durability == Durability::durable) ::fsync(open_file(folder, O_RDONLY).get());
  return 0;
}

int write_in_place(const fs::path& file, std::string_view bytes) {
  const Descriptor device = open_file(file, O_WRONLY);
  return device ? write_all(device.get(), bytes) : errno;
}

}  // namespace

void make_folders(const fs::path& folder) {
  if (folder.empty()) return;
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) throw write_failure(folder, error.value());
}

void write_file(const fs::path& file, std::string_view bytes, Durability durability) {
  // Replacing the file that the shell redirected our output to would lose the rest of that output.
  if (is_same_file(file, STDOUT_FILENO)) return write(Stream::output, bytes);
  if (is_same_file(file, STDERR_FILENO)) return write(Stream::error, bytes);
  struct stat status {};
  const bool is_special = ::stat(file.c_str(), &status) == 0 && !S_ISREG(status.st_mode);
  const int error =
      is_special ? write_in_place(file, bytes) : replace_file(behind_links(file), bytes, durability);
  if (error != 0) throw write_failure(file, error);
}

}  // namespace banrye::run
