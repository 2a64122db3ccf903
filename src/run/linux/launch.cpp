#include "run/linux/launch.hpp"

#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <cstring>

#include "run/linux/io.hpp"
#include "run/messages.hpp"
#include "run/system.hpp"

namespace banrye::run {
namespace {

constexpr int pipe_bytes = 256 * 1024;

[[noreturn]] void fail(const char* call, int error_number) {
  throw Failure("cannot-start", messages::cannot_prepare_run(call, reason_for(error_number)));
}

// Takes what `call` returned, and keeps it clear of the numbers that the launcher's descriptors are given.
Descriptor checked(const char* call, Descriptor made) {
  if (made && made.get() <= launcher::reply_pipe) {
    made = Descriptor(::fcntl(made.get(), F_DUPFD_CLOEXEC, launcher::reply_pipe + 1));
  }
  if (!made) fail(call, errno);
  return made;
}

Pipe pipe_from(const char* call, int status, const std::array<int, 2>& ends) {
  if (status != 0) fail(call, errno);
  Pipe made{Descriptor(ends[0]), Descriptor(ends[1])};
  return {checked(call, std::move(made.reader)), checked(call, std::move(made.writer))};
}

Pipe output_pipe() {
  Pipe pipe = new_pipe();
  ::fcntl(pipe.reader.get(), F_SETFL, O_NONBLOCK);
  ::fcntl(pipe.reader.get(), F_SETPIPE_SZ, pipe_bytes);
  return pipe;
}

launcher::Lap lap_of(const ProcessLimits& limits) {
  return {limits.cpu_seconds, limits.wall_seconds.value_or(2 * limits.cpu_seconds + 1)};
}

// Both ends read and write. The `reader` is ours.
Pipe control_channel(const Command& command, bool is_resident) {
  std::array<int, 2> ends{};
  Pipe channel =
      pipe_from("socketpair", ::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()), ends);
  const ProcessLimits& limits = command.limits;
  const auto& writable = command.writable_folders;
  const launcher::LaunchRequest request{
      .lap = lap_of(limits),
      .memory_bytes = limits.memory_bytes,
      .stack_bytes = limits.stack_bytes,
      .file_bytes = limits.file_bytes,
      .writable_folder_count = writable ? static_cast<int>(writable->size()) : 0,
      .confine_writes = writable.has_value(),
      .is_resident = is_resident};
  if (::send(channel.reader.get(), &request, sizeof request, MSG_NOSIGNAL) < 0) fail("send", errno);
  return channel;
}

std::vector<std::string> launcher_words(const std::filesystem::path& program, const Command& command) {
  std::vector<std::string> words{"launcher", program, command.folder};
  if (const auto& writable = command.writable_folders)
    words.insert(words.end(), writable->begin(), writable->end());
  words.insert(words.end(), command.arguments.begin(), command.arguments.end());
  return words;
}

std::vector<char*> null_terminated(const std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (const std::string& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

// `descriptors` become the launcher's 0, 1, 2 and so on.
pid_t spawn_launcher(const std::vector<std::string>& words, const std::vector<std::string>& environment,
                     const std::vector<int>& descriptors) {
  static const Descriptor image = sealed_file(launcher_image(), true);
  const std::string path = image.path();
  const std::vector<char*> arguments = null_terminated(words);
  const std::vector<char*> variables = null_terminated(environment);

  posix_spawn_file_actions_t actions;
  ::posix_spawn_file_actions_init(&actions);
  for (int target = 0; const int source : descriptors)
    ::posix_spawn_file_actions_adddup2(&actions, source, target++);

  // sigfillset would leave out the C library's own two signals, and the program would start with those
  // ignored.
  sigset_t every_signal;
  std::memset(&every_signal, 0xff, sizeof every_signal);
  posix_spawnattr_t attributes;
  ::posix_spawnattr_init(&attributes);
  ::posix_spawnattr_setsigdefault(&attributes, &every_signal);
  ::posix_spawnattr_setsigmask(&attributes, &every_signal);
  ::posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);

  pid_t launcher = 0;
  const int error =
      ::posix_spawn(&launcher, path.c_str(), &actions, &attributes, arguments.data(), variables.data());
  ::posix_spawnattr_destroy(&attributes);
  ::posix_spawn_file_actions_destroy(&actions);
  if (error != 0) fail("posix_spawn", error);
  return launcher;
}

// Reads one pipeful at most, so that an endless flood cannot keep the caller here. Returns how much it read.
std::size_t drain(const Descriptor& pipe, Capture& capture) {
  std::array<char, 64 * 1024> buffer;
  const int capacity = ::fcntl(pipe.get(), F_GETPIPE_SZ);
  ssize_t total = 0;
  for (ssize_t count = 0;
       total < capacity && (count = ::read(pipe.get(), buffer.data(), buffer.size())) > 0;) {
    capture.append({buffer.data(), static_cast<std::size_t>(count)});
    total += count;
  }
  return total;
}

}  // namespace

Descriptor memory_file(bool executable) {
  // Since Linux 6.3 a file in memory should say whether it is to be executed; older kernels reject the flags.
  constexpr unsigned never_executed = 0x08;
  constexpr unsigned executed = 0x10;
  constexpr unsigned flags = MFD_CLOEXEC | MFD_ALLOW_SEALING;
  int number = ::memfd_create("banrye", flags | (executable ? executed : never_executed));
  if (number < 0 && errno == EINVAL) number = ::memfd_create("banrye", flags);
  return checked("memfd_create", Descriptor(number));
}

Descriptor sealed_file(std::string_view bytes, bool executable) {
  Descriptor file = memory_file(executable);
  if (const int error = write_all(file.get(), bytes)) fail("write", error);
  ::fcntl(file.get(), F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK | F_SEAL_SEAL);
  return file;
}

Descriptor reader_of(const Descriptor& file) {
  return checked("open(/proc/self/fd)", open_file(file.path(), O_RDONLY));
}

Pipe new_pipe() {
  std::array<int, 2> ends{};
  return pipe_from("pipe", ::pipe2(ends.data(), O_CLOEXEC), ends);
}

Launch::Launch(const Command& command, const Descriptor& input, const Descriptor* requests,
               const Descriptor* replies) {
  Pipe output = output_pipe();
  Pipe errors = output_pipe();
  Pipe control = control_channel(command, requests != nullptr);
  std::vector<int> descriptors{input.get(), output.writer.get(), errors.writer.get(), control.writer.get()};
  if (requests != nullptr) descriptors.insert(descriptors.end(), {requests->get(), replies->get()});
  launcher_ = spawn_launcher(launcher_words(program_of(command), command), command.environment, descriptors);
  output_ = std::move(output.reader);
  errors_ = std::move(errors.reader);
  control_ = std::move(control.reader);
}

Launch::~Launch() {
  stop();
  while (::waitpid(launcher_, nullptr, 0) < 0 && errno == EINTR) continue;
}

bool Launch::collect(Printed& printed, int replies) {
  std::array<pollfd, 4> sources{{{control_.get(), POLLIN, 0},
                                 {replies, POLLIN, 0},
                                 {output_.get(), POLLIN, 0},
                                 {errors_.get(), POLLIN, 0}}};
  for (bool is_trickling = false; sources[0].revents == 0 && sources[1].revents == 0;) {
    // Waking us costs the writer CPU time, so a program that flushes every line is left to fill the pipe a
    // little.
    ::poll(sources.data(), is_trickling ? 2 : sources.size(), is_trickling ? 1 : milliseconds_between_checks);
    const std::size_t bytes = drain(output_, printed.output) + drain(errors_, printed.errors);
    is_trickling = bytes > 0 && bytes < pipe_bytes / 4;
    throw_if_interrupted();
    if (printed.output.is_cut()) stop();
  }
  return sources[0].revents == 0;
}

void Launch::begin_lap(const ProcessLimits& limits) {
  const launcher::Lap lap = lap_of(limits);
  ::send(control_.get(), &lap, sizeof lap, MSG_NOSIGNAL);
}

void Launch::end_lap() { begin_lap({}); }

void Launch::stop() { ::shutdown(control_.get(), SHUT_WR); }

std::optional<launcher::LaunchReport> Launch::report() {
  launcher::LaunchReport report;
  ssize_t count = 0;
  do {
    count = ::recv(control_.get(), &report, sizeof report, MSG_WAITALL);
  } while (count < 0 && errno == EINTR);
  if (count != sizeof report) return std::nullopt;
  return report;
}

}  // namespace banrye::run
