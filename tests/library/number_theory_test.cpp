// Prime runs, stair numbers and coins, each against a naive twin.
#include <banrye/coins.hpp>
#include <banrye/prime_sums.hpp>
#include <banrye/stair_numbers.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <map>
#include <numeric>

#include "core/random.hpp"
#include "progress_log.hpp"

namespace banrye {
namespace {

using Counts = std::vector<std::uint64_t>;

Counts primes_up_to(std::uint64_t limit) {
  std::vector<char> composite(limit + 1);
  Counts primes;
  for (std::uint64_t number = 2; number <= limit; ++number) {
    if (composite[number] != 0) continue;
    primes.push_back(number);
    for (std::uint64_t multiple = number * number; multiple <= limit; multiple += number)
      composite[multiple] = 1;
  }
  return primes;
}

std::vector<PrimeRun> naive_prime_runs(const Counts& primes, std::uint64_t target) {
  std::vector<PrimeRun> runs;
  std::uint64_t sum = 0;
  for (std::size_t first = 0, last = 0; last < primes.size() && primes[last] <= target; ++last) {
    sum += primes[last];
    while (sum > target) sum -= primes[first++];
    if (sum == target) runs.push_back({primes[first], primes[last], last - first + 1});
  }
  return runs;
}

TEST(PrimeRuns, MatchTwoPointersForEverySmallSum) {
  const Counts primes = primes_up_to(6000);
  for (std::uint64_t sum = 0; sum <= 6000; ++sum)
    ASSERT_EQ(prime_runs(sum), naive_prime_runs(primes, sum)) << sum;
}

TEST(PrimeRuns, FindPlantedRunsOfEveryScale) {
  const Counts primes = primes_up_to(4'000'000);
  Random random(1);
  for (int round = 0; round < 150; ++round) {
    const std::uint64_t length = random.between(1, 1 << random.between(0, 13));
    const std::size_t first = random.edgy<std::size_t>(0, primes.size() / length);
    if (first + length > primes.size()) continue;
    const std::uint64_t sum = std::accumulate(&primes[first], &primes[first] + length, std::uint64_t{0});
    const std::vector<PrimeRun> runs = prime_runs(sum);
    const PrimeRun planted{primes[first], primes[first + length - 1], length};
    ASSERT_EQ(std::count(runs.begin(), runs.end(), planted), 1) << sum;
    if (sum <= primes.back()) {
      ASSERT_EQ(runs, naive_prime_runs(primes, sum)) << sum;
    }
  }
}

// The first radius is too small beside an unusually wide gap, such as the 210 after 20,831,323.
TEST(PrimeRuns, ReachAcrossAWideGap) {
  const std::vector<PrimeRun> runs = prime_runs(20'831'323 + 20'831'533);
  ASSERT_FALSE(runs.empty());
  EXPECT_EQ(runs.back(), (PrimeRun{20'831'323, 20'831'533, 2}));
}

// OEIS A054859: the least number with each count of runs.
TEST(PrimeRuns, MatchThePublishedRecords) {
  EXPECT_EQ(prime_runs(3'634'531).size(), 8U);
  EXPECT_EQ(prime_runs(48'205'429).size(), 9U);
  EXPECT_EQ(prime_runs(1'798'467'197).size(), 10U);
  EXPECT_EQ(prime_runs(12'941'709'050).size(), 11U);
  ProgressLog log;
  EXPECT_EQ(prime_runs(166'400'805'323, log.receiver()).size(), 12U);
  EXPECT_TRUE(log.rose_steadily());
}

Counts naive_stairs_by_last_digit(int length, const StairRules& rules) {
  // Keyed by the last, the lowest and the highest digit.
  using Table = std::map<std::array<int, 3>, std::uint64_t>;
  Table numbers;
  for (int digit = 1; digit < rules.base; ++digit) numbers[{digit, digit, digit}] = 1;
  for (int digits = 1; digits < length; ++digits) {
    Table longer;
    for (const auto& [key, count] : numbers) {
      for (const int next : {key[0] - 1, key[0] + 1}) {
        if (next < 0 || next >= rules.base) continue;
        std::uint64_t& total = longer[{next, std::min(key[1], next), std::max(key[2], next)}];
        total = (total + count) % rules.modulus;
      }
    }
    numbers = longer;
  }
  Counts counts(rules.base);
  for (const auto& [key, count] : numbers) {
    if (!rules.every_digit || key[2] - key[1] + 1 == rules.base)
      counts[key[0]] = (counts[key[0]] + count) % rules.modulus;
  }
  return counts;
}

TEST(StairNumbers, MatchADigitByDigitCount) {
  Random random(2);
  for (int round = 0; round < 200; ++round) {
    const int length = random.edgy(1, 130);
    const StairRules rules{random.edgy(2, 11), random.edgy<std::uint64_t>(1, max_stair_modulus),
                           random.one_in(2)};
    const Counts expected = naive_stairs_by_last_digit(length, rules);
    ASSERT_EQ(stair_numbers_by_last_digit(length, rules), expected) << round;
    ASSERT_EQ(count_stair_numbers(length, rules),
              std::accumulate(expected.begin(), expected.end(), std::uint64_t{0}) % rules.modulus);
  }
}

TEST(StairNumbers, MatchThePublishedSum) {
  std::uint64_t sum = 0;
  for (int length = 1; length <= 40; ++length)
    sum += count_stair_numbers(length, {10, max_stair_modulus, true});
  EXPECT_EQ(sum, 126'461'847'755U);
}

// The value comes from powers of the digits' adjacency matrix.
TEST(StairNumbers, MatchMatrixPowersAtAHugeLength) {
  EXPECT_EQ(count_stair_numbers(1'000'000'000'000'000'000, {10, max_stair_modulus - 11, true}), 36'714U);
}

Counts with_one_more_digit(const Counts& counts, std::uint64_t modulus) {
  Counts longer(counts.size());
  for (std::size_t digit = 0; digit < counts.size(); ++digit)
    longer[digit] =
        ((digit > 0 ? counts[digit - 1] : 0) + (digit + 1 < counts.size() ? counts[digit + 1] : 0)) % modulus;
  return longer;
}

// 2^60 - 1 steps and 2^60 steps share no bit, so they are reached by unrelated chains of squarings.
TEST(StairNumbers, ObeyTheRecurrenceAtEveryLimit) {
  const StairRules rules{max_stair_base, max_stair_modulus - 1, false};
  const std::uint64_t length = std::uint64_t{1} << 60;
  EXPECT_EQ(stair_numbers_by_last_digit(length + 1, rules),
            with_one_more_digit(stair_numbers_by_last_digit(length, rules), rules.modulus));
}

std::optional<std::uint64_t> naive_fewest_coins(const std::vector<int>& coins, int amount) {
  std::vector<std::optional<std::uint64_t>> fewest(amount + 1);
  fewest[0] = 0;
  for (int paid = 0; paid < amount; ++paid) {
    const std::optional<std::uint64_t> used = fewest[paid];
    for (const int coin : coins) {
      if (used && paid + coin <= amount)
        fewest[paid + coin] = std::min(fewest[paid + coin].value_or(amount), *used + 1);
    }
  }
  return fewest[amount];
}

TEST(Coins, PayExactlyWithTheFewest) {
  Random random(3);
  for (int round = 0; round < 2000; ++round) {
    std::vector<int> coins(random.between(1, 4));
    for (int& coin : coins) coin = random.between(1, 14);
    const int amount = random.edgy(0, 500);
    std::optional<std::uint64_t> used;
    if (const auto counts = fewest_coins(coins, amount)) {
      ASSERT_EQ(std::inner_product(coins.begin(), coins.end(), counts->begin(), std::uint64_t{0}),
                static_cast<std::uint64_t>(amount));
      used = std::accumulate(counts->begin(), counts->end(), std::uint64_t{0});
    }
    ASSERT_EQ(used, naive_fewest_coins(coins, amount)) << round;
  }
}

TEST(Coins, PayHugeAmounts) {
  EXPECT_EQ(fewest_coins({3, 5}, 1'000'000'000'000'000'001), (Counts{2, 199'999'999'999'999'999}));
  EXPECT_EQ(fewest_coins({6, 4}, 1'000'000'000'000'000'001), std::nullopt);
}

}  // namespace
}  // namespace banrye
