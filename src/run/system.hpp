// What banrye asks of the system that it runs on: the environment, programs, cores, guards and interruptions.
#pragma once

#include <chrono>
#include <cstdint>
#include <exception>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"

namespace banrye::run {

// Nothing if the variable is unset or empty.
std::optional<std::string> environment_variable(std::string_view name);

// banrye's own environment as "NAME=value", for a tool that needs all of it, such as a version manager's
// shim.
std::vector<std::string> inherited_environment();

// The absolute path of a program on PATH, with links left as they are. A name with a slash is checked as a
// path.
std::optional<std::filesystem::path> find_executable(std::string_view name);

// How many cores this process may use; at least 1.
int usable_cores();

// Which of the guards that depend on the system work here.
struct Guards {
  // Whether Command::writable_folders is enforced; and by what, or else what that would take.
  bool confines_writes = false;
  Text confinement;
  // The largest stack that a program can be given; nothing if there is no bound.
  std::optional<std::int64_t> largest_stack_bytes;
  Text how_to_raise_stack;
};
Guards available_guards();

// The user or the system asked banrye to stop. It is not an Error: let it reach main.
class Interrupted : public std::exception {
 public:
  const char* what() const noexcept override { return "interrupted"; }
};

// From now on Ctrl-C, SIGTERM and SIGHUP end all running programs, and make every run and every wait of this
// module throw Interrupted, in every thread, so that destructors clean up. A second Ctrl-C ends banrye at
// once. Call it only in commands that have something to clean up, and call throw_if_interrupted in their long
// loops.
void catch_interrupts();
bool interrupted();
// It also throws Cancelled: see cancellation.hpp.
void throw_if_interrupted();

// For main, after Interrupted: ends the process by the signal that was caught, as its parent expects.
[[noreturn]] void exit_as_interrupted();

// May throw Interrupted.
void sleep_for(std::chrono::milliseconds duration);

}  // namespace banrye::run
