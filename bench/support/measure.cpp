#include "support/measure.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <limits>
#include <stdexcept>

namespace banrye::bench {
namespace {

Measurement best_of(int runs, const Computation& computation) {
  Measurement best{.seconds = std::numeric_limits<double>::infinity()};
  for (int run = 0; run < runs; ++run) {
    const auto start = std::chrono::steady_clock::now();
    best.answer = computation();
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
    best.seconds = std::min(best.seconds, elapsed.count());
  }
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  best.peak_bytes = 1024.0 * static_cast<double>(usage.ru_maxrss);
  return best;
}

}  // namespace

Measurement measure_prepared(int runs, const std::function<Computation()>& prepare) {
  std::array<int, 2> channel{};
  if (pipe(channel.data()) != 0) throw std::runtime_error("cannot open a pipe");
  std::fflush(stdout);
  const pid_t child = fork();
  if (child == 0) {
    const Measurement measurement = best_of(runs, prepare());
    _exit(write(channel[1], &measurement, sizeof measurement) < 0 ? 1 : 0);
  }
  close(channel[1]);
  Measurement measurement;
  const bool arrived = read(channel[0], &measurement, sizeof measurement) == sizeof measurement;
  close(channel[0]);
  if (child > 0) waitpid(child, nullptr, 0);
  if (!arrived) throw std::runtime_error("a measurement did not finish");
  return measurement;
}

}  // namespace banrye::bench
