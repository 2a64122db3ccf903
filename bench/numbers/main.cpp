// The number, string and game algorithms at their extended limits. Prints Markdown tables.
#include <banrye/palindromes.hpp>
#include <banrye/pipe_routes.hpp>
#include <banrye/prime_sums.hpp>
#include <banrye/stair_numbers.hpp>
#include <banrye/subset_sums.hpp>
#include <banrye/subtraction_game.hpp>

#include <primesieve/iterator.hpp>

#include <algorithm>
#include <bit>
#include <string>
#include <vector>

#include "core/random.hpp"
#include "support/report.hpp"

namespace banrye::bench {
namespace {

constexpr std::uint64_t billion = 1'000'000'000;

void check_memory(Report& report, const std::string& problem, const std::string& input,
                  const Measurement& measurement, int megabytes) {
  report.figure(problem, "peak memory, " + input, format_bytes(measurement.peak_bytes),
                "under " + std::to_string(megabytes) + " MB", measurement.peak_bytes < 1e6 * megabytes);
}

void check_answer(Report& report, const std::string& problem, const std::string& name, std::int64_t answer,
                  std::int64_t expected, const std::string& source) {
  report.figure(problem, name, std::to_string(answer), std::to_string(expected) + ", " + source,
                answer == expected);
}

std::int64_t count_runs_by_two_pointers(std::uint64_t target) {
  primesieve::iterator front(0, target);
  primesieve::iterator back(0, target);
  std::int64_t runs = 0;
  std::uint64_t sum = 0;
  for (std::uint64_t prime = front.next_prime(); prime <= target; prime = front.next_prime()) {
    sum += prime;
    while (sum > target) sum -= back.next_prime();
    if (sum == target) ++runs;
  }
  return runs;
}

void bench_prime_sums(Report& report) {
  const auto run = [](int runs, std::uint64_t sum) {
    return measure(
        runs, [=] { return sum; }, [](std::uint64_t n) { return prime_runs(n).size(); });
  };
  constexpr std::uint64_t eleven_ways = 12'941'709'050;
  const Measurement library = run(10, eleven_ways);
  const Measurement baseline = measure(
      1, [] { return eleven_ways; }, count_runs_by_two_pointers);
  report.compare("prime-sums", "N = 12,941,709,050", "two pointers over primesieve", baseline, library, 200);
  check_memory(report, "prime-sums", "N = 12,941,709,050", library, 64);
  check_answer(report, "prime-sums", "runs of 166,400,805,323", run(1, 166'400'805'323).answer, 12,
               "OEIS A054859");
  report.growth("prime-sums", {"N = 10^13", run(1, 10'000 * billion)},
                {"N = 10^14", run(1, 100'000 * billion)});
}

std::string one_letter(std::size_t size) { return std::string(size, 'A'); }

// Each Fibonacci word is the one before it followed by the one before that, which is its own prefix.
std::string fibonacci_word(std::size_t size) {
  std::string word = "AB";
  word.reserve(size);
  for (std::size_t previous = 1; word.size() < size;) {
    const std::size_t current = word.size();
    word.append(word, 0, std::min(previous, size - current));
    previous = current;
  }
  return word;
}

std::string zimin_word(std::size_t size) {
  std::string word(size, 'A');
  for (std::size_t at = 0; at < size; ++at) word[at] += static_cast<char>(std::countr_one(at));
  return word;
}

void bench_palindromes(Report& report, const std::string& name, std::string (*make_word)(std::size_t)) {
  constexpr std::size_t letters = 50'000'000;
  const auto count = [](const std::string& word) { return fewest_palindromes(word); };
  const Measurement small = measure(
      2, [&] { return make_word(letters / 10); }, count);
  const Measurement large = measure(
      1, [&] { return make_word(letters); }, count);
  report.growth("palindrome-split", {name + ", 5 x 10^6", small}, {"5 x 10^7", large});
  const double bytes = large.peak_bytes / letters;
  report.figure("palindrome-split", "bytes a letter, " + name, format_number(bytes), "at most 40",
                bytes <= 40);
}

struct SubsetInput {
  std::vector<std::int64_t> values;
  std::int64_t target = 0;
};

// The target is the sum of every other value, which is near the middle, where nothing can be skipped.
SubsetInput draw_subset_input(int count, std::int64_t largest) {
  Random random(1);
  SubsetInput input{std::vector<std::int64_t>(count)};
  for (std::int64_t& value : input.values) value = random.between(-largest, largest);
  for (int at = 0; at < count; at += 2) input.target += input.values[at];
  return input;
}

std::vector<std::int64_t> sorted_sums(std::span<const std::int64_t> values) {
  std::vector<std::int64_t> sums(std::size_t{1} << values.size());
  auto end = sums.begin() + 1;
  for (const std::int64_t value : values) {
    const auto middle = end;
    end = std::transform(sums.begin(), middle, middle, [&](std::int64_t sum) { return sum + value; });
    std::inplace_merge(sums.begin(), middle, end);
  }
  return sums;
}

std::int64_t count_by_sorted_halves(const SubsetInput& input) {
  const std::span values = input.values;
  const std::vector<std::int64_t> left = sorted_sums(values.first(values.size() / 2));
  const std::vector<std::int64_t> right = sorted_sums(values.subspan(values.size() / 2));
  std::int64_t count = input.target == 0 ? -1 : 0;
  auto low = right.end();
  auto high = right.end();
  for (const std::int64_t sum : left) {
    while (high != right.begin() && sum + high[-1] > input.target) --high;
    while (low != right.begin() && sum + low[-1] >= input.target) --low;
    count += high - low;
  }
  return count;
}

void bench_subset_sums(Report& report) {
  const auto library = [](const SubsetInput& input) { return count_subsets(input.values, input.target); };
  const auto run = [](int count, std::int64_t largest, const auto& method) {
    return measure(
        1, [=] { return draw_subset_input(count, largest); }, method);
  };
  constexpr std::int64_t huge = 1'000'000 * billion;
  check_memory(report, "subset-sums", "N = 52, values to 10^15", run(52, huge, library), 64);
  check_answer(report, "subset-sums", "subsets at N = 52, values to 10^9", run(52, billion, library).answer,
               run(52, billion, count_by_sorted_halves).answer, "by sorted halves");
  // Seven more values are 11 times the sums in each half.
  report.growth("subset-sums", {"N = 49, values to 10^15", run(49, huge, library)},
                {"N = 56", run(56, huge, library)});
  report.growth("subset-sums", {"N = 56, values to 10^5", run(56, 100'000, library)},
                {"values to 10^6", run(56, 1'000'000, library)});
}

void bench_stair_numbers(Report& report) {
  const auto run = [](std::uint64_t length, int base) {
    const auto count = [=](const StairRules& rules) { return count_stair_numbers(length, rules); };
    return measure(
        5,
        [=] {
          return StairRules{base, max_stair_modulus, true};
        },
        count);
  };
  const Measurement longest = run(billion * billion, max_stair_base);
  report.growth("stair-numbers", {"N = 10^17, base 10", run(billion * billion / 10, 10)},
                {"N = 10^18", run(billion * billion, 10)});
  report.growth("stair-numbers", {"N = 10^18, base 100", run(billion * billion, 100)},
                {"base 1000", longest});
  const double ratio = longest.seconds / run(billion, max_stair_base).seconds;
  report.figure("stair-numbers", "time at N = 10^18 over time at 10^9, base 1000", format_number(ratio) + "x",
                "about 2x, as log N", ratio < 3);
}

void bench_stone_game(Report& report) {
  // The answer is 1 or 0 for a win or a loss, and -1 for a refusal.
  const auto run = [](const std::vector<std::uint64_t>& moves, std::uint64_t stones) {
    const auto decide = [=](const SubtractionGame::Rules& rules) {
      const auto game = SubtractionGame::solve(rules, stones);
      return game ? static_cast<int>(game->wins(stones)) : -1;
    };
    return measure(
        3, [&] { return SubtractionGame::Rules{moves}; }, decide);
  };
  constexpr std::uint64_t stones = billion * billion;
  report.growth("stone-game", {"N = 10^17, moves 1, 3, 4", run({1, 3, 4}, stones / 10)},
                {"N = 10^18", run({1, 3, 4}, stones)});
  report.growth("stone-game", {"N = 10^18, moves 1, 10^5", run({1, 100'000}, stones)},
                {"moves 1, 10^6", run({1, 1'000'000}, stones)});
  const Measurement refusal = run({1, billion}, stones);
  report.figure("stone-game", "time to refuse moves 1, 10^9", format_seconds(refusal.seconds), {},
                refusal.answer == -1);
}

void bench_pipe_routes(Report& report) {
  const auto run = [](int size) {
    return measure(
        3,
        [=] {
          return PipeGrid{size, size, std::vector<std::uint8_t>(size * size)};
        },
        [](const PipeGrid& grid) { return count_pipe_routes_exactly(grid).size(); });
  };
  const Measurement large = run(2000);
  report.growth("pipe-moving", {"N = 200, no walls", run(200)}, {"N = 2000", large});
  report.figure("pipe-moving", "digits in the answer, N = 2000", std::to_string(large.answer));
}

}  // namespace
}  // namespace banrye::bench

int main() {
  using namespace banrye::bench;
  Report report;
  bench_prime_sums(report);
  bench_palindromes(report, "one letter", one_letter);
  bench_palindromes(report, "Fibonacci word", fibonacci_word);
  bench_palindromes(report, "Zimin word", zimin_word);
  bench_subset_sums(report);
  bench_stair_numbers(report);
  bench_stone_game(report);
  bench_pipe_routes(report);
  return report.print();
}
