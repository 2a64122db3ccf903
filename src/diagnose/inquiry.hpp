// What every part of a diagnosis works from: the program, the way in which it failed, and the time left.
#pragma once

#include "exam/parallel.hpp"
#include "exam/suite.hpp"

namespace banrye::diagnose {

// Up to this size an input is cheap to run and to reason about, though not yet small enough to read.
inline constexpr std::size_t small_input_bytes = 3000;

class Inquiry {
 public:
  Inquiry(exam::Tester& tester, exam::Finding failure, double budget_seconds, const exam::Reporter& report)
      : tester_(tester), failure_(std::move(failure)), budget_seconds_(budget_seconds), report_(report) {}

  exam::Tester& tester() const { return tester_; }
  const exam::Finding& failure() const { return failure_; }
  bool is_about_time() const { return failure_.trial.verdict == judge::Verdict::time_limit; }

  // Narrows the inquiry to a part of the input that fails by itself.
  void refocus(exam::Finding failure) { failure_ = std::move(failure); }

  // A run that is cut off long before the time limit, since a search cannot wait for each one.
  exam::Trial probe(const exam::Test& test) const;
  bool fails_alike(const exam::Trial& trial) const { return exam::fails_alike(trial, failure_.trial); }

  // Whether this share of the budget is used up.
  bool has_spent(double share = 1) const { return watch_.seconds() > share * budget_seconds_; }
  void report(const Text& activity) const { report_(activity, watch_.seconds() / budget_seconds_); }

 private:
  exam::Tester& tester_;
  exam::Finding failure_;
  double budget_seconds_;
  const exam::Reporter& report_;
  exam::Stopwatch watch_;
};

}  // namespace banrye::diagnose
