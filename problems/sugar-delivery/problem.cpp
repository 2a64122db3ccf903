#include <banrye/coins.hpp>
#include <nlohmann/json.hpp>

#include "kit/kit.hpp"
#include "sugar-delivery/input.hpp"

namespace banrye::problems::sugar_delivery {
namespace {

constexpr int small_bag = 3;
constexpr int large_bag = 5;
constexpr int impossible = -1;
constexpr int most_tried_weight = 1'000'000;
constexpr int most_small_weight = 300;

struct Choice {
  int small;
  int large;

  int bags() const { return small + large; }
};

std::optional<Choice> choice_with(int large, int weight, const Run& run) {
  const int rest = weight - large * large_bag;
  const int given_back = rest / large_bag;
  const bool is_overlooked = (run.has(mistake::gives_up_at_once) && given_back > 0) ||
                             (run.has(mistake::gives_up_early) && given_back > 1) ||
                             (run.has(mistake::needs_large_bag) && large == 0) ||
                             (run.has(mistake::needs_small_bag) && rest == 0) ||
                             (run.has(mistake::never_mixes) && rest > 0 && large > 0);
  if (rest % small_bag != 0 || is_overlooked) return std::nullopt;
  return Choice{rest / small_bag, large};
}

Prediction oracle(Input in, Run& run) {
  if (in.weight > most_tried_weight) return no_prediction;
  const int weight = static_cast<int>(in.weight);
  if (run.has(mistake::table_too_short) && weight < large_bag) return crashes;
  std::optional<Choice> best;
  for (int large = 0; large * large_bag <= weight; ++large) {
    const auto choice = choice_with(large, weight, run);
    if (!choice) continue;
    run.mark(condition::several_ways, best.has_value());
    if (!best || (choice->bags() < best->bags()) != run.has(mistake::most_bags)) best = choice;
  }
  run.mark(best ? condition::possible : condition::impossible);
  run.mark(condition::below_five, weight < large_bag);
  run.mark(condition::largest, weight == weights.max);
  run.mark(condition::multiple_of_3, weight % small_bag == 0);
  run.mark(condition::multiple_of_5, weight % large_bag == 0);
  if (!best) {
    if (run.has(mistake::overshoots)) return (weight + small_bag - 1) / small_bag;
    if (run.has(mistake::silent_if_impossible)) return "";
    return run.has(mistake::zero_if_impossible) ? 0 : impossible;
  }
  run.mark(condition::mixed, best->small > 0 && best->large > 0);
  run.mark(condition::only_small, best->large == 0);
  run.mark(condition::fewer_large, best->large < weight / large_bag);
  run.mark(condition::two_fewer_large, best->large < weight / large_bag - 1);
  return best->bags();
}

// The last tries, of which the last that fits is the best.
Prediction replay(Input in, Run& run) {
  constexpr int most_drawn = 20;
  if (in.weight > most_tried_weight) return no_prediction;
  const int weight = static_cast<int>(in.weight);
  const int last = weight / large_bag;
  const int first = std::max(0, last + 1 - most_drawn);
  std::vector<int> bags(last + 1 - first);
  run.watch(layer::bags, bags);
  for (int large = first; large <= last; ++large) run.view_of(layer::bags).column_labels.emplace_back(large);
  if (first > 0) run.note(text::skipped, first);
  std::optional<Cell> best;
  for (int large = first; large <= last; ++large) {
    const Cell at{0, large - first};
    if (const auto choice = choice_with(large, weight, run)) {
      best = at;
      bags[at.column] = choice->bags();
      run.note(text::packed, large, choice->small, weight, at);
    } else {
      run.note(text::no_fit, large, weight - large * large_bag, at);
    }
    for (int tried = 0; tried <= at.column; ++tried)
      run.highlight({0, tried}, bags[tried] > 0 ? Highlight::source : Highlight::rejected);
    run.end(phase::trying);
    run.step();
  }
  const int answer = best ? bags[best->column] : impossible;
  if (best) run.highlight(*best);
  run.event(text::answer, answer);
  run.end(phase::answer);
  return answer;
}

std::string solve(const Input& in, const Progress& /*progress*/) {
  const auto bags = fewest_coins({small_bag, large_bag}, in.weight);
  return bags ? std::to_string(bags->front() + bags->back()) : std::to_string(impossible);
}

Witness explain(const Input& in, const Progress& progress) {
  const auto bags = fewest_coins({small_bag, large_bag}, in.weight);
  // Under --extended the large bags can pass 2^53, so they are a string. There are at most four small ones.
  const JsonValue data{{"small_bags", bags ? JsonValue(bags->front()) : JsonValue()},
                       {"large_bags", bags ? JsonValue(std::to_string(bags->back())) : JsonValue()}};
  return {solve(in, progress),
          serialised(data),
          {bags ? text::packed(bags->back(), bags->front(), in.weight) : text::not_packed(in.weight)}};
}

Input any_order(Draw& draw) {
  return {draw.is_max() ? weights.max
                        : draw.between(weights.min, draw.is_small() ? most_small_weight : weights.max)};
}

int turn_of(const Draw& draw) { return static_cast<int>((draw.seed() - 1) % most_small_weight); }

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(
      contents,
      {.format = format,
       .oracle = oracle,
       .families = {{family::random, any_order},
                    {family::every, [](Draw& draw) { return Input{weights.min + turn_of(draw)}; }},
                    {family::heaviest, [](Draw& draw) { return Input{weights.max - turn_of(draw)}; }}},
       .solve = solve,
       .replay = replay,
       .explain = explain});
}

}  // namespace banrye::problems::sugar_delivery
