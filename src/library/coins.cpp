#include <banrye/coins.hpp>

#include <algorithm>
#include <cassert>
#include <limits>

namespace banrye {
namespace {

constexpr std::uint32_t unpayable = std::numeric_limits<std::uint32_t>::max();

// The fewest coins for each amount up to `limit`.
std::vector<std::uint32_t> tabulate_fewest(const std::vector<int>& coins, std::uint64_t limit) {
  assert(limit < unpayable);
  std::vector<std::uint32_t> fewest(limit + 1, unpayable);
  fewest[0] = 0;
  for (const std::uint64_t coin : coins) {
    for (std::uint64_t amount = coin; amount <= limit; ++amount) {
      const std::uint32_t without = fewest[amount - coin];
      if (without != unpayable) fewest[amount] = std::min(fewest[amount], without + 1);
    }
  }
  return fewest;
}

}  // namespace

std::optional<std::vector<std::uint64_t>> fewest_coins(const std::vector<int>& coins, std::uint64_t amount) {
  assert(!coins.empty() && *std::min_element(coins.begin(), coins.end()) >= 1);
  const auto largest_coin = std::max_element(coins.begin(), coins.end());
  const std::uint64_t largest = *largest_coin;

  // Among `largest` smaller coins, some add up to a multiple of it and could be traded for fewer. So the
  // smaller coins of a best payment are worth less than largest^2, and the largest coin pays the rest.
  std::vector<std::uint64_t> counts(coins.size());
  const std::uint64_t certain = amount / largest - std::min(amount / largest, largest);
  counts[largest_coin - coins.begin()] = certain;
  amount -= certain * largest;

  const std::vector<std::uint32_t> fewest = tabulate_fewest(coins, amount);
  if (fewest[amount] == unpayable) return std::nullopt;
  while (amount > 0) {
    const auto paid = std::find_if(coins.begin(), coins.end(), [&](std::uint64_t coin) {
      return coin <= amount && fewest[amount - coin] == fewest[amount] - 1;
    });
    ++counts[paid - coins.begin()];
    amount -= *paid;
  }
  return counts;
}

}  // namespace banrye
