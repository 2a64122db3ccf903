// The searches for a simpler counterexample: on the program itself, and on a model of it.
#pragma once

#include <string>

#include "diagnose/evidence.hpp"

namespace banrye::diagnose {

// For any task that validates its inputs.
std::string shrink_as_text(const FailingProgram& program);

using Fails = std::function<bool(const std::string&)>;
// For one case of a built-in problem. It stops after about this many tries, unless they are quick.
std::string shrink_case(const Problem& problem, const std::string& text, Budget& budget, int tries,
                        Fails fails);

// The simplest input that has been seen to fail as the program first did, and as the model predicts if one is
// given. Null if there is none.
Sample* simplest_failure(Evidence& evidence, std::optional<Quirks> model = {});

// These start from the simplest failure, and leave what they find in the evidence.
void shrink_on_program(Evidence& evidence);
// Thousands of tries cost less here than a few runs of the program, which only confirms the result.
void shrink_on_model(Evidence& evidence, Quirks model);

}  // namespace banrye::diagnose
