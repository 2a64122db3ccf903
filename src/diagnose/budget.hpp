// The time that a diagnosis may take, shared out among its stages.
#pragma once

#include <mutex>
#include <set>

#include "diagnose/messages.hpp"
#include "grade/parallel.hpp"
#include "grade/suite.hpp"

namespace banrye::diagnose {

struct BudgetStage {
  Message activity;
  // It may go on until this share of the budget is spent, which leaves time for the stages after it.
  double until;
};

namespace stages {
inline constexpr BudgetStage timing{messages::timing, 0.9};
inline constexpr BudgetStage surveying{messages::experimenting, 0.4};
inline constexpr BudgetStage naming{messages::experimenting, 0.7};
inline constexpr BudgetStage shrinking{messages::shrinking, 0.85};
inline constexpr BudgetStage separating{messages::experimenting, 1};
}  // namespace stages

// Any thread may use it.
class Budget {
 public:
  Budget(double seconds, const grade::Reporter& report) : seconds_(seconds), report_(report) {}

  // To be asked before each piece of a stage's work. A refusal is remembered.
  bool allows(const BudgetStage& stage) {
    const double spent = watch_.seconds();
    if (spent < stage.until * seconds_) {
      report_(stage.activity, spent / seconds_);
      return true;
    }
    const std::lock_guard lock(mutex_);
    cut_short_.insert(&stage);
    return false;
  }

  bool has_cut_short(const BudgetStage& stage) const {
    const std::lock_guard lock(mutex_);
    return cut_short_.contains(&stage);
  }

 private:
  double seconds_;
  const grade::Reporter& report_;
  grade::Stopwatch watch_;
  mutable std::mutex mutex_;
  std::set<const BudgetStage*> cut_short_;
};

}  // namespace banrye::diagnose
