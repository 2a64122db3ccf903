// The tests of Prime Sums.
#include <array>
#include <cmath>

#include "prime-sums/messages.hpp"
#include "prime-sums/prime_sums.hpp"

namespace banrye::problems::prime_sums {
namespace {

constexpr std::int64_t largest_small = 2000;

bool has_no_factor(std::int64_t number) {
  for (std::int64_t factor = 2; factor * factor <= number; ++factor) {
    if (number % factor == 0) return false;
  }
  return true;
}

// The nearest prime from this number on, going up (1) or down (-1).
std::int64_t prime_from(std::int64_t number, int direction) {
  while (!has_no_factor(number)) number += direction;
  return number;
}

std::int64_t any_number(Random& random, Size size) {
  if (size == Size::max) return largest_sum;
  if (size == Size::large) return random.between<std::int64_t>(50'000, 300'000);
  return random.between<std::int64_t>(20, random.pick<std::int64_t>({100, 400, largest_small}));
}

// The seeds take one, two and three primes in turn.
std::int64_t short_run(Random& random, Size size) {
  const int length = 1 + static_cast<int>((random.seed() - 1) % 3);
  std::int64_t prime = any_number(random, size) / length + 1;
  std::int64_t sum = 0;
  for (int i = 0; i < length; ++i) {
    prime = prime_from(prime - 1, -1);
    sum += prime;
  }
  return sum;
}

std::int64_t first_primes(Random& random, Size size) {
  const std::int64_t most = any_number(random, size);
  std::int64_t sum = 0;
  for (std::int64_t prime = 2; sum + prime <= most; prime = prime_from(prime + 1, 1)) sum += prime;
  return sum;
}

std::int64_t prime_square(Random& random, Size size) {
  const std::int64_t root = prime_from(static_cast<std::int64_t>(std::sqrt(any_number(random, size))), -1);
  return root * root;
}

// Numbers with 3 to 8 runs. No official input has more.
std::int64_t many_runs(Random& random, Size size) {
  constexpr std::array small{41, 1151, 311};
  constexpr std::array large{34'421, 218'918};
  if (size == Size::max) return 3'634'531;
  return size == Size::small ? small.at(random.seed() % small.size())
                             : large.at(random.seed() % large.size());
}

}  // namespace

std::vector<Family<PrimeSums::Input>> PrimeSums::families() {
  const auto every = [](Random& random, Size) {
    return 1 + static_cast<Input>((random.seed() - 1) % largest_small);
  };
  return {
      {"random", messages::any_number, {.small = 12, .large = 3, .max = 1}, any_number},
      {"every", messages::every_small, {.small = 30}, every},
      {"short-run", messages::short_run, {.small = 9, .large = 3, .max = 2}, short_run},
      {"first-primes", messages::first_primes, {.small = 4, .large = 1, .max = 1}, first_primes},
      {"prime-square", messages::prime_square, {.small = 5, .large = 1, .max = 1}, prime_square},
      {"many-runs", messages::many_runs, {.small = 3, .large = 2, .max = 1}, many_runs},
  };
}

std::vector<Dimension<PrimeSums::Input>> PrimeSums::dimensions() {
  return {{"N", [](Input sum) { return sum; }, [](Input, std::int64_t sum) { return sum; }}};
}

// Failures are scattered among the numbers, so halving alone would miss the least of them.
void PrimeSums::smaller(Input sum, const Offer<Input>& offer) {
  for (Input less = 1; less < std::min<Input>(sum, 60); ++less) {
    if (offer(less)) return;
  }
}

}  // namespace banrye::problems::prime_sums
