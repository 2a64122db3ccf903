// Follows a program's variables through the boards of the right run, up to the first that differs.
// docs/diagnosis.md gives the method.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/problem.hpp"
#include "core/trace.hpp"
#include "judge/limits.hpp"
#include "judge/source.hpp"
#include "locate/place.hpp"

namespace banrye::locate::state {

// The first board that the program has wrong.
struct Divergence {
  int frame = 0;  // an index into Trace::frames()
  int step = 0;
  int layer = 0;
  // One string for each cell of the layer, in the program's own notation and without its padding.
  // The two differ in `cells` and nowhere else.
  std::vector<std::string> expected_board;
  std::vector<std::string> actual_board;
  std::vector<int> cells;  // the one that `summary` speaks of comes first

  std::string variable;  // "room"; empty where the boards were read from prints
  int line = 0;          // the one that wrote the wrong value; 0 if a write is missing, or if it is not known
  std::vector<int> lines;  // all that ran since the last right board, the most suspect first
  std::optional<Place> place;

  Text summary;               // "In second 1, room[4][5] should be 7 after ..., but is 0. Line 35 wrote it."
  std::vector<Text> reasons;  // the phase's rule, and then the right run's notes on the cell
};

// A variable, or a series of prints, that goes through a layer's boards.
struct Match {
  int layer = 0;
  int last_step = -1;  // up to which its boards were right on this input, in order
  Text description;
};

struct Comparison {
  enum class Basis { no_boards, variables, prints };

  Trace trace;  // empty unless the problem is a simulation
  Basis basis = Basis::no_boards;
  std::vector<Match> matches;  // none: nothing could be compared
  int compared_steps = 0;      // the last step with a right board and no wrong one
  std::optional<Divergence> divergence;
  bool cut_short = false;  // by the budget
};

struct FollowOptions {
  bool numbered = false;  // the program reads the Samsung form; it is given each input as a file of one case
  // No difference is reported for a program until it has given a wrong answer: here, or to the caller.
  bool known_wrong = false;
  double budget_seconds = 20;
};

// Runs a watched copy of the source on `input` and on a few other small inputs. It costs one build and about
// ten short runs, and nothing where the problem has no boards. Throws Failure as judge::build does.
Comparison follow(const judge::SourceFile& source, const Problem& problem, const Instance& input,
                  const FollowOptions& options = {});

// Whether an edited program, followed on the same input, has the board right that the original had wrong.
bool mends(const Comparison& edited, const Divergence& original);

// "second 3", or "step 3" where a step is a meal, say.
Text name_of_step(const Trace& trace, int step);

}  // namespace banrye::locate::state
