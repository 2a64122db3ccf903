#include <gtest/gtest.h>

#include "core/trace.hpp"
#include "problems/problem_support.hpp"

namespace banrye::testing {
namespace {

TEST(BabyShark, ThereIsOneSharkAndNoFishAboveSix) {
  EXPECT_EQ(error_of("16236", "2\n9 6\n0 1\n"), "");
  EXPECT_NE(error_of("16236", "2\n9 7\n0 1\n").find("holds 7"), std::string::npos);
  EXPECT_NE(error_of("16236", "2\n9 0\n0 9\n").find("second 9"), std::string::npos);
  EXPECT_NE(error_of("16236", "2\n0 0\n0 1\n").find("no shark"), std::string::npos);
}

TEST(BabyShark, ExtendedBoardsAreSolved) {
  std::string text = "30\n9";
  for (int cell = 2; cell < 900; ++cell) text += " 0";
  text += " 1";
  EXPECT_NE(error_of("16236", text), "");
  EXPECT_EQ(parse_extended("16236", text)->solve({}), "58");
}

TEST(BabyShark, TheWitnessEatsWhatTheOracleEats) {
  for (const auto& text : small_inputs(problem("16236"), 100)) {
    const auto instance = problem("16236").parse(text);
    Trace trace;
    instance->trace(trace);
    std::vector<std::int64_t> expected;
    for (const auto& frame : trace.frames()) {
      if (frame.phase->name == "eat") expected.push_back(frame.notes.front().cell);
    }
    const JsonValue witness = parse_json(instance->explain({}).data);
    std::vector<std::int64_t> eaten;
    for (const auto& meal : witness["meals"]) {
      eaten.push_back((meal["row"].get<std::int64_t>() - 1) * numbers_in(text).value()[0] +
                      meal["column"].get<std::int64_t>() - 1);
    }
    EXPECT_EQ(eaten, expected) << text;
  }
}

}  // namespace
}  // namespace banrye::testing
