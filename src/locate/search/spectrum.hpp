// Which statements the failing and the passing runs execute, and how suspect that makes each.
#pragma once

#include <cstdint>
#include <vector>

#include "grade/suite.hpp"
#include "locate/probes/activity.hpp"

namespace banrye::locate {

// One test, and what the program did on it.
struct Observation {
  enum class Length {
    usual,
    endless,    // it was stopped, so its counts say nothing of how long a right run is
    excessive,  // its answer is right, and it fails only for the work that it takes
  };

  grade::Test test;
  Counts counts;
  double seconds = 0;
  Length length = Length::usual;
};

struct Spectrum {
  // The counterexample comes first. Without it, nothing could be observed.
  std::vector<Observation> failing;
  std::vector<Observation> passing;
};

// Debug prints around a right answer are a failure only where they are what is to be repaired.
bool passes(const grade::Trial& trial, const grade::Finding& to_repair);

struct Observing {
  const judge::SourceFile& source;
  const Syntax& syntax;
  const grade::Task& task;
  // As many are run as it takes to see some pass and some fail, and as the time allows.
  std::vector<grade::TestMaker> tests;
  double seconds = 0;
};

Spectrum observe(const Observing& observing, const grade::Finding& counterexample);
// For a program that is only too slow, the longest of the small runs stands in for the counterexample.
Spectrum observe_work(const Observing& observing);

int count_reaching(const std::vector<Observation>& runs, int statement);

// By statement. It is 0 for one that cannot matter on the counterexample, and 1 for one that every run
// executes.
std::vector<double> suspicion_of(const Syntax& syntax, const Spectrum& spectrum);

}  // namespace banrye::locate
