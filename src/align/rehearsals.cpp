#include "align/rehearsals.hpp"

#include <algorithm>

#include "core/test_plan.hpp"
#include "core/trace.hpp"

namespace banrye::align {
namespace {

constexpr std::size_t rehearsal_count = 12;
constexpr std::size_t inputs_considered = 300;
constexpr int least_side = 4;
constexpr int least_steps = 2;
constexpr int most_steps = 20;

bool is_instructive(const Instance& instance) {
  Observer observer;
  instance.oracle({}, observer);
  if (observer.steps() > most_steps || !instance.disputed().empty()) return false;
  Trace trace;
  instance.trace(trace);
  const View& board = trace.views().front();
  return std::min(board.rows, board.columns) >= least_side && trace.frames().back().step >= least_steps;
}

}  // namespace

std::vector<std::unique_ptr<Instance>> rehearsal_inputs(const Problem& problem) {
  std::vector<std::unique_ptr<Instance>> inputs;
  for (const Recipe& recipe : spare_recipes(problem, inputs_considered)) {
    auto instance = problem.parse(recipe.make(problem));
    if (is_instructive(*instance)) inputs.push_back(std::move(instance));
    if (inputs.size() == rehearsal_count) break;
  }
  return inputs;
}

}  // namespace banrye::align
