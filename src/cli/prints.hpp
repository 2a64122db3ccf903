// Runs a learner's program for its debug prints, and compares them with the right run.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "align/align.hpp"
#include "core/problem.hpp"
#include "judge/program.hpp"
#include "replay/page.hpp"

namespace banrye::cli {

using Cases = std::vector<std::unique_ptr<Instance>>;

// One case's trace, and what a program's prints have to do with it.
struct TracedCase {
  std::size_t index = 0;
  Trace trace;
  align::Alignment alignment;
  // The program's own, where it gave one.
  std::optional<std::string> answer;
};

TracedCase trace_case(const Cases& cases, std::size_t index);

struct ComparedRun {
  judge::RunResult run;
  // The first case whose boards differ, or else the first with a wrong answer, or else the last.
  TracedCase traced;
};

// `numbered` gives the program the Samsung form.
ComparedRun compare_prints(const judge::Program& program, const Problem& problem, const Cases& cases,
                           bool numbered);

replay::Difference page_difference(const Trace& trace, const align::Divergence& divergence);
std::vector<std::vector<std::string>> rows_of(const std::vector<std::string>& cells, int columns);

}  // namespace banrye::cli
