// One run's prints, and the series that they show by themselves.
#pragma once

#include <deque>
#include <vector>

#include "align/claims.hpp"
#include "align/doubts.hpp"

namespace banrye::align {

// A series that is taken to be what it reads as.
struct Accepted {
  Series series;
  Stray stray;
  bool wrong = false;
  // Sure enough to be told to the user even if it is not wrong.
  bool recognised = false;
};

bool is_printed(const Trace& trace, const Layer& layer);

// Series point into it, so it stays in one place.
class Study {
 public:
  explicit Study(const ProgramRun& run);

  Answer answer() const { return answer_; }
  const Prints& prints() const { return prints_; }
  const std::vector<Truth>& truths() const { return truths_; }
  int last_step() const { return truths_.front().last_step(); }
  // Once this is false, no difference can be vouched for.
  bool searched_all() const { return proposed_all_ && !budget_.spent(); }

  Claims no_claims() { return {prints_, budget_}; }
  Context context_with(const Series& best) { return {prints_, truths_, best, answer_, budget_}; }
  Lens lens(const Pile& pile, const Truth& truth, Notation notation) {
    return {prints_, pile, truth, notation, budget_};
  }
  // The pile, read through another field or transposed.
  const Pile& seen_through(const Pile& pile, Window window);

  // The best series that read nothing that is claimed. They claim what they read.
  std::vector<Accepted> accept(Claims& claims);

 private:
  Answer answer_;
  Prints prints_;
  std::vector<Truth> truths_;
  Budget budget_;
  bool proposed_all_ = true;
  std::deque<Pile> other_views_;
};

}  // namespace banrye::align
