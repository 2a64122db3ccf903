// What the search may spend. It tries no new edit late in its budget, so that one can still be judged.
#pragma once

#include <algorithm>

#include "grade/parallel.hpp"
#include "grade/suite.hpp"

namespace banrye::locate {

class Effort {
 public:
  Effort(double budget_seconds, const grade::Reporter& report)
      : budget_seconds_(budget_seconds), report_(report) {}

  double seconds_for_observing() const { return share_for_observing * budget_seconds_; }
  bool may_try_more() {
    cut_short_ = cut_short_ || spent() > share_for_trying;
    return !cut_short_;
  }
  bool was_cut_short() const { return cut_short_; }
  // There is no end to what spare time is used for, so a search that runs out of it has not been cut short.
  bool has_spare_time() const { return spent() < share_for_long_shots; }

  // How many usual edits are worth trying. A larger budget buys more.
  std::size_t most_edits() const {
    return static_cast<std::size_t>(edits_a_second * std::max(budget_seconds_, usual_budget_seconds));
  }
  void report(const Text& activity) const { report_(activity, spent()); }

 private:
  static constexpr double share_for_observing = 0.12;
  static constexpr double share_for_long_shots = 0.6;
  static constexpr double share_for_trying = 0.65;
  static constexpr double usual_budget_seconds = 20;
  static constexpr double edits_a_second = 100;

  double spent() const { return watch_.seconds() / budget_seconds_; }

  double budget_seconds_;
  const grade::Reporter& report_;
  grade::Stopwatch watch_;
  bool cut_short_ = false;
};

}  // namespace banrye::locate
