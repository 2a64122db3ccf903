#include "locate/state/rehearsals.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/test_plan.hpp"
#include "locate/state/match/aspect.hpp"

namespace banrye::locate::state {
namespace {

constexpr std::size_t rehearsal_count = 8;
constexpr std::size_t inputs_considered = 200;
constexpr int most_rehearsed_steps = 40;

// 0 for an input that is all that a rehearsal should be.
int shortcomings_of(const Trace& trace) {
  int cells = 0;
  int changes = 0;
  for (int layer = 0; layer < std::ssize(trace.layers()); ++layer) {
    if (trace.layers()[layer].compared) cells = std::max(cells, trace.cells_of(layer));
  }
  for (const Frame& frame : trace.frames()) {
    for (const Frame::Change& change : frame.changes)
      changes += frame.step > 0 && trace.layers()[change.layer].compared ? 1 : 0;
  }
  const int steps = std::min(trace.frames().back().step, trace.compared_steps);
  const bool flaws[] = {cells<8, cells<16, cells> 100, cells> 400, changes == 0, changes < 2,
                        changes<4, steps<std::min(2, trace.compared_steps), steps> 10, steps> 20};
  return static_cast<int>(std::ranges::count(flaws, true));
}

}  // namespace

Trace full_trace(const Instance& input) {
  Trace trace;
  trace.last_wanted_step = most_compared_steps;
  try {
    input.trace(trace);
  } catch (const UsageError&) {
    return {};
  }
  return trace;
}

std::vector<Rehearsal> rehearsals_for(const Problem& problem) {
  std::multimap<int, Rehearsal> ranked;
  for (const Recipe& recipe : spare_recipes(problem, inputs_considered)) {
    auto input = problem.parse(recipe.make(problem));
    Observer observer;
    input->oracle({}, observer);
    if (observer.steps() > most_rehearsed_steps || !input->disputed().empty()) continue;
    Trace trace = full_trace(*input);
    if (!has_boards(trace)) continue;
    const int shortcomings = shortcomings_of(trace);
    ranked.emplace(shortcomings, Rehearsal{std::move(input), std::move(trace)});
    if (ranked.count(0) == rehearsal_count) break;
  }
  std::vector<Rehearsal> rehearsals;
  for (auto& [shortcomings, rehearsal] : ranked) {
    if (rehearsals.size() < rehearsal_count) rehearsals.push_back(std::move(rehearsal));
  }
  return rehearsals;
}

}  // namespace banrye::locate::state
