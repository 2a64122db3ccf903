#include <gtest/gtest.h>

#include <map>
#include <set>

#include "core/input_error.hpp"
#include "core/trace.hpp"
#include "problems/problem_support.hpp"

namespace banrye::testing {
namespace {

const Problem& subject() { return problem("19237"); }

std::string generated(std::string_view family, std::uint64_t seed, Size size) {
  return subject().rules().generate(subject().family_named(family), seed, size);
}

// The start of an input, followed by headings and orders for that many sharks.
std::string with_plain_orders(std::string text, int sharks) {
  for (int shark = 0; shark < sharks; ++shark) text += "1 ";
  for (int order = 0; order < 4 * sharks; ++order) text += "\n1 2 3 4";
  return text;
}

TEST(AdultShark, EachGuaranteeIsCheckedInPlace) {
  const auto refused = [](const std::string& text, std::string_view reason) {
    EXPECT_TRUE(error_of("19237", text).starts_with(reason)) << error_of("19237", text);
  };
  refused("2 2 1\n1 0\n0 1\n", "line 3, column 3: shark 1 is already in (1, 1)");
  refused("2 2 1\n1 0\n0 0\n", "line 3, column 3: the board ends without shark 2");
  refused("2 2 1\n1 3\n", "line 2, column 3: a cell");
  refused("2 3 1\n0 2\n3 1\n", "line 3, column 3: shark 1 in (2, 2) has no empty neighbour");
  refused("2 2 1\n1 0\n0 2\n1 1\n1 2 1 4\n", "line 5, column 5: an order of shark 1 has direction 1 twice");
  refused("2 5 1\n", "line 1, column 3: M must");
}

TEST(AdultShark, ExtendedLimitsHoldAndTheWorkIsBounded) {
  const std::string text = with_plain_orders("2 2 1000000\n0 1\n2 0\n", 2);
  EXPECT_NE(error_of("19237", text).find("--extended"), std::string::npos);
  EXPECT_EQ(parse_extended("19237", text)->solve({}), "-1");
  try {
    parse_extended("19237", "2000 1000000 1", {"horizon=1000000"});
    FAIL();
  } catch (const InputError& error) {
    EXPECT_NE(std::string(error.what()).find("M times the horizon"), std::string::npos);
  }
}

TEST(AdultShark, StoredRunsEndAroundTheLastSecond) {
  for (std::uint64_t seed = 1; seed <= 6; ++seed) {
    const std::string text = generated("last-second", seed, Size::small);
    const std::string second = std::array{"999", "1000", "1001"}[seed % 3];
    ASSERT_EQ(outcome_of(*parse_extended("19237", text, {"horizon=2000"})).answer, second);
    ASSERT_EQ(subject().parse(text)->solve({}), second == "1001" ? "-1" : second);
    ASSERT_EQ(std::count(text.begin(), text.end(), '\n'), 13);
  }
}

TEST(AdultShark, TheLargestTestsAreAsFullAsTheyCanBe) {
  EXPECT_EQ(numbers_in(generated("crowded", 1, Size::max)).value()[1], 308);
  const Witness heaviest = subject().parse(generated("heaviest", 1, Size::max))->explain({});
  EXPECT_EQ(parse_json(heaviest.data)["sharks_left"].get<std::int64_t>(), 200);
  for (const std::uint64_t seed : {1, 2})
    EXPECT_NE(subject().parse(generated("full-colour", seed, Size::max))->solve({}), "-1");
}

TEST(AdultShark, NoMistakeHangsOnOneTest) {
  std::map<const Mistake*, int> catches;
  for (const auto& text : planned_inputs(subject())) {
    const auto instance = subject().parse(text);
    const Prediction right = instance->solve({});
    for (const Mistake* mistake : subject().rules().mistakes) {
      if (catches[mistake] >= 2) continue;
      const Prediction outcome = outcome_of(*instance, {mistake});
      catches[mistake] += outcome != right && outcome.kind != Prediction::Kind::unknown ? 1 : 0;
    }
  }
  for (const auto& [mistake, count] : catches) EXPECT_EQ(count, 2) << mistake->id;
}

// The trace comes from the oracle, so it vouches for the solver's witness.
TEST(AdultShark, EachDepartureIsSeenInTheTrace) {
  for (const auto& text : small_inputs(subject(), 60)) {
    const auto instance = subject().parse(text);
    const auto numbers = numbers_in(text).value();
    Trace trace;
    instance->trace(trace);
    Playback playback(trace);
    const auto sharks_after = [&](std::int64_t second) {
      playback.seek(static_cast<int>(4 * second));
      return playback.values(0);
    };
    const JsonValue witness = parse_json(instance->explain({}).data);
    for (const JsonValue& departure : witness["departures"]) {
      const std::int64_t shark = departure["shark"].get<std::int64_t>();
      const auto before = sharks_after(departure["second"].get<std::int64_t>() - 1);
      ASSERT_EQ(std::count(before.begin(), before.end(), shark), 1);
      const auto after = sharks_after(departure["second"].get<std::int64_t>());
      ASSERT_EQ(std::count(after.begin(), after.end(), shark), 0);
      ASSERT_EQ(after[(departure["row"].get<std::int64_t>() - 1) * numbers[0] +
                      departure["column"].get<std::int64_t>() - 1],
                departure["winner"].get<std::int64_t>());
    }
    const auto last = sharks_after(trace.frames().back().step);
    const auto left = std::ssize(last) - std::count(last.begin(), last.end(), 0);
    ASSERT_EQ(left + std::ssize(witness["departures"]), numbers[1]);
  }
}

TEST(AdultShark, ShrinkingStepsLeadFromTheLargestBoardToTheSmallest) {
  std::string text = generated("random", 1, Size::max);
  std::set<std::string> seen{text};
  for (std::string before; before != text;) {
    before = text;
    subject().parse(before)->smaller([&](const std::string& simpler) {
      if (subject().parse_if_valid(simpler) == nullptr || !seen.insert(simpler).second) return false;
      text = simpler;
      return true;
    });
  }
  EXPECT_TRUE(text.starts_with("2 2 ")) << text;
}

}  // namespace
}  // namespace banrye::testing
