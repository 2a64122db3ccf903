// The ways to write a number as a sum of consecutive primes.
//
// Preconditions: sum <= max_prime_sum.
// Cost: about sum^(2/3) time and sum^(1/2) memory: milliseconds at 10^10, seconds at 10^14.
#pragma once

#include <banrye/progress.hpp>

#include <cstdint>
#include <vector>

namespace banrye {

inline constexpr std::uint64_t max_prime_sum = 10'000'000'000'000'000;

// The `length` consecutive primes that begin with the prime `first` and end with the prime `last`.
struct PrimeRun {
  std::uint64_t first = 0;
  std::uint64_t last = 0;
  std::uint64_t length = 0;

  bool operator==(const PrimeRun&) const = default;
};

// Every run of one or more consecutive primes that adds up to `sum`, the longest first.
std::vector<PrimeRun> prime_runs(std::uint64_t sum, const Progress& progress = {});

}  // namespace banrye
