#include <gtest/gtest.h>

#include "problems/problem_support.hpp"

namespace banrye::testing {
namespace {

std::string zeros(int count) {
  std::string text = std::to_string(count) + " 0";
  for (int i = 0; i < count; ++i) text += " 0";
  return text;
}

TEST(Subsets, OracleAgreesWithTryingEverySubset) {
  for (const auto& input : small_inputs(problem("1208"), 500)) {
    const auto numbers = numbers_in(input).value();
    int count = 0;
    for (unsigned subset = 1; subset < 1U << numbers[0]; ++subset) {
      std::int64_t sum = 0;
      for (int i = 0; i < numbers[0]; ++i) sum += (subset >> i & 1) * numbers[2 + i];
      count += sum == numbers[1] ? 1 : 0;
    }
    ASSERT_EQ(outcome_of(*problem("1208").parse(input)), Prediction(count)) << input;
  }
}

TEST(Subsets, WitnessAddsUpToTheTarget) {
  for (const auto& input : planned_inputs(problem("1208"))) {
    const auto numbers = numbers_in(input).value();
    const Witness witness = problem("1208").parse(input)->explain({});
    const JsonValue data = parse_json(witness.data);
    ASSERT_EQ(data.at("positions").empty(), witness.answer == "0") << input;
    std::int64_t sum = 0;
    std::int64_t previous = 0;
    for (const auto& position : data.at("positions")) {
      ASSERT_GT(position.get<int>(), previous) << input;
      previous = position.get<int>();
      sum += numbers.at(1 + previous);
    }
    ASSERT_TRUE(witness.answer == "0" || sum == numbers[1]) << input;
  }
}

// Of three zeros, the halves have 1 and 3 subsets of their own, and the one finds one partner among the
// three.
TEST(Subsets, UnmultipliedSumsGiveEachSubsetOnePartner) {
  const auto& mistakes = problem("1208").rules().mistakes;
  const Mistake* model = *std::ranges::find(mistakes, "equal-sums-not-multiplied", &Mistake::id);
  EXPECT_EQ(outcome_of(*problem("1208").parse(zeros(3)), {model}), Prediction(5));
}

TEST(Subsets, EachProblemHasItsOwnLimit) {
  EXPECT_EQ(outcome_of(*problem("1208").parse(zeros(40))), Prediction((1LL << 40) - 1));
  EXPECT_NE(error_of("1208", zeros(41)).find("--extended"), std::string::npos);
  EXPECT_EQ(error_of("1182", zeros(20)), "");
  EXPECT_NE(error_of("1182", zeros(21)), "");
  EXPECT_NE(error_of("1182", "1 1000001 0"), "");
  EXPECT_NE(error_of("1182", "1 0 -100001"), "");
}

TEST(Subsets, ExtendedLimits) {
  EXPECT_EQ(parse_extended("1182", zeros(56))->solve({}), std::to_string((1LL << 56) - 1));
  EXPECT_EQ(parse_extended("1208", "2 2000000000000000 1000000000000000 1000000000000000")->solve({}), "1");
  EXPECT_THROW(parse_extended("1208", zeros(57)), std::runtime_error);
}

}  // namespace
}  // namespace banrye::testing
