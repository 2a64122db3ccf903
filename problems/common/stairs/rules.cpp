#include "common/stairs/rules.hpp"

#include <nlohmann/json.hpp>

namespace banrye::problems::stairs {
namespace {

// By this length, counts have overflowed 64 bits.
constexpr int most_small = 70;

void configure(Input& in, const Parameters& given) {
  in.rules.base = static_cast<int>(given.integer(parameter::base).value_or(in.rules.base));
  in.rules.modulus = given.integer(parameter::modulus).value_or(in.rules.modulus);
}

std::string solve(const Input& in, const Progress& /*progress*/) {
  return std::to_string(count_stair_numbers(in.length, in.rules));
}

Witness explain(const Input& in, const Progress& progress) {
  constexpr int listed_digits = 16;
  const std::string answer = solve(in, progress);
  const auto counts = stair_numbers_by_last_digit(in.length, in.rules);
  JsonValue by_last_digit = JsonValue::array();
  std::vector<Text> lines;
  for (int digit = 0; digit < in.rules.base; ++digit) {
    by_last_digit.push_back(std::to_string(counts[digit]));
    if (digit < listed_digits) lines.push_back(text::ending_in(digit, counts[digit]));
  }
  if (in.rules.base > listed_digits) lines.push_back(text::more_digits(in.rules.base - listed_digits));
  lines.push_back(text::total(with_commas(in.rules.modulus), answer));
  const JsonValue data{{"by_last_digit", by_last_digit}, {"modulus", std::to_string(in.rules.modulus)}};
  return {answer, serialised(data), lines};
}

int turn_of(const Draw& draw, int turns) { return static_cast<int>((draw.seed() - 1) % turns); }

}  // namespace

std::unique_ptr<Rules> rules(const Contents& contents, const Variant& variant,
                             void (*format)(Format&, Input&)) {
  const FamilyText& every = variant.every_digit ? family::every_to_40 : family::every_to_70;
  const int listed = every.small;
  const auto any_length = [listed](Draw& draw) {
    if (draw.is_small()) return Input{draw.between(listed / 2, most_small)};
    return Input{draw.extent(1, most_small + 1, most_digits)};
  };
  return rules_of<Input>(
      contents, {.format = format,
                 .oracle = oracle,
                 .families = {{family::random, any_length},
                              {every, [listed](Draw& draw) { return Input{1 + turn_of(draw, listed)}; }},
                              {family::longest,
                               [](Draw& draw) { return Input{most_digits - turn_of(draw, most_digits)}; }}},
                 .solve = solve,
                 .replay = replay,
                 .explain = explain,
                 .configure = configure});
}

}  // namespace banrye::problems::stairs
