// Records what a computation reports, to check it against the promise of Progress.
#pragma once

#include <banrye/progress.hpp>

#include <algorithm>
#include <vector>

namespace banrye {

class ProgressLog {
 public:
  Progress receiver() {
    return [this](double share) { shares_.push_back(share); };
  }

  // There were reports, all from 0 to 1, and none went back.
  bool rose_steadily() const {
    return !shares_.empty() && std::is_sorted(shares_.begin(), shares_.end()) && shares_.front() >= 0 &&
           shares_.back() <= 1;
  }

 private:
  std::vector<double> shares_;
};

}  // namespace banrye
