// The subset sum problems' tests, and the ways to make a failing sequence simpler.
#include "common/subsets/messages.hpp"
#include "common/subsets/subsets.hpp"

namespace banrye::problems::subsets {
namespace {

using Input = Subsets::Input;

constexpr int most_small = 8;

// How many counts lie above the small ones and are still cheap for a slow language.
int large_counts(int most) { return most * 3 / 4 - most_small; }

int drawn_count(Random& random, Size size, int most) {
  if (size == Size::small) return random.between(2, most_small);
  return size == Size::max ? most : most_small + random.between(1, large_counts(most));
}

// Mostly a target that some subset makes: an answer of 0 hides nearly every mistake.
Input aimed(Random& random, std::vector<std::int64_t> values) {
  const int percent_taken = random.pick({0, 30, 50, 50, 50, 70, 100});
  std::int64_t target = values.size() < 9 && random.one_in(8) ? random.pick({-1, 1}) : 0;
  for (const std::int64_t value : values) {
    if (random.percent(percent_taken) && std::abs(target + value) <= most_target) target += value;
  }
  return {target, std::move(values)};
}

std::vector<std::int64_t> drawn_values(Random& random, int count, std::int64_t low, std::int64_t high) {
  std::vector<std::int64_t> values(count);
  for (auto& value : values) value = random.between(low, high);
  return values;
}

// At the largest size nearly all sums differ, which is the worst case for maps and for sorting.
Input mixed(Random& random, int count) {
  const auto reach = count > 12 ? most_value : random.pick<std::int64_t>({2, 3, 5, 9, 30, most_value});
  return aimed(random, drawn_values(random, count, -reach, reach));
}

Input one_sign(Random& random, int count) {
  const auto reach = count > 12 ? most_value : random.pick<std::int64_t>({3, 9});
  return aimed(random, random.seed() % 2 == 0 ? drawn_values(random, count, -reach, -1)
                                              : drawn_values(random, count, 1, reach));
}

// At the largest size the answer passes 32 bits. With an odd seed a single product of two halves' counts does
// so too, and with an even seed none does.
Input repeats(Random& random, int count) {
  if (count > 12 && random.seed() % 2 == 0) return {1, drawn_values(random, count, -12, 12)};
  const auto unit = random.pick<std::int64_t>({1, 1, 7, most_value});
  auto values = drawn_values(random, count, -1, 1);
  for (auto& value : values) value *= unit;
  return {random.between(-1, 1) * unit, std::move(values)};
}

// The digits of the index, in base 3, are the target and the values.
Input tiny(std::uint64_t index) {
  std::size_t count = 1;
  for (std::uint64_t cases = 9; index >= cases; cases *= 3, ++count) index -= cases;
  Input input{static_cast<std::int64_t>(index % 3) - 1, {}};
  while (input.values.size() < count) input.values.push_back(static_cast<std::int64_t>((index /= 3) % 3) - 1);
  return input;
}

// The four pairs of signs in turn. Opposite signs take a table of sums furthest out of its range.
Input extremes(Random& random, int count) {
  const std::int64_t value = random.seed() % 2 == 0 ? -most_value : most_value;
  const std::int64_t reach = count < 10 && random.one_in(2) ? count * most_value : most_target;
  return {random.seed() % 4 < 2 ? reach : -reach, std::vector(count, value)};
}

// The halves are at opposite limits and cancel, so the answer needs the very ends of both halves' sums.
Input opposed(Random& random, int count) {
  const std::int64_t value = random.seed() % 2 == 0 ? -most_value : most_value;
  std::vector values(count, value);
  std::fill_n(values.begin(), count / 2, -value);
  return {count % 2 * value, std::move(values)};
}

Input zeros(Random&, int count) { return {0, std::vector<std::int64_t>(count)}; }

// Drops values from the end. The target follows them only as far as it must to stay within reach.
Input shortened(Input input, std::int64_t count) {
  input.values.resize(std::min<std::size_t>(count, input.values.size()));
  std::int64_t lowest = 0;
  std::int64_t highest = 0;
  for (const std::int64_t value : input.values) (value < 0 ? lowest : highest) += value;
  input.target = std::clamp(input.target, lowest, highest);
  return input;
}

}  // namespace

std::vector<Family<Input>> Subsets::families() const {
  const auto sized = [most = variant.most_values](Input (*make)(Random&, int), int fewer = 0) {
    return [=](Random& random, Size size) { return make(random, drawn_count(random, size, most - fewer)); };
  };
  // The large tests take each count in turn: a shift or a split by halves can go wrong at just one.
  const auto any_values = [most = variant.most_values](Random& random, Size size) {
    const int in_turn = most_small + 1 + static_cast<int>((random.seed() - 1) % large_counts(most));
    return mixed(random, size == Size::large ? in_turn : drawn_count(random, size, most));
  };
  return {
      {"random",
       messages::mixed,
       {.small = 28, .large = large_counts(variant.most_values), .max = 1},
       any_values},
      {"tiny",
       messages::tiny,
       {.small = 36},
       [](Random& random, Size) { return tiny((random.seed() - 1) % 3000); }},
      // One short of the limit, so that the halves differ in length.
      {"repeats", messages::repeats, {.small = 10, .large = 3, .max = 2}, sized(repeats, 1)},
      {"one-sign", messages::one_sign, {.small = 8, .large = 2}, sized(one_sign)},
      {"zeros", messages::zeros, {.small = 2, .large = 1, .max = 1}, sized(zeros)},
      {"extremes", messages::extremes, {.small = 4, .large = 2, .max = 4}, sized(extremes)},
      {"opposed", messages::opposed, {.small = 2, .max = 2}, sized(opposed)},
  };
}

std::vector<Dimension<Input>> Subsets::dimensions() {
  return {{"N", [](const Input& input) { return std::ssize(input.values); }, shortened}};
}

// A value that is part of the target can shrink or go only if the target changes with it.
void Subsets::smaller(const Input& input, const Offer<Input>& offer) {
  for (const std::int64_t divisor : {10'000, 100, 10, 2}) {
    Input scaled{input.target / divisor, input.values};
    for (auto& value : scaled.values) value /= divisor;
    if (scaled.values != input.values && offer(scaled)) return;
  }
  for (std::size_t position = 0; position < input.values.size(); ++position) {
    Input without{input.target - input.values[position], input.values};
    without.values.erase(without.values.begin() + position);
    if (offer(without)) return;
  }
  for (std::size_t position = 0; position < input.values.size(); ++position) {
    const std::int64_t value = input.values[position];
    for (const std::int64_t lowered : {std::clamp<std::int64_t>(value, -1, 1), value / 2}) {
      Input changed{input.target - value + lowered, input.values};
      changed.values[position] = lowered;
      if (lowered != value && offer(changed)) return;
    }
  }
}

}  // namespace banrye::problems::subsets
