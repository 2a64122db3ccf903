// Subset sums by the plainest method that manages 40 values: tally the sums of each half, and pair them up.
#include "common/subsets/rules.hpp"
#include "common/subsets/tally.hpp"

namespace banrye::problems::subsets {
namespace {

using Matches = std::vector<Match>;

std::int64_t empty_sets(std::int64_t sum) { return sum == 0 ? 1 : 0; }

// Each way of counting, here and below, counts the empty set too.
std::int64_t count_pairs(const Matches& matches, const Run& run) {
  const bool once = run.has(mistake::equal_sums_once);
  std::int64_t count = 0;
  for (const Match& match : matches) {
    const std::int64_t first = once || run.has(mistake::first_half_sums_once) ? 1 : match.first.ways;
    const std::int64_t second = once || run.has(mistake::second_half_sums_once) ? 1 : match.second_ways;
    std::int64_t pairs = first * second;
    if (run.has(mistake::equal_sums_stepped)) pairs = std::min(first, second);
    if (run.has(mistake::equal_sums_added)) pairs = first + second;
    count += run.has(mistake::product_in_32_bits) ? static_cast<std::int32_t>(pairs) : pairs;
  }
  return count;
}

std::int64_t count_within_halves(const Input& in, const Matches& matches) {
  std::int64_t count = -empty_sets(in.target);
  for (const Match& match : matches) {
    if (match.first.value == in.target) count += match.first.ways;
    if (match.first.value == 0) count += match.second_ways;
  }
  return count;
}

// Each half is counted rightly by itself. Across them, a subset of the first finds at most one partner.
std::int64_t count_with_one_partner(const Input& in, const Matches& matches) {
  std::int64_t count = count_within_halves(in, matches);
  for (const auto& [first, second_ways] : matches) {
    if (second_ways > empty_sets(in.target - first.value)) count += first.ways - empty_sets(first.value);
  }
  return count;
}

std::int64_t count_runs(const Input& in) {
  std::int64_t count = empty_sets(in.target);
  for (auto first = in.values.begin(); first != in.values.end(); ++first) {
    for (auto last = first; last != in.values.end(); ++last)
      count += std::accumulate(first, last + 1, std::int64_t{0}) == in.target ? 1 : 0;
  }
  return count;
}

// Follows all the branches of a search that takes or leaves each value in turn. It cannot be split in halves.
std::optional<std::int64_t> count_by_search(const Input& in, const Run& run) {
  constexpr std::size_t most_sums = 1 << 16;
  // Programs differ in how often they meet the empty set, and in whether they prune it.
  if (run.has(mistake::counted_at_each_step) && in.target == 0) return std::nullopt;
  if (run.has(mistake::pruned_above_target) && in.target < 0) return std::nullopt;
  const bool counts_early = run.has_any(mistake::stops_at_target, mistake::counted_at_each_step);
  const std::int64_t empty = empty_sets(in.target);
  std::int64_t count = empty;
  Tally sums = tally_of({});
  for (const std::int64_t value : in.values) {
    sums = with_value(sums, value);
    count += ways_to(sums, in.target) - empty;
    for (Sum& sum : sums) {
      if (run.has(mistake::pruned_above_target) && sum.value > in.target) sum.ways = 0;
      if (run.has(mistake::stops_at_target) && sum.value == in.target) sum.ways = empty;
    }
    std::erase_if(sums, [](Sum sum) { return sum.ways == 0; });
    if (sums.size() > most_sums) return std::nullopt;
  }
  return counts_early ? count : ways_to(sums, in.target);
}

std::optional<std::int64_t> count_as_misread(const Input& in, const Matches& matches, const Run& run) {
  const bool searches =
      run.has_any(mistake::pruned_above_target, mistake::stops_at_target, mistake::counted_at_each_step);
  const bool mispairs =
      run.has_any(mistake::equal_sums_once, mistake::first_half_sums_once, mistake::second_half_sums_once,
                  mistake::equal_sums_stepped, mistake::equal_sums_added, mistake::product_in_32_bits);
  const std::array methods{searches, mispairs, run.has(mistake::only_contiguous),
                           run.has(mistake::halves_apart), run.has(mistake::equal_sums_not_multiplied)};
  // No program makes the mistakes of two different methods.
  if (std::ranges::count(methods, true) > 1) return std::nullopt;
  if (searches) return count_by_search(in, run);
  if (run.has(mistake::only_contiguous)) return count_runs(in);
  if (run.has(mistake::halves_apart)) return count_within_halves(in, matches);
  if (run.has(mistake::equal_sums_not_multiplied)) return count_with_one_partner(in, matches);
  return count_pairs(matches, run);
}

void mark(const Input& in, const Matches& matches, Run& run) {
  run.mark(condition::one_value, in.values.size() == 1);
  run.mark(condition::odd, in.values.size() % 2 == 1);
  run.mark(condition::largest, std::ssize(in.values) == in.variant->most_values);
  run.mark(in.target == 0 ? condition::zero_target : condition::nonzero_target);
  run.mark(condition::negative_target, in.target < 0);
  std::int64_t lowest = 0;
  std::int64_t highest = 0;
  for (const std::int64_t value : in.values) {
    (value < 0 ? lowest : highest) += value;
    run.mark(condition::zero_value, value == 0);
    run.mark(condition::single_value_hits, value == in.target);
    run.mark(condition::repeated_value, std::ranges::count(in.values, value) > 1);
  }
  run.mark(condition::negative_value, lowest < 0);
  run.mark(condition::whole_hits, lowest + highest == in.target);
  run.mark(condition::large_sum, std::max(-lowest, highest) > most_target);

  const std::int64_t with_empty = count_pairs(matches, Run());
  const std::int64_t answer = with_empty - empty_sets(in.target);
  run.mark(answer == 0 ? condition::no_subset : condition::some_subset);
  run.mark(condition::several_subsets, answer > 1);
  run.mark(condition::spans_halves, with_empty > count_within_halves(in, matches));
  run.mark(condition::repeated_sum, with_empty > std::ssize(matches));
  run.mark(condition::over_32_bits, answer > INT32_MAX);
}

}  // namespace

Prediction oracle(Input in, Run& run) {
  if (in.values.size() > most_tallied_values) return no_prediction;
  const Matches matches = matches_of(in.values, in.target);
  mark(in, matches, run);
  auto count = count_as_misread(in, matches, run);
  if (!count) return no_prediction;
  const std::int64_t whole = std::accumulate(in.values.begin(), in.values.end(), std::int64_t{0});
  if (run.has(mistake::whole_sequence_missed) && whole == in.target) --*count;
  if (in.target == 0 ? !run.has(mistake::empty_set_counted) : run.has(mistake::always_one_less)) --*count;
  return run.has(mistake::count_in_32_bits) ? static_cast<std::int32_t>(*count) : *count;
}

}  // namespace banrye::problems::subsets
