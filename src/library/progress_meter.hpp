// Calls a Progress only after enough work has been done that the call costs nothing beside it.
#pragma once

#include <cstdint>

#include "banrye/progress.hpp"

namespace banrye {

class ProgressMeter {
 public:
  explicit ProgressMeter(const Progress& progress) : progress_(progress) {}

  // Counts `work` steps of about a nanosecond each, after which `done` of `total` units are complete.
  void advance(std::uint64_t work, double done, double total) {
    unreported_ += work;
    if (unreported_ < work_between_reports) return;
    unreported_ = 0;
    if (progress_) progress_(done / total);
  }

  void finish() const {
    if (progress_) progress_(1);
  }

 private:
  static constexpr std::uint64_t work_between_reports = 1 << 20;

  const Progress& progress_;
  std::uint64_t unreported_ = 0;
};

}  // namespace banrye
