// The tests that are exported. None is an input that the statement leaves in doubt.
#pragma once

#include <string>
#include <vector>

#include "grade/problem_task.hpp"

namespace banrye::formats {

// The judge's tests, small ones first, without the examples and without repeats.
std::vector<grade::Test> generated_tests(const grade::ProblemTask& task);

// The user's saved counterexamples that are valid inputs, the oldest first.
std::vector<grade::Test> saved_tests(const grade::ProblemTask& task);

// 7 as "007", so that names sort as numbers do.
std::string padded_number(std::size_t number);

}  // namespace banrye::formats
