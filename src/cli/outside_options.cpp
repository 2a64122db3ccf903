#include "cli/outside_options.hpp"

namespace banrye::cli {

void apply_outside_options(const Arguments& arguments, formats::OutsideProblem& problem) {
  constexpr std::int64_t most_runs = 1'000'000;
  constexpr std::int64_t largest_seed = 1'000'000'000'000'000'000;
  if (const auto seconds = arguments.real(time_limit_option, 0.01, 3600)) {
    problem.limits.seconds = *seconds;
    problem.states_time_limit = true;
  }
  if (const auto megabytes = arguments.integer(memory_limit_option, 1, 65536))
    problem.limits.megabytes = static_cast<int>(*megabytes);
  formats::Effort& effort = problem.effort;
  effort.first_seed = arguments.integer(first_seed_option, 0, largest_seed).value_or(effort.first_seed);
  // Either bound, given alone, lifts the other's default.
  if (arguments.has(runs_option) || arguments.has(seconds_option)) {
    effort.runs = arguments.integer(runs_option, 1, most_runs).value_or(most_runs);
    effort.seconds = arguments.real(seconds_option, 0.01, 86400);
  }
}

}  // namespace banrye::cli
