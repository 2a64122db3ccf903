// Runs one program under limits and reports how it ended. docs/guards.md says what is limited and how.
// Any number of threads may run programs at once. No process that a program starts outlives its run.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"

namespace banrye::run {

inline constexpr std::int64_t kibibyte = 1024;
inline constexpr std::int64_t mebibyte = 1024 * kibibyte;

struct ProcessLimits {
  // User and system time of all threads and processes together.
  double cpu_seconds = 10;
  // Time on the clock, not counting waits for a busy processor or a suspension.
  // When absent, it is twice `cpu_seconds` and one second more.
  std::optional<double> wall_seconds;
  // Resident memory.
  std::int64_t memory_bytes = 2048 * mebibyte;
  // The main thread's stack. It is lowered to what the system allows: see Guards::largest_stack_bytes.
  std::int64_t stack_bytes = 8 * mebibyte;
  // More standard output than this ends the run.
  std::int64_t output_bytes = 64 * mebibyte;
  // Of more standard error than this, the first and last halves are kept. It never ends the run.
  std::int64_t error_bytes = 64 * kibibyte;
  // The size of each file that the program writes.
  std::int64_t file_bytes = 256 * mebibyte;
};

struct Command {
  // The program and its arguments, never seen by a shell. A program with a slash in its name is a path, from
  // `folder` if it is relative; any other is looked up on banrye's own PATH.
  std::vector<std::string> arguments;
  // The working folder; banrye's own when empty.
  std::filesystem::path folder;
  // The whole environment, as "NAME=value". Nothing is inherited.
  std::vector<std::string> environment;
  // When present, the program can write only below these folders, where the system can enforce that.
  std::optional<std::vector<std::filesystem::path>> writable_folders;
  ProcessLimits limits;
  // Its time is the point, so banrye runs nothing beside it, for any thread.
  bool alone = false;
};

// A limit comes before `exited` and `signalled`: a program that finished, but over a limit, ends with that
// limit.
enum class Ending { exited, signalled, cpu_limit, wall_limit, memory_limit, output_limit, file_limit };

// What a fatal signal points to, in terms that hold on every system.
enum class Fault { bad_memory_access, arithmetic, aborted, illegal_instruction, killed, other };

struct Signal {
  int number = 0;
  std::string name;  // such as "SIGSEGV"
  Fault fault = Fault::other;
  Text meaning;  // a short phrase for the user
};

struct Result {
  Ending ending = Ending::exited;
  // One of these is present if the program ended by itself, even over a limit; neither is if it was stopped.
  std::optional<int> exit_code;
  std::optional<Signal> signal;

  double cpu_seconds = 0;
  std::int64_t peak_memory_bytes = 0;

  std::string output;  // standard output, at most ProcessLimits::output_bytes
  std::string errors;  // standard error; a line of "..." stands for what was left out

  bool succeeded() const { return ending == Ending::exited && exit_code == 0; }
};

// Runs the command to its end. The program sees `input` as a regular file, which it may seek, map or reopen.
// Throws Failure ("cannot-start") if the program could not be started, Interrupted and Cancelled.
Result execute(const Command& command, std::string_view input = {});

}  // namespace banrye::run
