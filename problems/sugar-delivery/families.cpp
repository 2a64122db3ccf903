// Sugar delivery's tests.
#include "sugar-delivery/sugar.hpp"

namespace banrye::problems::sugar_delivery {
namespace {

constexpr std::int64_t most_small_weight = 300;

Sugar::Input any_order(Random& random, Size size) {
  if (size == Size::max) return {weight_limit.max};
  return {random.between(weight_limit.min, size == Size::small ? most_small_weight : weight_limit.max)};
}

// For the families that list their cases: 0 for the first seed, 1 for the next, and so on.
std::int64_t turn_of(const Random& random) {
  return static_cast<std::int64_t>((random.seed() - 1) % most_small_weight);
}

}  // namespace

std::vector<Family<Sugar::Input>> Sugar::families() {
  return {
      {"random", messages::any_order, {.small = 10, .large = 8}, any_order},
      // Which bags fit repeats every 15 kg, so this goes round three times.
      {"every",
       messages::every_light_order,
       {.small = 45},
       [](Random& random, Size) { return Input{weight_limit.min + turn_of(random)}; }},
      {"heaviest",
       messages::heaviest_orders,
       {.max = large_bag},
       [](Random& random, Size) { return Input{weight_limit.max - turn_of(random)}; }},
  };
}

std::vector<Dimension<Sugar::Input>> Sugar::dimensions() {
  return {{"N", [](const Input& input) { return input.weight; },
           [](const Input&, std::int64_t weight) { return Input{weight}; }}};
}

}  // namespace banrye::problems::sugar_delivery
