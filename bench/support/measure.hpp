// Times a computation in a process of its own, so that the peak memory is its own too.
#pragma once

#include <cstdint>
#include <functional>

namespace banrye::bench {

struct Measurement {
  double seconds = 0;       // Wall clock, of the best run.
  double peak_bytes = 0;    // Resident in the whole process, input included.
  std::int64_t answer = 0;  // What the computation returned, so that two methods can be held to agree.
};

using Computation = std::function<std::int64_t()>;

// In a child process, calls `prepare` once, untimed, and then what it returned `runs` times.
// Throws std::runtime_error if the child fails.
Measurement measure_prepared(int runs, const std::function<Computation()>& prepare);

// Times solve(input), where the input is made by make_input() and the result converts to an integer.
template <class MakeInput, class Solve>
Measurement measure(int runs, const MakeInput& make_input, const Solve& solve) {
  return measure_prepared(runs, [&]() -> Computation {
    return [&solve, input = make_input()] { return static_cast<std::int64_t>(solve(input)); };
  });
}

}  // namespace banrye::bench
