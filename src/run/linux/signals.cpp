#include "run/linux/signals.hpp"

#include <unistd.h>

#include <csignal>
#include <cstring>

#include "run/messages.hpp"

namespace banrye::run {
namespace {

struct KnownSignal {
  int number;
  Fault fault;
  Message meaning;
};

constexpr KnownSignal known_signals[] = {
    {SIGSEGV, Fault::bad_memory_access, messages::bad_memory_access},
    {SIGBUS, Fault::bad_memory_access, messages::bad_address},
    {SIGFPE, Fault::arithmetic, messages::arithmetic},
    {SIGABRT, Fault::aborted, messages::aborted},
    {SIGILL, Fault::illegal_instruction, messages::illegal_instruction},
    {SIGTRAP, Fault::illegal_instruction, messages::illegal_instruction},
    {SIGKILL, Fault::killed, messages::killed},
    {SIGTERM, Fault::killed, messages::asked_to_end},
    {SIGINT, Fault::killed, messages::asked_to_end},
    {SIGHUP, Fault::killed, messages::asked_to_end},
    {SIGPIPE, Fault::other, messages::broken_pipe},
    {SIGXFSZ, Fault::other, messages::file_too_big},
};

}  // namespace

Signal describe_signal(int number) {
  const char* abbreviation = ::sigabbrev_np(number);
  const std::string name = "SIG" + (abbreviation != nullptr ? abbreviation : std::to_string(number));
  for (const KnownSignal& known : known_signals) {
    if (known.number == number) return {number, name, known.fault, known.meaning};
  }
  return {number, name, Fault::other, messages::other_signal};
}

void die_by_signal(int number) {
  std::signal(number, SIG_DFL);
  sigset_t only;
  ::sigemptyset(&only);
  ::sigaddset(&only, number);
  ::pthread_sigmask(SIG_UNBLOCK, &only, nullptr);
  std::raise(number);
  // The first process of a container is immune to its own signals.
  ::_exit(128 + number);
}

}  // namespace banrye::run
