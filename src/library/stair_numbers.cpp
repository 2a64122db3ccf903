// A stair number is a walk on the digits. Walks that stay within a range are counted by reflection: on a
// circle twice as long as the range and its two walls, take the free walks less those to the mirror image.
#include <banrye/stair_numbers.hpp>

#include <algorithm>
#include <bit>
#include <cassert>

namespace banrye {
namespace {

using Residues = std::vector<std::uint64_t>;
__extension__ using Wide = unsigned __int128;

// This many products of two residues, and one residue more, fit 128 bits.
constexpr int products_per_reduction = 256;

std::uint64_t add(std::uint64_t a, std::uint64_t b, std::uint64_t modulus) {
  return a + b >= modulus ? a + b - modulus : a + b;
}

std::uint64_t subtract(std::uint64_t a, std::uint64_t b, std::uint64_t modulus) {
  return a >= b ? a - b : a + modulus - b;
}

// walks[d] counts the walks around a circle that end d places from their start.
Residues with_one_more_step(const Residues& walks, std::uint64_t modulus) {
  const int circle = static_cast<int>(walks.size());
  Residues longer(circle);
  for (int end = 0; end < circle; ++end)
    longer[end] = add(walks[(end + circle - 1) % circle], walks[(end + 1) % circle], modulus);
  return longer;
}

// The circle is even, so each walk ends at a place with the parity of its length; and walks are symmetric.
Residues with_twice_the_steps(const Residues& walks, int parity, std::uint64_t modulus) {
  const int circle = static_cast<int>(walks.size());
  Residues longer(circle);
  for (int end = 0; end <= circle / 2; end += 2) {
    Wide total = 0;
    int products = 0;
    for (int middle = parity; middle < circle; middle += 2) {
      total += Wide{walks[middle]} * walks[end > middle ? end - middle : middle - end];
      if (++products % products_per_reduction == 0) total %= modulus;
    }
    longer[end] = longer[(circle - end) % circle] = static_cast<std::uint64_t>(total % modulus);
  }
  return longer;
}

Residues walks_on_circle(int circle, std::uint64_t steps, std::uint64_t modulus) {
  Residues walks(circle);
  walks[0] = 1 % modulus;
  int parity = 0;
  for (int bit = static_cast<int>(std::bit_width(steps)) - 1; bit >= 0; --bit) {
    walks = with_twice_the_steps(walks, parity, modulus);
    parity = static_cast<int>(steps >> bit & 1);
    if (parity == 1) walks = with_one_more_step(walks, modulus);
  }
  return walks;
}

// By last digit, the stair numbers whose digits all lie in [low, high).
Residues count_within(int low, int high, std::uint64_t length, const StairRules& rules) {
  const std::uint64_t modulus = rules.modulus;
  const Residues walks = walks_on_circle(2 * (high - low + 1), length - 1, modulus);
  const int wall = low - 1;
  Residues counts(rules.base);
  for (int last = low; last < high; ++last) {
    for (int first = std::max(low, 1); first < high; ++first) {
      const std::uint64_t direct = walks[last > first ? last - first : first - last];
      const std::uint64_t mirrored = walks[(last - wall) + (first - wall)];
      counts[last] = add(counts[last], subtract(direct, mirrored, modulus), modulus);
    }
  }
  return counts;
}

}  // namespace

std::vector<std::uint64_t> stair_numbers_by_last_digit(std::uint64_t length, const StairRules& rules) {
  assert(length >= 1);
  assert(2 <= rules.base && rules.base <= max_stair_base);
  assert(1 <= rules.modulus && rules.modulus <= max_stair_modulus);
  Residues counts = count_within(0, rules.base, length, rules);
  if (!rules.every_digit) return counts;

  // A walk that touches the lowest and the highest digit has passed through all of them.
  const Residues without_lowest = count_within(1, rules.base, length, rules);
  const Residues without_highest = count_within(0, rules.base - 1, length, rules);
  const Residues without_either = count_within(1, rules.base - 1, length, rules);
  for (int last = 0; last < rules.base; ++last) {
    counts[last] = subtract(add(counts[last], without_either[last], rules.modulus),
                            add(without_lowest[last], without_highest[last], rules.modulus), rules.modulus);
  }
  return counts;
}

std::uint64_t count_stair_numbers(std::uint64_t length, const StairRules& rules) {
  std::uint64_t total = 0;
  for (const std::uint64_t count : stair_numbers_by_last_digit(length, rules))
    total = add(total, count, rules.modulus);
  return total;
}

}  // namespace banrye
