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

  UsageError too_large(std::int64_t max_bytes) const {
    return {"file-too-large",
            messages::file_too_large(file ? shown(path) : messages::standard_input, with_commas(max_bytes))};
  }

  // 0 where that cannot be known, as for a pipe.
  std::int64_t bytes_left() const {
    struct stat status {};
    if (::fstat(descriptor(), &status) != 0 || !S_ISREG(status.st_mode)) return 0;
    return std::max<std::int64_t>(0, status.st_size - ::lseek(descriptor(), 0, SEEK_CUR));
  }
};

namespace {

UsageError read_error(const std::filesystem::path& file, int error_number) {
  return {"cannot-read", messages::cannot_read(shown(file), reason_for(error_number))};
}

}  // namespace

ByteInput::ByteInput(const std::filesystem::path& file) : state_(std::make_unique<State>(State{file})) {
  state_->file = open_file(file, O_RDONLY);
  if (!state_->file) throw read_error(file, errno);
}

ByteInput ByteInput::standard_input() { return ByteInput(std::make_unique<State>()); }

ByteInput::ByteInput(std::unique_ptr<State> state) : state_(std::move(state)) {}
ByteInput::ByteInput(ByteInput&&) noexcept = default;
ByteInput& ByteInput::operator=(ByteInput&&) noexcept = default;
ByteInput::~ByteInput() = default;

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
  const std::int64_t expected = state_->bytes_left();
  if (expected > max_bytes) throw state_->too_large(max_bytes);
  std::string bytes;
  bytes.reserve(expected);
  std::array<char, 64 * 1024> buffer;
  while (const std::size_t count = read(buffer.data(), buffer.size())) {
    if (static_cast<std::int64_t>(bytes.size() + count) > max_bytes) throw state_->too_large(max_bytes);
    bytes.append(buffer.data(), count);
  }
  return bytes;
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
