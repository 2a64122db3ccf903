// The use case of `trace --against`: one program, on an input of the user's, against the right run.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>

#include "core/json_value.hpp"
#include "grade/problem_task.hpp"
#include "judge/program.hpp"
#include "locate/state/follow.hpp"

namespace banrye::examine {

struct ComparedRun {
  judge::Build build;  // without a program, there is nothing more
  judge::RunResult run;
  std::size_t case_index = 0;  // the first case whose answer is wrong, or else the last
  std::string expected;
  std::optional<std::string> actual;  // without the prints around it
  bool is_right = false;
  Text outcome;  // all that in a sentence
  std::vector<Text> notes;

  locate::state::Comparison comparison;  // with a trace wherever the problem has a replay
  std::string_view lines_to_paste;       // where boards can be had only from prints, and none were found

  bool is_rejected() const { return !is_right || comparison.divergence; }
};

// Outside the Samsung form there is one case.
ComparedRun compare_run(const judge::SourceFile& source, const grade::ProblemTask& task,
                        std::span<const std::unique_ptr<Instance>> cases);

// The members of `trace --against` in docs/json.md.
JsonValue json_of(const ComparedRun& compared, Locale locale);

}  // namespace banrye::examine
