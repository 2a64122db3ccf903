#include <gtest/gtest.h>

#include "core/input_error.hpp"
#include "problems/problem_support.hpp"

namespace banrye::testing {
namespace {

// A clean room of six columns, but for its first.
std::string room(const std::vector<int>& first_column, int seconds = 1) {
  std::string text = std::to_string(first_column.size()) + " 6 " + std::to_string(seconds) + "\n";
  for (const int cell : first_column) text += std::to_string(cell) + " 0 0 0 0 0\n";
  return text;
}

TEST(FineDust, ThePurifierIsTwoAdjacentCellsAwayFromTheWalls) {
  EXPECT_EQ(error_of("17144", room({0, 0, -1, -1, 0, 0})), "");
  const std::vector<std::pair<std::string, std::string>> faults{
      {room({0, 0, 0, 0, 0, 0}), "no purifier"},       {room({0, -1, -1, 0, 0, 0}), "starts in row 2"},
      {room({0, 0, 0, -1, -1, 0}), "starts in row 4"}, {room({0, 0, -1, 0, -1, 0}), "two cells tall"},
      {room({0, 0, -1, -1, -1, 0}), "third -1"},       {"6 6 1\n0 -1", "column 2"}};
  for (const auto& [text, fault] : faults)
    EXPECT_NE(error_of("17144", text).find(fault), std::string::npos) << text;
}

TEST(FineDust, ExtendedLimitsBoundTheTotalWork) {
  const std::string text = room({4, 0, -1, -1, 0, 3}, 100'000);
  EXPECT_NE(error_of("17144", text), "");
  EXPECT_EQ(parse_extended("17144", text)->solve({}), "0");
  try {
    parse_extended("17144", "4000 4000 100000\n");
    FAIL();
  } catch (const InputError& error) {
    EXPECT_NE(std::string(error.what()).find("total work"), std::string::npos);
  }
}

TEST(FineDust, EachSecondOfTheWitnessIsTheOraclesAnswerThen) {
  for (const auto& text : small_inputs(problem("17144"), 40)) {
    const auto instance = problem("17144").parse(text);
    const auto totals = parse_json(instance->explain({}).data)["dust_by_second"];
    ASSERT_EQ(std::ssize(totals), numbers_in(text).value()[2] + 1);
    for (int second = 1; second < std::ssize(totals); ++second) {
      EXPECT_EQ(outcome_of(*problem("17144").parse(instance->resized(2, second))),
                Prediction(totals[second].get<int>()));
    }
  }
}

}  // namespace
}  // namespace banrye::testing
