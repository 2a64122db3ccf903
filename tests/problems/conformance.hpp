// The fixture of the conformance suite, whose every test runs on every problem.
#pragma once

#include <gtest/gtest.h>

#include "problems/problem_support.hpp"

namespace banrye::testing {

// The sanitizers make everything some ten times slower, and look for other faults than the count does.
#ifdef __SANITIZE_ADDRESS__
inline constexpr int seeded_inputs = 200;
#else
inline constexpr int seeded_inputs = 2000;
#endif

class Conformance : public ::testing::TestWithParam<std::string> {
 protected:
  const Problem& subject = problem(GetParam());
  const Rules& rules = subject.rules();
};

}  // namespace banrye::testing
