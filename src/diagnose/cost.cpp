#include "diagnose/cost.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/strings.hpp"

namespace banrye::diagnose {

Cost cost_of(std::string_view input, int steps) {
  constexpr int steps_by_hand = 12;
  const std::int64_t lines = std::ranges::count(input, '\n');
  Cost cost{.bulk = 2 * lines + 20 * std::max<std::int64_t>(0, lines - lines_on_a_screen)};
  // Nobody follows a long run to its end, so beyond a dozen steps a few more hardly matter.
  cost.bulk += 4 * std::min(steps, steps_by_hand) + std::bit_width(static_cast<unsigned>(steps));
  cost.magnitude = steps;
  for (auto word = take_word(input); !word.empty(); word = take_word(input)) {
    const auto number = parse_integer(word);
    if (number) {
      cost.bulk += 1;
      cost.magnitude += std::abs(static_cast<double>(*number)) + (*number < 0 ? 0.5 : 0);
      continue;
    }
    cost.bulk += std::ssize(word);
    for (const char letter : word) cost.magnitude += letter == '.' ? 0 : static_cast<unsigned char>(letter);
  }
  return cost;
}

}  // namespace banrye::diagnose
