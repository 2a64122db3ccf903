#include <gtest/gtest.h>

#include <algorithm>
#include <banrye/version.hpp>

TEST(Version, HasThreeParts) {
  EXPECT_EQ(std::count(banrye::version().begin(), banrye::version().end(), '.'), 2);
}
