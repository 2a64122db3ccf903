// What each of a program's print statements shows, as learnt from runs on several inputs.
#pragma once

#include <span>
#include <vector>

#include "align/slot.hpp"

namespace banrye::align {

struct Meaning {
  std::string_view layer;
  Notation notation;
  // Null for the end of the step.
  const Phase* after;
  int first_step;
};

struct Habit {
  Slot slot;
  // All that explain the runs equally well, the likeliest first.
  std::vector<Meaning> meanings;
};

class Habits {
 public:
  Habits() = default;
  // It keeps nothing of the runs.
  explicit Habits(std::span<const ProgramRun> rehearsals);

  // The series that the habits find in another run. They claim what they read.
  std::vector<Accepted> read(Study& study, Claims& claims) const;

  // Whether such boards came more often than once a step, so that one that does not fit cannot be dated.
  bool is_irregular(const Series& series, const Study& study) const;

 private:
  Accepted judge(const Series& series, Study& study) const;

  std::vector<Habit> regular_;
  std::vector<Slot> irregular_;
  bool ever_wrong_ = false;
};

}  // namespace banrye::align
