// Misbehaves as its arguments say: a list of steps, each a word and a value. An alarm ends every process of
// it.
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <string>

namespace {

constexpr unsigned lifetime_seconds = 60;

void spin(long milliseconds) {
  while (std::clock() < milliseconds * (CLOCKS_PER_SEC / 1000)) continue;
}

void allocate(long mebibytes) {
  const std::size_t size = mebibytes << 20;
  std::memset(::mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0), 1, size);
}

[[gnu::noinline]] int recurse(long kibibytes) {
  volatile char frame[1024];
  frame[0] = 1;
  return kibibytes == 0 ? 0 : recurse(kibibytes - 1) + frame[0];
}

void flood(std::FILE* stream, long kibibytes) {
  const std::string block(1024, 'x');
  for (long count = 0; count < kibibytes; ++count) std::fputs(block.c_str(), stream);
}

// The children go on with the remaining steps, and the parent waits for them.
void fork_workers(long count) {
  for (long worker = 0; worker < count; ++worker) {
    if (::fork() == 0) return static_cast<void>(::alarm(lifetime_seconds));
  }
  while (::wait(nullptr) > 0) continue;
  std::exit(0);
}

// Leaves a sleeping orphan in a session of its own, and prints its number.
void leave_daemon() {
  if (::fork() != 0) return static_cast<void>(::wait(nullptr));
  ::setsid();
  const pid_t daemon = ::fork();
  if (daemon == 0) ::sleep(lifetime_seconds);
  if (daemon != 0) std::printf("%d", daemon);
  std::exit(0);
}

void print_mapped_input() {
  struct stat status {};
  ::fstat(STDIN_FILENO, &status);
  std::fwrite(::mmap(nullptr, status.st_size, PROT_READ, MAP_PRIVATE, STDIN_FILENO, 0), 1, status.st_size,
              stdout);
}

void copy_to_output(std::FILE* file) {
  for (int byte = 0; (byte = std::fgetc(file)) != EOF;) std::putchar(byte);
}

void print_descriptors() {
  for (int number = 0; number < 1024; ++number) {
    if (::fcntl(number, F_GETFD) >= 0) std::printf("%d ", number);
  }
}

void take_step(const std::string& step, const char* value) {
  const long number = std::strtol(value, nullptr, 10);
  if (step == "exit") std::exit(static_cast<int>(number));
  if (step == "raise") std::raise(static_cast<int>(number));
  if (step == "signal-group") ::kill(0, static_cast<int>(number));
  if (step == "spin") spin(number);
  if (step == "sleep") ::usleep(number * 1000);
  if (step == "allocate") allocate(number);
  if (step == "recurse" && recurse(number) != number) std::exit(1);
  if (step == "fork") fork_workers(number);
  if (step == "daemon") leave_daemon();
  if (step == "say") std::fputs(value, stdout);
  if (step == "warn") std::fputs(value, stderr);
  if (step == "flood") flood(stdout, number);
  if (step == "flood-errors") flood(stderr, number);
  if (step == "redirect" && std::freopen(value, "w", stdout) == nullptr) std::exit(1);
  if (step == "echo") copy_to_output(stdin);
  if (step == "show") copy_to_output(std::fopen(value, "r"));
  if (step == "map") print_mapped_input();
  if (step == "descriptors") print_descriptors();
  std::fflush(stdout);
}

}  // namespace

int main(int count, char** words) {
  ::alarm(lifetime_seconds);
  for (int word = 1; word + 1 < count; word += 2) take_step(words[word], words[word + 1]);
}
