#include <gtest/gtest.h>

#include "kit/draw.hpp"
#include "kit/search.hpp"

namespace banrye::kit {
namespace {

TEST(Helpers, UntilStopsAtTheFirstThatIsWantedOrAtTheLastTry) {
  for (const int tries : {1, 3, 9}) {
    int made = 0;
    EXPECT_EQ(until([](int number) { return number == 5; }, tries, [&] { return ++made; }),
              std::min(tries, 5));
  }
}

TEST(Helpers, ChoicesKeepTheOrderOfTheItems) {
  using Choices = std::vector<std::vector<int>>;
  EXPECT_EQ(choices_of<int>({7, 5, 6}, 2), (Choices{{7, 5}, {7, 6}, {5, 6}}));
  EXPECT_EQ(choices_of<int>({7}, 2), Choices());
}

TEST(Helpers, ASpiralStartsLeftOfTheCentre) {
  EXPECT_EQ(spiral_of(3),
            (std::vector<Cell>{{1, 0}, {2, 0}, {2, 1}, {2, 2}, {1, 2}, {0, 2}, {0, 1}, {0, 0}}));
}

}  // namespace
}  // namespace banrye::kit
