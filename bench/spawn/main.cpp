// What a guarded run costs above a bare spawn and wait of the same empty program, as a Markdown table.
#include <spawn.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <stdexcept>
#include <string>
#include <vector>

#include "run/files.hpp"
#include "run/process.hpp"

namespace {

constexpr int rounds = 1000;

bool spawn_bare() {
  std::string program = BANRYE_EMPTY_PROGRAM;
  const std::array<char*, 2> arguments{program.data(), nullptr};
  const std::array<char*, 1> environment{nullptr};
  pid_t child = 0;
  int status = 0;
  return ::posix_spawn(&child, program.c_str(), nullptr, nullptr, arguments.data(), environment.data()) ==
             0 &&
         ::waitpid(child, &status, 0) == child && status == 0;
}

template <class Run>
double milliseconds_for(const Run& run) {
  const auto start = std::chrono::steady_clock::now();
  if (!run()) throw std::runtime_error("the empty program failed");
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

double median(std::vector<double> times) {
  std::sort(times.begin(), times.end());
  return times[times.size() / 2];
}

}  // namespace

int main() {
  namespace run = banrye::run;
  const run::ScratchDir scratch;
  const run::Command command{.arguments = {BANRYE_EMPTY_PROGRAM},
                             .folder = scratch.path(),
                             .writable_folders = std::vector{scratch.path()}};
  std::vector<double> bare;
  std::vector<double> guarded;
  // Taking turns gives both the same share of the machine's noise.
  for (int round = 0; round < rounds; ++round) {
    bare.push_back(milliseconds_for(spawn_bare));
    guarded.push_back(milliseconds_for([&] { return run::execute(command, "1 2\n").succeeded(); }));
  }
  std::printf("| bare spawn | with every guard | cost of a run |\n|---:|---:|---:|\n");
  std::printf("| %.2f ms | %.2f ms | %.2f ms |\n", median(bare), median(guarded),
              median(guarded) - median(bare));
}
