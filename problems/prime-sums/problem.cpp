#include <banrye/prime_sums.hpp>
#include <cmath>
#include <nlohmann/json.hpp>

#include "kit/kit.hpp"
#include "prime-sums/input.hpp"

namespace banrye::problems::prime_sums {
namespace {

constexpr int first_wide_square = 46'349;
constexpr int largest_small = 2000;

// Places in the list of primes, both included.
struct Window {
  int first;
  int last;
};

std::vector<int> primes_up_to(std::int64_t sum, const Run& run) {
  std::vector<bool> crossed(sum + 1);
  const auto sieves = [&](int factor) {
    if (run.has(mistake::sieve_stops_early)) return (factor + 1) * (factor + 1) <= sum;
    return factor * factor + run.has(mistake::root_not_sieved) <= sum;
  };
  for (int factor = 2; sieves(factor); ++factor) {
    if (crossed[factor]) continue;
    const int first = factor * factor + (run.has(mistake::squares_are_prime) ? factor : 0);
    for (int multiple = first; multiple <= sum; multiple += factor) crossed[multiple] = true;
  }
  std::vector<int> primes;
  for (int number = run.has(mistake::one_is_prime) ? 1 : 2; number <= sum; ++number) {
    if (crossed[number] || (number == 2 && run.has(mistake::two_left_out))) continue;
    if (number == sum ? run.has(mistake::itself_missed) : number > sum / 2 && run.has(mistake::only_to_half))
      continue;
    primes.push_back(number);
  }
  return primes;
}

std::vector<Window> windows_making(std::int64_t sum, const std::vector<int>& primes) {
  std::vector<Window> found;
  for (int first = 0; first < std::ssize(primes); ++first) {
    std::int64_t total = 0;
    for (int last = first; last < std::ssize(primes) && total < sum; ++last) {
      total += primes[last];
      if (total == sum) found.push_back({first, last});
    }
  }
  return found;
}

Prediction oracle(Input in, Run& run) {
  if (in.sum > largest_sum) return no_prediction;
  if (run.has(mistake::square_overflows) && in.sum >= first_wide_square) return crashes;
  const std::vector<int> primes = primes_up_to(in.sum, run);
  if (run.has(mistake::no_primes_crash) && primes.empty()) return crashes;
  if (run.has(mistake::one_has_a_run) && in.sum == 1) return 1;
  const std::vector<Window> found = windows_making(in.sum, primes);
  run.mark(condition::one, in.sum == 1);
  run.mark(condition::two, in.sum == 2);
  run.mark(found.empty() ? condition::no_run : condition::some_run);
  run.mark(condition::several_runs, found.size() > 1);
  run.mark(condition::prime_square,
           std::ranges::any_of(primes, [&](std::int64_t prime) { return prime * prime == in.sum; }));
  run.mark(condition::wide_square, in.sum >= first_wide_square);
  run.mark(condition::largest, in.sum == largest_sum);
  for (const Window window : found) {
    run.mark(condition::prime, window.first == window.last);
    run.mark(condition::run_from_two, window.first == 0);
    run.mark(condition::run_of_two, window.last == window.first + 1);
  }
  const std::size_t count = run.has(mistake::first_run_only) && !found.empty() ? 1 : found.size();
  return count + (run.has(mistake::itself_twice) && !primes.empty() && primes.back() == in.sum ? 1 : 0);
}

void announce(Window window, std::int64_t sum, const std::vector<int>& primes, Run& run) {
  const auto [first, last] = window;
  if (first == last) {
    run.event(text::itself, sum, Cell{0, first});
  } else {
    run.event(text::run, last - first + 1, primes[first], primes[last], sum, Cell{0, first}, Cell{0, last});
  }
}

// Two pointers over the first primes.
Prediction replay(Input in, Run& run) {
  constexpr int most_drawn = 100;
  if (in.sum > largest_sum) return no_prediction;
  const std::vector<int> primes = primes_up_to(in.sum, run);
  const int drawn = std::min(static_cast<int>(primes.size()), most_drawn);
  run.watch(layer::primes, primes, std::max(drawn, 1));
  run.note(text::primes_found, in.sum, primes.size());
  if (drawn < std::ssize(primes)) run.note(text::only_first, drawn);
  run.end(phase::sieve);

  for (int first = 0, last = 0; last < drawn; last = std::max(last, first)) {
    run.step();
    const int total = std::accumulate(primes.begin() + first, primes.begin() + last + 1, 0);
    for (int at = first; at <= last; ++at)
      run.highlight({0, at}, total == in.sum ? Highlight::chosen : Highlight::current);
    if (total == in.sum) {
      announce({first, last}, in.sum, primes, run);
    } else {
      run.note(total < in.sum ? text::too_little : text::too_much, total, in.sum, Cell{0, first},
               Cell{0, last});
    }
    run.end(phase::slide);
    ++(total < in.sum ? last : first);
  }
  run.step();
  const std::vector<Window> found = windows_making(in.sum, primes);
  for (const Window window : found) announce(window, in.sum, primes, run);
  run.event(text::total, in.sum, found.size());
  run.end(phase::answer);
  return found.size();
}

std::string solve(const Input& in, const Progress& progress) {
  return std::to_string(prime_runs(in.sum, progress).size());
}

Witness explain(const Input& in, const Progress& progress) {
  const std::vector<PrimeRun> runs = prime_runs(in.sum, progress);
  JsonValue listed = JsonValue::array();
  std::vector<Text> lines;
  for (const PrimeRun& run : runs) {
    listed.push_back({{"first", run.first}, {"last", run.last}, {"length", run.length}});
    lines.push_back(run.length == 1 ? text::itself(in.sum)
                                    : text::run(run.length, run.first, run.last, in.sum));
  }
  lines.push_back(text::total(in.sum, runs.size()));
  return {std::to_string(runs.size()), serialised({{"runs", listed}}), lines};
}

// Failures are scattered among the numbers, so halving alone would miss the least of them.
void try_the_least(const Input& in, const Offer<Input>& offer) {
  for (int sum = 1; sum < std::min<std::int64_t>(in.sum, 60); ++sum) {
    if (offer({sum})) return;
  }
}

// The nearest prime from this number on, going up (1) or down (-1).
std::int64_t prime_from(std::int64_t number, int direction) {
  for (std::int64_t factor = 2; factor * factor <= number; ++factor) {
    if (number % factor == 0) return prime_from(number + direction, direction);
  }
  return number;
}

Input any_number(Draw& draw) {
  if (draw.is_max()) return {largest_sum};
  return {draw.is_small() ? draw.between(20, draw.pick({100, 400, largest_small}))
                          : draw.between(50'000, 300'000)};
}

Input every_small(Draw& draw) { return {1 + static_cast<int>((draw.seed() - 1) % largest_small)}; }

Input short_run(Draw& draw) {
  const int length = draw.listed({1, 2, 3});
  std::int64_t prime = any_number(draw).sum / length + 1;
  Input in{};
  for (int taken = 0; taken < length; ++taken) {
    prime = prime_from(prime - 1, -1);
    in.sum += prime;
  }
  return in;
}

Input first_primes(Draw& draw) {
  const std::int64_t most = any_number(draw).sum;
  Input in{};
  for (std::int64_t prime = 2; in.sum + prime <= most; prime = prime_from(prime + 1, 1)) in.sum += prime;
  return in;
}

Input prime_square(Draw& draw) {
  const std::int64_t root = prime_from(static_cast<std::int64_t>(std::sqrt(any_number(draw).sum)), -1);
  return {root * root};
}

// Numbers with 3 to 8 runs. No official input has more.
Input many_runs(Draw& draw) {
  if (draw.is_max()) return {3'634'531};
  return {draw.is_small() ? draw.listed({1151, 311, 41}) : draw.listed({218'918, 34'421})};
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(contents, {.format = format,
                                    .oracle = oracle,
                                    .families = {{family::random, any_number},
                                                 {family::every, every_small},
                                                 {family::short_run, short_run},
                                                 {family::first_primes, first_primes},
                                                 {family::prime_square, prime_square},
                                                 {family::many_runs, many_runs}},
                                    .solve = solve,
                                    .replay = replay,
                                    .explain = explain,
                                    .smaller = try_the_least});
}

}  // namespace banrye::problems::prime_sums
