// Which statements a run executed, how often, and where its time went. The copies report as they run, so
// a run that crashes or is stopped has told all that it knows.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "judge/program.hpp"
#include "locate/syntax/syntax.hpp"

namespace banrye::locate {

struct Counts {
  struct Counter {
    // Rounded down to a power of two.
    std::int64_t count = 0;
    // The step at which it reached that count.
    std::int64_t step = 0;
    std::int64_t first_step = 0;
  };

  // By statement: how often it was reached, and for a loop or a function how often its body was.
  std::vector<Counter> reached;
  std::vector<Counter> entered;
  // At least half of all steps.
  std::int64_t steps = 0;

  // Whatever runs steadily doubles its count in the last half of a run.
  bool is_recent(const Counter& counter) const { return counter.step > steps / 3; }
};

std::string counting_copy(const Syntax& syntax);
inline constexpr std::int64_t endless_steps = 1LL << 60;
judge::RunOptions counting_options(std::int64_t most_steps = endless_steps);
Counts read_counts(const Syntax& syntax, std::string_view errors);

std::string sampling_copy(const Syntax& syntax);
judge::RunOptions sampling_options();
// By statement: its share of the time, without that of its body and of the functions that it calls.
std::vector<double> read_time_shares(const Syntax& syntax, std::string_view errors);

}  // namespace banrye::locate
