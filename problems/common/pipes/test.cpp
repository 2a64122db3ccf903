#include <gtest/gtest.h>

#include "problems/problem_support.hpp"

namespace banrye::testing {
namespace {

std::string open_floor(int size) {
  std::string text = std::to_string(size);
  for (int cell = 0; cell < size * size; ++cell) text += " 0";
  return text;
}

struct Floor {
  explicit Floor(const std::string& text) : numbers(numbers_in(text).value()), size(numbers[0]) {}

  bool free(std::int64_t row, std::int64_t column) const {
    return row <= size && column <= size && numbers[(row - 1) * size + column] == 0;
  }
  // A move and a direction are both counted in eighths of a turn: 0 right, 1 diagonal, 2 down.
  bool allows(std::int64_t row, std::int64_t column, int direction, int move) const {
    return std::abs(direction - move) <= 1 && (move == 2 || free(row, column + 1)) &&
           (move == 0 || free(row + 1, column)) && (move != 1 || free(row + 1, column + 1));
  }
  int routes_from(int row, int column, int direction) const {
    int routes = row == size && column == size ? 1 : 0;
    for (const int move : {0, 1, 2}) {
      if (allows(row, column, direction, move))
        routes += routes_from(row + (move > 0 ? 1 : 0), column + (move < 2 ? 1 : 0), move);
    }
    return routes;
  }

  std::vector<std::int64_t> numbers;
  std::int64_t size;
};

TEST(Pipes, OracleAgreesWithWalkingEveryRoute) {
  for (const auto& input : small_inputs(problem("17070"), 300)) {
    ASSERT_EQ(outcome_of(*problem("17070").parse(input)), Prediction(Floor(input).routes_from(1, 2, 0)))
        << input;
  }
}

TEST(Pipes, WitnessIsALegalRoute) {
  for (const auto& input : planned_inputs(problem("17069"))) {
    const Floor floor(input);
    const Witness witness = problem("17069").parse(input)->explain({});
    const JsonValue data = parse_json(witness.data);
    ASSERT_EQ(data.at("route").is_null(), witness.answer == "0");
    if (witness.answer == "0") continue;
    const auto& route = data.at("route");
    ASSERT_EQ(route.front().dump(), JsonValue::object({{"row", 1}, {"column", 2}}).dump());
    ASSERT_EQ(route.back().dump(), JsonValue::object({{"row", floor.size}, {"column", floor.size}}).dump());
    int direction = 0;
    for (std::size_t i = 1; i < route.size(); ++i) {
      const int row = route[i - 1]["row"].get<int>();
      const auto column = route[i - 1]["column"].get<int>();
      const auto down = route[i]["row"].get<int>() - row;
      const auto right = route[i]["column"].get<int>() - column;
      ASSERT_TRUE(std::min(down, right) >= 0 && std::max(down, right) == 1) << input;
      const int move = static_cast<int>(1 + down - right);
      ASSERT_TRUE(floor.allows(row, column, direction, move)) << input;
      direction = move;
    }
  }
}

TEST(Pipes, TheStartingCellsAreFree) {
  EXPECT_NE(error_of("17070", "3 1 0 0 0 0 0 0 0 0").find("(1, 1)"), std::string::npos);
  EXPECT_NE(error_of("17069", "3 0 1 0 0 0 0 0 0 0").find("(1, 2)"), std::string::npos);
}

TEST(Pipes, TheBoundOnTheAnswerIsPartOfValidity) {
  EXPECT_EQ(error_of("17070", open_floor(14)), "");
  EXPECT_NE(error_of("17070", open_floor(15)).find("1037238"), std::string::npos);
  EXPECT_NE(error_of("17070", open_floor(16)).find("--extended"), std::string::npos);
  EXPECT_EQ(parse_extended("17070", open_floor(16))->solve({}), "3397993");
  EXPECT_EQ(problem("17069").parse(open_floor(16))->solve({}), "3397993");
}

TEST(Pipes, TestsComeCloseToTheBound) {
  const Problem& pipes = problem("17070");
  for (const int seed : {1, 2}) {
    const auto input = pipes.rules().generate(pipes.family_named("many-routes"), seed, Size::max);
    EXPECT_GT(std::stoi(pipes.parse(input)->solve({})), 990'000);
  }
}

TEST(Pipes, ExtendedAnswersPass64Bits) {
  EXPECT_GT(parse_extended("17069", open_floor(100))->solve({}).size(), 20U);
  EXPECT_THROW(parse_extended("17070", "2001"), std::runtime_error);
}

}  // namespace
}  // namespace banrye::testing
