// A file does not say whether it reads one case or the Samsung form.
#pragma once

#include "grade/problem_task.hpp"
#include "grade/suite.hpp"

namespace banrye::grade {

// Whether a program that failed in the task's form plainly answers the example in the other.
bool is_written_for_other_form(const judge::Program& program, const ProblemTask& task,
                               const Finding& failure);

}  // namespace banrye::grade
