// Runs many edits on a few small tests, to find those that are worth judging.
#pragma once

#include <deque>
#include <vector>

#include "locate/search/spectrum.hpp"
#include "locate/search/switched.hpp"

namespace banrye::locate {

// What an edit that repairs the counterexample does on the other small tests.
struct Effect {
  const Edit* edit = nullptr;
  // Of the tests that failed, the counterexample among them.
  int repaired = 1;
  int missed = 0;
  // Of those that passed; one at most.
  int broken = 0;
  // A test that it does not repair. It lives as long as the screen.
  const Hurdle* first_missed = nullptr;

  double share_repaired() const { return missed == 0 ? 1 : (repaired - 1.0) / (repaired + missed); }
};

// One that only the clock ends.
Hurdle generous_hurdle(const grade::Test& test);

class Screen {
 public:
  Screen(const Syntax& syntax, const Spectrum& spectrum);

  const Hurdle& counterexample() const { return failing_.front(); }
  // These take edits that have cleared the counterexample, and keep their order.
  std::vector<Effect> effects_of(SwitchedProgram& program, Edits edits) const;
  Edits clearing_all(SwitchedProgram& program, Edits edits) const;

  // Adds a test that a survivor has failed. Null if it is too large for that.
  const Hurdle* learn(const grade::Finding& failure);

 private:
  std::deque<Hurdle> failing_;
  std::deque<Hurdle> passing_;
};

}  // namespace banrye::locate
