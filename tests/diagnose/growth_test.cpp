#include "diagnose/growth.hpp"

#include <gtest/gtest.h>

#include "diagnose/cost.hpp"

namespace banrye::diagnose {
namespace {

std::string law_of(const std::vector<Growth::Point>& points) {
  return Growth{.dimension = "N", .exponent = exponent_of(points)}.law().in(Locale::en);
}

TEST(Growth, NamesALawOnlyWhereOneFits) {
  EXPECT_EQ(law_of({{100, 0.011}, {200, 0.08}, {400, 0.66}}), "about cubic in N");
  EXPECT_EQ(law_of({{100, 0.01}, {400, 0.08}, {1600, 0.64}}), "about N to the power 1.5");
  EXPECT_EQ(law_of({{22, 0.02}, {24, 0.08}, {26, 0.32}}), "exponential, or nearly so, in N");
}

TEST(Growth, ACliffIsNoLaw) {
  EXPECT_TRUE(follows_one_law({{100, 0.011}, {200, 0.08}, {400, 0.66}}));
  EXPECT_TRUE(follows_one_law({{22, 0.02}, {24, 0.08}, {26, 0.32}}));
  EXPECT_FALSE(follows_one_law({{37808, 0.02}, {44480, 0.035}, {52329, 0.321}}));
  EXPECT_FALSE(follows_one_law({{1000, 0.02}, {4000, 0.04}, {5000, 0.3}}));
}

TEST(Cost, PrefersFewLinesFewStepsAndSmallNumbers) {
  EXPECT_LT(cost_of("1 900\n"), cost_of("1\n1\n"));
  EXPECT_LT(cost_of("1 2\n"), cost_of("1 -2\n"));
  EXPECT_LT(cost_of("5 5 5\n", 2), cost_of("1 1 1\n", 9));
}

}  // namespace
}  // namespace banrye::diagnose
