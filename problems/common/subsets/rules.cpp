#include "common/subsets/rules.hpp"

#include <banrye/subset_sums.hpp>
#include <nlohmann/json.hpp>

namespace banrye::problems::subsets {
namespace {

constexpr int most_small = 8;

std::string solve(const Input& in, const Progress& progress) {
  return std::to_string(count_subsets(in.values, in.target, progress));
}

// Reports one half of the work as a part of the whole.
Progress half_of(const Progress& progress, double start) {
  if (!progress) return {};
  return [&progress, start](double share) { progress(start + share / 2); };
}

Witness explain(const Input& in, const Progress& progress) {
  const std::string count = solve(in, half_of(progress, 0));
  auto positions = count == "0" ? std::nullopt : find_subset(in.values, in.target, half_of(progress, 0.5));
  std::vector<Text> lines{text::no_subset(in.target)};
  if (positions) {
    std::vector<Text> taken;
    for (int& position : *positions) taken.emplace_back(in.values[position++]);
    lines = {text::one_subset(in.target, joined({positions->begin(), positions->end()})),
             text::its_values(joined(taken)), text::total(count, in.target)};
  }
  const JsonValue data{{"count", count}, {"positions", positions ? JsonValue(*positions) : JsonValue()}};
  return {count, serialised(data), lines};
}

// A value that is part of the target can shrink or go only if the target changes with it.
void with_the_target(const Input& in, const Offer<Input>& offer) {
  for (const std::int64_t divisor : {10'000, 100, 10, 2}) {
    Input scaled{in.target / divisor, in.values};
    for (std::int64_t& value : scaled.values) value /= divisor;
    if (scaled.values != in.values && offer(scaled)) return;
  }
  for (std::size_t at = 0; at < in.values.size(); ++at) {
    Input without{in.target - in.values[at], in.values};
    without.values.erase(without.values.begin() + at);
    if (offer(without)) return;
  }
  for (std::size_t at = 0; at < in.values.size(); ++at) {
    const std::int64_t value = in.values[at];
    for (const std::int64_t lowered : {std::clamp<std::int64_t>(value, -1, 1), value / 2}) {
      Input changed{in.target - value + lowered, in.values};
      changed.values[at] = lowered;
      if (lowered != value && offer(changed)) return;
    }
  }
}

// The large counts are those that are still cheap for a slow language.
int count_for(Draw& draw, int most) {
  if (draw.is_small()) return draw.between(2, most_small);
  return draw.is_max() ? most : draw.between(most_small + 1, most * 3 / 4);
}

std::vector<std::int64_t> values_between(Draw& draw, int count, std::int64_t low, std::int64_t high) {
  std::vector<std::int64_t> values(count);
  for (std::int64_t& value : values) value = draw.between(low, high);
  return values;
}

// Mostly a target that some subset makes: an answer of 0 hides nearly every mistake.
Input aimed(Draw& draw, std::vector<std::int64_t> values) {
  const int percent_taken = draw.pick({0, 30, 50, 50, 50, 70, 100});
  std::int64_t target = values.size() <= most_small && draw.one_in(8) ? draw.pick({-1, 1}) : 0;
  for (const std::int64_t value : values) {
    if (draw.percent(percent_taken) && std::abs(target + value) <= most_target) target += value;
  }
  return {target, std::move(values)};
}

// The large tests take each count in turn: a shift or a split by halves can go wrong at just one. At the
// largest size nearly all sums differ, which is the worst case for maps and for sorting.
Input mixed(Draw& draw, int most) {
  const int in_turn = most_small + 1 + static_cast<int>((draw.seed() - 1) % (most * 3 / 4 - most_small));
  const int count = draw.size == Size::large ? in_turn : count_for(draw, most);
  const auto reach = count > 12 ? most_value : draw.pick<std::int64_t>({2, 3, 5, 9, 30, most_value});
  return aimed(draw, values_between(draw, count, -reach, reach));
}

// The digits of the seed, in base 3, are the target and the values.
Input tiny(Draw& draw, int /*most*/) {
  auto digits = static_cast<std::int64_t>((draw.seed() - 1) % 3000);
  std::size_t count = 1;
  for (std::int64_t cases = 9; digits >= cases; cases *= 3, ++count) digits -= cases;
  Input in{digits % 3 - 1};
  while (in.values.size() < count) in.values.push_back((digits /= 3) % 3 - 1);
  return in;
}

// One short of the limit, so that the halves differ in length. At that size the answer passes 32 bits. With
// an odd seed a single product of two halves' counts does so too, and with an even seed none does.
Input repeats(Draw& draw, int most) {
  const int count = count_for(draw, most - 1);
  if (count > 12 && draw.seed() % 2 == 0) return {1, values_between(draw, count, -12, 12)};
  const auto unit = draw.pick<std::int64_t>({1, 1, 7, most_value});
  auto values = values_between(draw, count, -1, 1);
  for (std::int64_t& value : values) value *= unit;
  return {draw.between(-1, 1) * unit, std::move(values)};
}

Input one_sign(Draw& draw, int most) {
  const int count = count_for(draw, most);
  const auto reach = count > 12 ? most_value : draw.pick<std::int64_t>({3, 9});
  return aimed(draw, draw.seed() % 2 == 0 ? values_between(draw, count, -reach, -1)
                                          : values_between(draw, count, 1, reach));
}

Input zeros(Draw& draw, int most) { return {0, std::vector<std::int64_t>(count_for(draw, most))}; }

// The four pairs of signs in turn. Opposite signs take a table of sums furthest out of its range.
Input extremes(Draw& draw, int most) {
  const int count = count_for(draw, most);
  const std::int64_t reach = count < 10 && draw.one_in(2) ? count * most_value : most_target;
  return {draw.listed({reach, -reach, -reach, reach}),
          std::vector(count, draw.listed({most_value, -most_value}))};
}

// The halves are at opposite limits and cancel, so the answer needs the very ends of both halves' sums.
Input opposed(Draw& draw, int most) {
  const int count = count_for(draw, most);
  const std::int64_t value = draw.listed({most_value, -most_value});
  std::vector values(count, value);
  std::fill_n(values.begin(), count / 2, -value);
  return {count % 2 * value, std::move(values)};
}

}  // namespace

std::unique_ptr<Rules> rules(const Contents& contents, const Variant& variant,
                             void (*format)(Format&, Input&)) {
  const auto of = [most = variant.most_values](Input (*make)(Draw&, int)) {
    return [most, make](Draw& draw) { return make(draw, most); };
  };
  return rules_of<Input>(contents, {.format = format,
                                    .oracle = oracle,
                                    .families = {{family::random_to_20, of(mixed)},
                                                 {family::random_to_40, of(mixed)},
                                                 {family::tiny, of(tiny)},
                                                 {family::repeats, of(repeats)},
                                                 {family::one_sign, of(one_sign)},
                                                 {family::zeros, of(zeros)},
                                                 {family::extremes, of(extremes)},
                                                 {family::opposed, of(opposed)}},
                                    .solve = solve,
                                    .replay = replay,
                                    .explain = explain,
                                    .smaller = with_the_target});
}

}  // namespace banrye::problems::subsets
