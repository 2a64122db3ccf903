#include "common/stairs/stairs.hpp"

#include "common/stairs/messages.hpp"
#include "core/rules_of.hpp"

namespace banrye::problems::stairs {
namespace {

constexpr Limit length_limit{messages::length, 1, most_digits, 1, 1'000'000'000'000'000'000};
constexpr Parameter base_parameter{"base", messages::base, 2, max_stair_base};
constexpr Parameter modulus_parameter{"modulus", messages::modulus, 1, max_stair_modulus};
constexpr int listed_digits = 16;

}  // namespace

Stairs::Input Stairs::read(Reader& reader) const {
  StairRules counted{.every_digit = variant.every_digit};
  counted.base = static_cast<int>(reader.parameters().integer(base_parameter).value_or(counted.base));
  counted.modulus = reader.parameters().integer(modulus_parameter).value_or(counted.modulus);
  return {reader.integer<std::int64_t>(length_limit), counted};
}

void Stairs::write(Writer& writer, const Input& input) { writer.line(input.length); }

std::vector<Parameter> Stairs::parameters() { return {base_parameter, modulus_parameter}; }

std::string Stairs::solve(const Input& input, const Progress&) {
  return std::to_string(count_stair_numbers(input.length, input.rules));
}

Witness Stairs::explain(const Input& input, const Progress& progress) {
  Witness witness{solve(input, progress)};
  const auto counts = stair_numbers_by_last_digit(input.length, input.rules);
  Json by_last_digit = Json::array();
  for (int digit = 0; digit < input.rules.base; ++digit) {
    by_last_digit.push(std::to_string(counts[digit]));
    if (digit < listed_digits) witness.lines.push_back(messages::ending_in(digit, counts[digit]));
  }
  if (input.rules.base > listed_digits)
    witness.lines.push_back(messages::more_digits(input.rules.base - listed_digits));
  witness.lines.push_back(messages::total(with_commas(input.rules.modulus), witness.answer));
  witness.data =
      Json::object({{"by_last_digit", by_last_digit}, {"modulus", std::to_string(input.rules.modulus)}});
  return witness;
}

std::vector<Family<Stairs::Input>> Stairs::families() const {
  const auto of_length = [counted = StairRules{.every_digit = variant.every_digit}](std::int64_t length) {
    return Input{length, counted};
  };
  // Each digit costs the usual method 10,240 steps when it must track the digits used. By 70 digits, counts
  // have overflowed 64 bits.
  const int most_small = 70;
  const int listed = variant.every_digit ? 40 : most_small;
  return {
      {"random",
       messages::any_length,
       {.small = 4, .large = 4},
       [=](Random& random, Size size) {
         if (size == Size::max) return of_length(most_digits);
         return of_length(size == Size::small ? random.between(listed / 2, most_small)
                                              : random.between(most_small + 1, most_digits));
       }},
      {"every",
       messages::every_length,
       {.small = listed},
       [=](Random& random, Size) { return of_length(1 + (random.seed() - 1) % listed); }},
      {"longest",
       messages::longest,
       {.max = 2},
       [=](Random& random, Size) { return of_length(most_digits - (random.seed() - 1) % most_digits); }},
  };
}

std::vector<Dimension<Stairs::Input>> Stairs::dimensions() {
  return {{"N", [](const Input& input) { return input.length; },
           [](const Input& input, std::int64_t length) {
             return Input{length, input.rules};
           }}};
}

std::unique_ptr<Rules> rules(Variant variant) { return rules_of(Stairs{variant}); }

}  // namespace banrye::problems::stairs
