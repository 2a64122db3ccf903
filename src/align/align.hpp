// Compares a program's debug prints, in whatever format, with the trace of the right run.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"
#include "core/trace.hpp"

namespace banrye::align {

class Habits;

// The first cell that the program has wrong.
struct Divergence {
  int frame = 0;  // an index of Trace::frames()
  int step = 0;
  int layer = 0;
  int row = 1;  // from 1
  int column = 1;
  // Both in the program's own notation.
  std::string expected;
  std::string actual;
  Text why;
  // One string a cell, in reading order and without the padding. They differ only in the wrong cells.
  std::vector<std::string> expected_board;
  std::vector<std::string> actual_board;
};

struct Alignment {
  bool aligned = false;
  // A sentence for each series of boards that was recognised.
  std::vector<Text> inferred;
  // The last step that a printed board was compared with.
  int compared_steps = 0;
  std::optional<Divergence> divergence;
};

// What is known of the program's final answer. A wrong one lets weaker evidence count.
enum class Answer { unknown, right, wrong };

// What the program printed on one input, and the right run of that input.
struct ProgramRun {
  const Trace* trace;
  std::string_view output;
  std::string_view errors;
  Answer answer = Answer::unknown;
};

// Whether the trace has a layer that learners print.
bool can_align(const Trace& trace);

// Takes any bytes, and does a bounded amount of work. A counterexample has too few cells to show what each
// printed board is, so that is taken from the habits that the program showed on other inputs.
Alignment align(const ProgramRun& run, const Habits& habits);

// "second" and "second 3", or "step" and "step 3" where a step is a meal, say.
Text unit_of(const Trace& trace);
Text name_of_step(const Trace& trace, int step);

}  // namespace banrye::align
