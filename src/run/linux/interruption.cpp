// Ctrl-C and its relatives: the handler only takes a note, which every wait in this module looks at.
#include <algorithm>
#include <atomic>
#include <csignal>
#include <thread>

#include "run/cancellation.hpp"
#include "run/linux/io.hpp"
#include "run/linux/signals.hpp"
#include "run/system.hpp"

namespace banrye::run {
namespace {

std::atomic<int>& caught_signal() {
  static constinit std::atomic<int> number = 0;
  return number;
}

void note_signal(int number) {
  int none = 0;
  const bool is_first = caught_signal().compare_exchange_strong(none, number);
  // Only Ctrl-C insists: a terminal that closes often sends SIGHUP twice.
  if (!is_first && number == SIGINT) die_by_signal(number);
}

}  // namespace

void catch_interrupts() {
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction action {};
    ::sigaction(number, nullptr, &action);
    if (action.sa_handler == SIG_IGN) continue;  // as under nohup
    action = {};
    action.sa_handler = note_signal;
    ::sigaction(number, &action, nullptr);
  }
}

bool interrupted() { return caught_signal() != 0; }

void throw_if_interrupted() {
  if (interrupted()) throw Interrupted();
  for (const std::stop_token& token : stop_tokens) {
    if (token.stop_requested()) throw Cancelled();
  }
}

void exit_as_interrupted() { die_by_signal(interrupted() ? caught_signal().load() : SIGINT); }

void sleep_for(std::chrono::milliseconds duration) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point end = Clock::now() + duration;
  throw_if_interrupted();
  while (Clock::now() < end) {
    std::this_thread::sleep_until(
        std::min(end, Clock::now() + std::chrono::milliseconds(milliseconds_between_checks)));
    throw_if_interrupted();
  }
}

}  // namespace banrye::run
