// Confines a process's writes with Landlock, using as much of it as the kernel has.
#pragma once

#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <span>

#include "run/linux/descriptor.hpp"

namespace banrye::run::launcher {

// 0 where the kernel has no Landlock, or has it switched off.
inline int landlock_version() {
  constexpr unsigned ask_for_version = 1;
  return static_cast<int>(std::max(0L, ::syscall(SYS_landlock_create_ruleset, nullptr, 0, ask_for_version)));
}

// Rules that allow writing below the folders and to harmless devices only. Empty, with errno set, on failure.
Descriptor rules_for_writing(std::span<char* const> folders, int version);

// Binds the calling process and all its descendants. It is safe to call between vfork and exec.
bool enforce(const Descriptor& rules);

}  // namespace banrye::run::launcher
