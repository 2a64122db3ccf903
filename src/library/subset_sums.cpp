#include <banrye/subset_sums.hpp>

#include <algorithm>
#include <cassert>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <numeric>

#include "subsets/methods.hpp"

namespace banrye {
namespace {

using Values = std::span<const std::int64_t>;

// Weights of similar size may reach the target with one number of them only. Lowering them all alike then
// changes no count, as long as one fewer still falls short and one more still overshoots; and it can shrink
// the table many times over. Returns the lowered target.
std::int64_t lower_together(std::vector<std::int64_t>& weights, std::int64_t target) {
  std::int64_t taken = 0;
  std::int64_t least_with_one_more = weights.front();
  while (least_with_one_more <= target) least_with_one_more += weights[++taken];
  if (taken == 0) return target;
  const std::int64_t most_with_one_fewer =
      std::accumulate(weights.end() - (taken - 1), weights.end(), std::int64_t{0});
  const std::int64_t room =
      std::min({target - most_with_one_fewer, least_with_one_more - target, weights.front()});
  const std::int64_t drop = std::max<std::int64_t>(0, room - 1);
  for (std::int64_t& weight : weights) weight -= drop;
  return target - taken * drop;
}

std::uint64_t count_positive(std::vector<std::int64_t> weights, std::int64_t target, std::uint64_t enough,
                             const Progress& progress) {
  std::erase_if(weights, [&](std::int64_t weight) { return weight > target; });
  if (weights.empty()) return target == 0 ? 1 : 0;
  std::sort(weights.begin(), weights.end());

  std::int64_t unit = 0;
  for (const std::int64_t weight : weights) unit = std::gcd(unit, weight);
  const std::int64_t total = std::accumulate(weights.begin(), weights.end(), std::int64_t{0});
  if (target % unit != 0 || target > total) return 0;
  for (std::int64_t& weight : weights) weight /= unit;
  // A subset's complement has the rest of the total.
  target = lower_together(weights, std::min(target, total - target) / unit);

  if (subsets::table_nanoseconds(weights, target) < subsets::sweep_nanoseconds(weights))
    return subsets::count_by_table(weights, target, progress);
  return subsets::count_by_sweep(weights, target, enough, progress);
}

// The number of non-empty subsets, or any number from `enough` up if there are that many.
std::uint64_t count_up_to(Values values, std::int64_t target, std::uint64_t enough,
                          const Progress& progress) {
  assert(values.size() <= max_subset_values);
  // Taking a negative value is leaving out its magnitude, from a start at the lowest sum.
  std::vector<std::int64_t> weights;
  std::int64_t lowest = 0;
  std::int64_t highest = 0;
  for (const std::int64_t value : values) {
    assert(-max_subset_value <= value && value <= max_subset_value);
    (value < 0 ? lowest : highest) += value;
    if (value != 0) weights.push_back(std::abs(value));
  }
  if (target < lowest || target > highest) return 0;
  const std::size_t zeros = values.size() - weights.size();
  const std::uint64_t empty_sets = target == 0 ? 1 : 0;
  const std::int64_t nearer_end = std::min(target - lowest, highest - target);
  return (count_positive(std::move(weights), nearer_end, enough + empty_sets, progress) << zeros) -
         empty_sets;
}

}  // namespace

std::uint64_t count_subsets(Values values, std::int64_t target, const Progress& progress) {
  return count_up_to(values, target, std::uint64_t{1} << max_subset_values, progress);
}

// Each value in turn, from the last, is left out if those before it can do without it. A search costs
// 1/sqrt(2) of the one before, so all of them together cost little more than the first two.
std::optional<std::vector<int>> find_subset(Values values, std::int64_t target, const Progress& progress) {
  double share_left = 1;
  const auto reachable_with = [&](std::size_t prefix) {
    const double done = 1 - share_left;
    const double step = share_left * (1 - std::sqrt(0.5));
    share_left -= step;
    Progress scaled;
    if (progress) scaled = [&](double share) { progress(done + step * share); };
    return count_up_to(values.first(prefix), target, 1, scaled) > 0;
  };
  if (!reachable_with(values.size())) return std::nullopt;

  std::vector<int> positions;
  for (std::size_t position = values.size(); positions.empty() || target != 0;) {
    --position;
    if (values[position] != target && reachable_with(position)) continue;
    positions.push_back(static_cast<int>(position));
    target -= values[position];
  }
  std::reverse(positions.begin(), positions.end());
  return positions;
}

}  // namespace banrye
