// Palindromic splits and subset sums, each against a naive twin.
#include <banrye/palindromes.hpp>
#include <banrye/subset_sums.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <string>

#include "core/random.hpp"
#include "progress_log.hpp"

namespace banrye {
namespace {

bool is_palindrome(std::string_view text) { return std::equal(text.begin(), text.end(), text.rbegin()); }

std::size_t naive_fewest_palindromes(std::string_view text) {
  std::vector<std::size_t> pieces(text.size() + 1, text.size());
  pieces[0] = 0;
  for (std::size_t end = 1; end <= text.size(); ++end) {
    for (std::size_t begin = 0; begin < end; ++begin) {
      if (is_palindrome(text.substr(begin, end - begin)))
        pieces[end] = std::min(pieces[end], pieces[begin] + 1);
    }
  }
  return pieces.back();
}

void expect_split(const std::string& text, std::size_t pieces) {
  EXPECT_EQ(fewest_palindromes(text), pieces);
  const std::vector<std::string_view> split = split_into_palindromes(text);
  EXPECT_EQ(split.size(), pieces);
  EXPECT_TRUE(std::all_of(split.begin(), split.end(), is_palindrome));
  std::string joined;
  for (const std::string_view piece : split) joined += piece;
  EXPECT_TRUE(joined == text);
}

TEST(Palindromes, SplitEveryShortTextOfTwoBytes) {
  for (int size = 0; size <= 11; ++size) {
    for (int bits = 0; bits < 1 << size; ++bits) {
      std::string text;
      for (int at = 0; at < size; ++at) text += (bits >> at & 1) != 0 ? '\xFF' : '\0';
      expect_split(text, naive_fewest_palindromes(text));
    }
  }
}

// Mirroring and repeating a tail makes the nested and periodic palindromes that series are for.
TEST(Palindromes, SplitTextsRichInPalindromes) {
  Random random(1);
  for (int round = 0; round < 400; ++round) {
    const int letters = random.pick({2, 3, 26, 256});
    std::string text;
    while (text.size() < 120) {
      const std::string tail = text.substr(random.between<std::size_t>(0, text.size()));
      if (random.one_in(2)) text += static_cast<char>(random.between(0, letters - 1));
      if (random.one_in(3)) text.append(tail.rbegin(), tail.rend());
      if (random.one_in(5)) text += tail;
    }
    expect_split(text, naive_fewest_palindromes(text));
  }
}

TEST(Palindromes, SplitLongTextsAndReportProgress) {
  const std::string text = std::string(600'000, 'a') + 'b' + std::string(500'000, 'a');
  expect_split(text, 2);
  ProgressLog log;
  fewest_palindromes(text, log.receiver());
  EXPECT_TRUE(log.rose_steadily());
}

using Values = std::vector<std::int64_t>;

Values all_sums(std::span<const std::int64_t> values) {
  Values sums = {0};
  for (const std::int64_t value : values) {
    for (std::size_t known = sums.size(); known-- > 0;) sums.push_back(sums[known] + value);
  }
  return sums;
}

// Sorted halves.
std::uint64_t naive_count_subsets(std::span<const std::int64_t> values, std::int64_t target) {
  Values right = all_sums(values.subspan(values.size() / 2));
  std::sort(right.begin(), right.end());
  std::uint64_t count = 0;
  for (const std::int64_t sum : all_sums(values.first(values.size() / 2))) {
    const auto matches = std::equal_range(right.begin(), right.end(), target - sum);
    count += matches.second - matches.first;
  }
  return count - (target == 0 ? 1 : 0);
}

void expect_subsets(const Values& values, std::int64_t target, std::uint64_t count) {
  EXPECT_EQ(count_subsets(values, target), count);
  const auto found = find_subset(values, target);
  EXPECT_EQ(found.has_value(), count > 0);
  if (!found) return;
  EXPECT_FALSE(found->empty());
  EXPECT_EQ(std::adjacent_find(found->begin(), found->end(), std::greater_equal<>()), found->end());
  std::int64_t sum = 0;
  for (const int position : *found) sum += values.at(position);
  EXPECT_EQ(sum, target);
}

// Small values go to the table and large ones to the sweep, where clusters make it narrow its ranges.
Values draw_values(Random& random, int count) {
  const auto spread = random.pick<std::int64_t>({0, 2, 50, 3000, 100'000, max_subset_value / 2});
  const auto centre = random.pick<std::int64_t>({0, 0, 20, 1000, max_subset_value / 2});
  const bool signs = random.one_in(2);
  const int stray_percent = random.pick({0, 25});
  Values values(count);
  for (std::int64_t& value : values) {
    value = (random.percent(stray_percent) ? 0 : centre) + random.between<std::int64_t>(0, spread);
    if (signs && random.one_in(2)) value = -value;
  }
  return values;
}

TEST(SubsetSums, MatchSortedHalves) {
  Random random(2);
  for (int round = 0; round < 4000 && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    const Values values = draw_values(random, random.between(0, round % 20 == 0 ? 30 : 18));
    std::int64_t target = random.pick({0, 0, 0, 1, -1});
    const int share = random.pick({0, 10, 50, 50, 50, 100});
    for (const std::int64_t value : values) target += random.percent(share) ? value : 0;
    expect_subsets(values, target, naive_count_subsets(values, target));
  }
}

TEST(SubsetSums, CountWithoutOverflowAtEveryLimit) {
  constexpr std::uint64_t sixty_choose_thirty = 118'264'581'564'861'424;
  expect_subsets(Values(max_subset_values, 0), 0, (std::uint64_t{1} << max_subset_values) - 1);
  expect_subsets(Values(max_subset_values, -max_subset_value), -30 * max_subset_value, sixty_choose_thirty);

  // Thirty values make the target only as fifteen of each kind.
  Values two_kinds(30, max_subset_value);
  two_kinds.resize(60, max_subset_value - 1);
  expect_subsets(two_kinds, 30 * max_subset_value - 15, std::uint64_t{155'117'520} * 155'117'520);
  expect_subsets(two_kinds, INT64_MAX, 0);
  expect_subsets(two_kinds, INT64_MIN, 0);
}

// Each sum of distinct powers of 2 is made in one way.
TEST(SubsetSums, FindTheOnlySubsetAndReportProgress) {
  Values powers;
  for (int bit = 0; bit < 40; ++bit) powers.push_back(std::int64_t{1} << bit);
  expect_subsets(powers, 0x95'5555'5555, 1);

  Random random(3);
  for (std::int64_t& value : powers) value = 2 * random.between<std::int64_t>(-1e15, 1e15);
  ProgressLog log;
  EXPECT_EQ(find_subset(powers, powers[3] + powers[20], log.receiver()), (std::vector<int>{3, 20}));
  EXPECT_TRUE(log.rose_steadily());
}

}  // namespace
}  // namespace banrye
