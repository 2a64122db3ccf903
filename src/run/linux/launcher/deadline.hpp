// The wall-clock deadline. It charges a program for the time in which it ran or chose to wait, and not for
// the time in which the machine kept it waiting.
#pragma once

#include <algorithm>

namespace banrye::run::launcher {

enum class Activity {
  idle,        // asleep, stopped, or blocked on something of its own making
  working,     // running, or waiting for a processor or the disk
  held_by_us,  // its output is not being read, as when banrye is suspended with Ctrl-Z
};

class Deadline {
 public:
  explicit Deadline(double seconds) : seconds_(seconds) {}

  // What the program was seen doing, `interval` seconds after the last look, and its CPU time so far.
  void record(Activity activity, double interval, double cpu_seconds) {
    cpu_seconds_ = cpu_seconds;
    if (activity == Activity::held_by_us) return;
    // A long gap means that the launcher was frozen too, as when a virtual machine is paused.
    interval = std::min(interval, longest_interval);
    elapsed_ += interval;
    if (activity == Activity::idle) idle_ += interval;
  }

  bool passed() const { return std::min(elapsed_, idle_ + cpu_seconds_) > seconds_; }

  // The machine has kept the program waiting for so long that there is no point in going on.
  bool hopeless() const { return elapsed_ > 10 * seconds_ + 30; }

 private:
  static constexpr double longest_interval = 0.25;

  double seconds_;
  double elapsed_ = 0;
  double idle_ = 0;
  double cpu_seconds_ = 0;
};

}  // namespace banrye::run::launcher
