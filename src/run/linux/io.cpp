#include "run/linux/io.hpp"

#include <poll.h>

#include <csignal>
#include <mutex>
#include <system_error>

#include "core/unicode.hpp"
#include "run/messages.hpp"
#include "run/system.hpp"

namespace banrye::run {
namespace {

void turn_write_signals_into_errors() {
  static std::once_flag once;
  std::call_once(once, [] {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
  });
}

}  // namespace

Text reason_for(int error_number) {
  static constexpr std::pair<int, Message> reasons[] = {
      {ENOENT, messages::no_such_file},        {EACCES, messages::permission_denied},
      {EPERM, messages::permission_denied},    {EISDIR, messages::is_a_folder},
      {ENOTDIR, messages::not_a_folder},       {ENOSPC, messages::disk_full},
      {EDQUOT, messages::disk_full},           {EROFS, messages::read_only},
      {ENAMETOOLONG, messages::name_too_long}, {ENOMEM, messages::out_of_memory},
      {EMFILE, messages::too_many_files},      {ENFILE, messages::too_many_files},
      {ENOEXEC, messages::not_a_program}};
  for (const auto& [number, reason] : reasons) {
    if (number == error_number) return reason;
  }
  return std::generic_category().message(error_number);
}

Text shown(const std::filesystem::path& path) { return printable(path.native()); }

Failure write_failure(const std::filesystem::path& path, int error_number) {
  return {"cannot-write", messages::cannot_write(shown(path), reason_for(error_number))};
}

void wait_until_ready(int descriptor, short events) {
  pollfd source{descriptor, events, 0};
  do {
    throw_if_interrupted();
  } while (::poll(&source, 1, milliseconds_between_checks) <= 0);
}

int write_all(int descriptor, std::string_view bytes) {
  turn_write_signals_into_errors();
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR && errno != EAGAIN) return errno;
    if (count > 0) bytes.remove_prefix(count);
    if (!bytes.empty()) wait_until_ready(descriptor, POLLOUT);
  }
  return 0;
}

Descriptor open_file(const std::filesystem::path& path, int flags) {
  while (true) {
    Descriptor file(::open(path.c_str(), flags | O_CLOEXEC | O_NOCTTY, 0666));
    if (file || errno != EINTR) return file;
    throw_if_interrupted();
  }
}

bool is_same_file(const std::filesystem::path& path, int descriptor) {
  struct stat named {};
  struct stat opened {};
  return ::stat(path.c_str(), &named) == 0 && ::fstat(descriptor, &opened) == 0 &&
         named.st_dev == opened.st_dev && named.st_ino == opened.st_ino;
}

}  // namespace banrye::run
