// Reading files and standard input.
#include <poll.h>

#include <array>

#include "run/files.hpp"
#include "run/linux/io.hpp"
#include "run/messages.hpp"

namespace banrye::run {

struct ByteInput::State {
  std::filesystem::path path;
  Descriptor file;  // empty for standard input

  int descriptor() const { return file ? file.get() : STDIN_FILENO; }
};

namespace {

UsageError read_error(const std::filesystem::path& file, int error_number) {
  return {"cannot-read", messages::cannot_read(shown(file), reason_for(error_number))};
}

}  // namespace

bool is_file(const std::filesystem::path& path) {
  std::error_code unknown;
  return std::filesystem::is_regular_file(path, unknown);
}

bool is_folder(const std::filesystem::path& path) {
  std::error_code unknown;
  return std::filesystem::is_directory(path, unknown);
}

ByteInput::ByteInput() : state_(std::make_shared<State>()) {}

ByteInput::ByteInput(const std::filesystem::path& file) : ByteInput() {
  state_->path = file;
  state_->file = open_file(file, O_RDONLY);
  if (!state_->file) throw read_error(file, errno);
}

std::size_t ByteInput::read(char* buffer, std::size_t size) {
  while (true) {
    wait_until_ready(state_->descriptor(), POLLIN);
    const ssize_t count = ::read(state_->descriptor(), buffer, size);
    if (count >= 0) return count;
    if (errno == EINTR || errno == EAGAIN) continue;
    if (state_->file) throw read_error(state_->path, errno);
    throw UsageError("cannot-read", messages::cannot_read_standard_input(reason_for(errno)));
  }
}

std::string ByteInput::read_rest(std::int64_t max_bytes) {
  // The size of a pipe cannot be known.
  struct stat status {};
  const bool has_size = ::fstat(state_->descriptor(), &status) == 0 && S_ISREG(status.st_mode);
  const std::int64_t expected = has_size ? status.st_size - ::lseek(state_->descriptor(), 0, SEEK_CUR) : 0;
  std::string bytes;
  std::array<char, 64 * 1024> buffer;
  if (expected > 0 && expected <= max_bytes) bytes.reserve(expected);
  while (std::max<std::int64_t>(expected, std::ssize(bytes)) <= max_bytes) {
    const std::size_t count = read(buffer.data(), buffer.size());
    if (count == 0) return bytes;
    bytes.append(buffer.data(), count);
  }
  const Text name = state_->file ? shown(state_->path) : messages::standard_input;
  throw UsageError("file-too-large", messages::file_too_large(name, with_commas(max_bytes)));
}

bool ByteInput::is_terminal() const { return ::isatty(state_->descriptor()) == 1; }

std::string read_file(const std::filesystem::path& file, std::int64_t max_bytes) {
  return ByteInput(file).read_rest(max_bytes);
}

std::optional<std::string> try_read_file(const std::filesystem::path& file, std::int64_t max_bytes) {
  // A missing file is the common case, and a process's first exception is slow.
  if (::access(file.c_str(), R_OK) != 0) return std::nullopt;
  try {
    return read_file(file, max_bytes);
  } catch (const UsageError&) {
    return std::nullopt;
  }
}

}  // namespace banrye::run
