// What every part of a diagnosis works on: a program, the way in which it failed, and the time left.
#pragma once

#include "diagnose/budget.hpp"

namespace banrye::diagnose {

struct FailingProgram {
  grade::Tester& tester;
  grade::Finding failure;
  Budget& budget;

  bool is_too_slow() const { return failure.trial.verdict == judge::Verdict::time_limit; }
  bool fails_alike(const grade::Trial& trial) const { return grade::fails_alike(trial, failure.trial); }

  // A cheap run, cut off long before the time limit. What it shows must be confirmed before it is reported.
  grade::Trial probe(const grade::Test& test) const {
    const double start_up = tester.start_up_seconds();
    if (is_too_slow()) return tester.probe(test, 0.1 + 2 * (start_up > 0 ? start_up : 0.05));
    return tester.probe(test, 0.3 + 2 * start_up + 3 * (failure.trial.run.cpu_seconds - start_up));
  }
};

}  // namespace banrye::diagnose
