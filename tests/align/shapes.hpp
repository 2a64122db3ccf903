// Writes a run's snapshots as debug prints, in a shape drawn at random from those that people use.
#pragma once

#include <string>

#include "learners.hpp"

namespace banrye::testing {

std::string printed(const LearnerRun& run, Random random);

}  // namespace banrye::testing
