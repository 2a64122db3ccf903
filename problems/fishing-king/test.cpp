#include <gtest/gtest.h>

#include <map>

#include "core/trace.hpp"
#include "problems/problem_support.hpp"

namespace banrye::testing {
namespace {

const Problem& fishing() { return problem("17143"); }

// Shark, size, row and column.
using Catch = std::array<std::int64_t, 4>;

// One step at a time, with nothing skipped.
std::vector<Catch> catches_by_single_steps(const std::vector<std::int64_t>& numbers) {
  struct Swimmer {
    std::int64_t number, speed, direction, size;
  };
  using Cell = std::array<std::int64_t, 2>;
  std::map<Cell, Swimmer> tank;
  for (std::int64_t shark = 0; shark < numbers[2]; ++shark) {
    const auto* line = &numbers[3 + 5 * shark];
    tank[{line[0], line[1]}] = {shark + 1, line[2], line[3], line[4]};
  }
  std::vector<Catch> catches;
  for (std::int64_t column = 1; column <= numbers[1]; ++column) {
    const auto top =
        std::find_if(tank.begin(), tank.end(), [&](const auto& entry) { return entry.first[1] == column; });
    if (top != tank.end()) {
      catches.push_back({top->second.number, top->second.size, top->first[0], column});
      tank.erase(top);
    }
    for (auto [start, shark] : std::exchange(tank, {})) {
      Cell cell = start;
      const int axis = shark.direction <= 2 ? 0 : 1;
      for (int step = 0; step < shark.speed; ++step) {
        if (cell[axis] == 1) shark.direction = axis == 0 ? 2 : 3;
        if (cell[axis] == numbers[axis]) shark.direction = axis == 0 ? 1 : 4;
        cell[axis] += shark.direction == 2 || shark.direction == 3 ? 1 : -1;
      }
      if (shark.size > tank[cell].size) tank[cell] = shark;
    }
  }
  return catches;
}

TEST(FishingKing, WitnessAndOracleAgreeWithSingleSteps) {
  for (const auto& text : small_inputs(fishing(), 300)) {
    const auto instance = fishing().parse(text);
    const JsonValue witness = parse_json(instance->explain({}).data);
    std::vector<Catch> catches;
    std::int64_t total = 0;
    for (const JsonValue& item : witness["caught"]) {
      catches.push_back({item["shark"].get<std::int64_t>(), item["size"].get<std::int64_t>(),
                         item["row"].get<std::int64_t>(), item["column"].get<std::int64_t>()});
      total += item["size"].get<std::int64_t>();
    }
    ASSERT_EQ(catches, catches_by_single_steps(numbers_in(text).value())) << text;
    ASSERT_EQ(outcome_of(*instance), Prediction(total)) << text;
  }
}

TEST(FishingKing, EachGuaranteeIsCheckedInPlace) {
  for (const auto& [text, reason] : std::map<std::string, std::string>{
           {"2 2 2\n1 2 0 1 5\n1 2 0 1 6\n", "line 3, column 3: there is already a shark in this cell"},
           {"2 2 2\n1 2 0 1 5\n2 2 0 1 5\n", "line 3, column 9: there is already a shark of this size"},
           {"2 3 1\n3 1 0 1 5\n", "line 2, column 1: a row"},
           {"3 2 1\n1 3 0 1 5\n", "line 2, column 3: a column"},
           {"2 2 5\n", "line 1, column 5: M must"}}) {
    EXPECT_EQ(error_of("17143", text).substr(0, reason.size()), reason);
  }
}

TEST(FishingKing, ExtendedTotalsPassThirtyTwoBits) {
  std::string text = "2000 2000 5\n";
  for (int shark = 1; shark <= 5; ++shark)
    text += "2000 " + std::to_string(shark) + " 1000000000 1 " + std::to_string(1'000'000'001 - shark) + "\n";
  EXPECT_NE(error_of("17143", text).find("--extended"), std::string::npos);
  EXPECT_EQ(parse_extended("17143", text)->solve({}), "4999999990");
}

TEST(FishingKing, NobodyIsEatenInTheHeaviestTanks) {
  for (const std::uint64_t seed : {1, 2}) {
    Observer observer;
    fishing()
        .parse(fishing().rules().generate(fishing().family_named("heaviest"), seed, Size::max))
        ->oracle({}, observer);
    for (const Condition* fact : observer.facts()) EXPECT_NE(fact->id, "collision");
  }
}

TEST(FishingKing, TheTraceAllowsEitherHeadingAtAWallAndAReducedSpeed) {
  Trace trace;
  fishing().parse("2 3 1\n1 2 5 3 7\n")->trace(trace);
  Playback playback(trace);
  playback.seek(3);
  std::map<std::string_view, std::int64_t> top_right;
  for (int layer = 0; layer < std::ssize(trace.layers()); ++layer)
    top_right[trace.layers()[layer].name] = playback.values(layer)[2];
  EXPECT_EQ(top_right["sizes"], 7);
  EXPECT_EQ(top_right["headings"], 3);
  EXPECT_EQ(top_right["turned-headings"], 4);
  EXPECT_EQ(top_right["speeds"], 5);
  EXPECT_EQ(top_right["reduced-speeds"], 1);
}

TEST(FishingKing, ShrinkingKeepsOnlyWhatAMistakeNeeds) {
  for (const Mistake* mistake : fishing().rules().mistakes) {
    const auto fails = [&](const std::string& text) {
      const auto instance = fishing().parse_if_valid(text);
      return instance != nullptr && outcome_of(*instance, {mistake}) != outcome_of(*instance);
    };
    std::vector<std::string> failing = small_inputs(fishing(), 140);
    std::erase_if(failing, std::not_fn(fails));
    ASSERT_GE(failing.size(), 2U) << mistake->id;
    std::string text = failing.front();
    for (bool shrunk = true; std::exchange(shrunk, false);) {
      fishing().parse(text)->smaller([&](const std::string& simpler) {
        shrunk = fails(simpler);
        if (shrunk) text = simpler;
        return shrunk;
      });
    }
    EXPECT_LE(numbers_in(text).value()[2], 5) << mistake->id;
  }
}

}  // namespace
}  // namespace banrye::testing
