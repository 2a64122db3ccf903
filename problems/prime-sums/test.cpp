#include <gtest/gtest.h>

#include <numeric>
#include <set>

#include "core/trace.hpp"
#include "problems/problem_support.hpp"

namespace banrye::testing {
namespace {

std::vector<std::int64_t> primes_between(std::int64_t first, std::int64_t last) {
  std::vector<std::int64_t> primes;
  for (std::int64_t number = first; number <= last; ++number) {
    std::int64_t factor = 2;
    while (number % factor != 0) ++factor;
    if (factor == number) primes.push_back(number);
  }
  return primes;
}

TEST(PrimeSumsProblem, TheWitnessListsEveryRunOnce) {
  for (int sum = 1; sum <= 1200; ++sum) {
    const auto instance = problem("1644").parse(std::to_string(sum));
    const Witness witness = instance->explain({});
    const JsonValue data = parse_json(witness.data);
    std::set<std::int64_t> firsts;
    for (const auto& run : data.at("runs")) {
      const auto primes = primes_between(run["first"].get<int>(), run["last"].get<int>());
      ASSERT_EQ(std::ssize(primes), run["length"].get<int>());
      ASSERT_EQ(std::accumulate(primes.begin(), primes.end(), std::int64_t{0}), sum);
      firsts.insert(primes.front());
    }
    ASSERT_EQ(std::to_string(firsts.size()), outcome_of(*instance).answer);
  }
}

TEST(PrimeSumsProblem, KnownAnswersAtTheLimit) {
  EXPECT_EQ(problem("1644").parse("3634531")->solve({}), "8");
  EXPECT_EQ(problem("1644").parse("3999971")->solve({}), "2");
}

TEST(PrimeSumsProblem, ALayerThatNamesNoViewIsInTheFirst) {
  Trace trace;
  problem("1644").parse("41")->trace(trace);
  ASSERT_EQ(trace.views().size(), 1U);
  EXPECT_EQ(trace.views()[0].shape, View::Shape::sequence);
}

TEST(PrimeSumsProblem, ExtendedLimitIsTenToTheFourteenth) {
  EXPECT_NE(error_of("1644", "4000001").find("--extended"), std::string::npos);
  EXPECT_NO_THROW(parse_extended("1644", "100000000000000"));
  EXPECT_ANY_THROW(parse_extended("1644", "100000000000001"));
}

}  // namespace
}  // namespace banrye::testing
