#include "locate/coverage.hpp"

#include <gtest/gtest.h>

#include "core/strings.hpp"

namespace banrye::locate {
namespace {

// Sixty statements that every run executes, with a branch at line 31.
class Coverage : public ::testing::Test {
 protected:
  static std::string source() {
    std::string half;
    for (int line = 0; line < 30; ++line) half += "x = x + 1\n";
    return half + "if x:\n    y = 2\n" + half;
  }

  std::vector<Observation> runs(int count, int taking_the_branch) const {
    std::vector<Observation> all(count);
    for (int run = 0; run < count; ++run) {
      all[run].counts.reached.assign(syntax.statements().size(), {1});
      all[run].counts.reached[syntax.statement_on(32)].count = run < taking_the_branch ? 1 : 0;
    }
    return all;
  }

  static bool holds(const std::optional<Place>& place, int line) {
    return place && place->first_line <= line && line <= place->last_line &&
           place->last_line - place->first_line < most_lines_in_a_place;
  }

  const std::string text = source();
  const Syntax syntax{text, LanguageFamily::python};
};

TEST_F(Coverage, ABranchThatFailingRunsTakeStandsOut) {
  const auto place = find_likely_lines(syntax, {runs(10, 10), runs(50, 3)}, {}, {});
  ASSERT_TRUE(holds(place, 31) && holds(place, 32));
  EXPECT_TRUE(contains(place->why.in(Locale::en),
                       "Line 32 ran on all 10 small tests that failed, but on only 3 of the 50"));
}

TEST_F(Coverage, ALongProgramWhoseRunsAreAlikeGetsNone) {
  EXPECT_FALSE(find_likely_lines(syntax, {runs(10, 10), runs(50, 45)}, {}, {}));
}

TEST_F(Coverage, TooFewRunsOfEitherKindSayNothing) {
  EXPECT_FALSE(find_likely_lines(syntax, {runs(1, 1), runs(50, 0)}, {}, {}));
  EXPECT_FALSE(find_likely_lines(syntax, {runs(50, 50), runs(2, 0)}, {}, {}));
}

TEST_F(Coverage, EditsAndTheWrongStepAddUp) {
  const Spectrum alike{runs(10, 10), runs(50, 50)};
  const std::map<int, double> repairable{{syntax.statement_on(49), 0.8}, {syntax.statement_on(50), 0.8}};
  EXPECT_FALSE(find_likely_lines(syntax, alike, repairable, {}));
  EXPECT_TRUE(holds(find_likely_lines(syntax, alike, repairable, {48, 49, 50, 51}), 50));
}

}  // namespace
}  // namespace banrye::locate
