// Starts the program with its limits in place.
#pragma once

#include <sys/types.h>

#include <span>

#include "run/linux/launcher/protocol.hpp"

namespace banrye::run::launcher {

struct Invocation {
  LaunchRequest request;
  const char* program;
  const char* folder;
  std::span<char* const> writable_folders;
  char* const* arguments;
};

struct Start {
  pid_t program = 0;  // leads a process group of its own; 0 if it did not start
  LaunchStatus failure = LaunchStatus::cannot_execute;
  int error_number = 0;
};

Start start(const Invocation& invocation);

}  // namespace banrye::run::launcher
