// The names and meanings of the signals that end programs.
#pragma once

#include "run/process.hpp"

namespace banrye::run {

Signal describe_signal(int number);

// Ends this process as if it had never caught or ignored the signal. A signal handler may call it.
[[noreturn]] void die_by_signal(int number);

}  // namespace banrye::run
