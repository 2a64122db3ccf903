// Judges one source, in the language that it names, on one task, in the form that it has.
#pragma once

#include <memory>
#include <optional>

#include "grade/judgement.hpp"

namespace banrye::grade {

// Runs the test that is likely to fail, the saved counterexamples, and then the task's tests.
Judgement judge_as_given(const judge::SourceFile& source, std::shared_ptr<const Task> task,
                         const JudgeOptions& options, std::optional<Test> likely_to_fail = {});

// The input itself where it is short enough to stand in a sentence.
Text mention_of(const Test& test);

}  // namespace banrye::grade
