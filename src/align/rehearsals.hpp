// The inputs on which a program shows how it prints.
#pragma once

#include <memory>
#include <vector>

#include "core/problem.hpp"

namespace banrye::align {

// A few short runs, on boards of several sizes that are large enough to be told apart from other prints.
std::vector<std::unique_ptr<Instance>> rehearsal_inputs(const Problem& problem);

}  // namespace banrye::align
