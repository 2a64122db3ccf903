// Writing to and waiting on descriptors, and putting the system's refusals into words.
#pragma once

#include <sys/stat.h>

#include <cerrno>
#include <filesystem>
#include <string_view>

#include "core/error.hpp"
#include "run/linux/descriptor.hpp"

namespace banrye::run {

// How long any wait lasts before it checks for an interruption, which may have reached another thread.
inline constexpr int milliseconds_between_checks = 10;

Text reason_for(int error_number);
Text shown(const std::filesystem::path& path);
Failure write_failure(const std::filesystem::path& path, int error_number);

// Waits for poll's `events`, an end or an error. May throw Interrupted.
void wait_until_ready(int descriptor, short events);

// Returns 0 or an error number; a closed pipe is EPIPE and not a signal. May throw Interrupted if it has to
// wait.
int write_all(int descriptor, std::string_view bytes);

// Like open(2), never inherited. Opening a named pipe waits, so it may throw Interrupted.
Descriptor open_file(const std::filesystem::path& path, int flags);

// Whether `path` leads to the file that is open as `descriptor`.
bool is_same_file(const std::filesystem::path& path, int descriptor);

}  // namespace banrye::run
