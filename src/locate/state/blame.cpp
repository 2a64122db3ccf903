#include "locate/state/blame.hpp"

#include <algorithm>
#include <cmath>

#include "locate/place.hpp"

namespace banrye::locate::state {
namespace {

void find_write(const Discrepancy& found, const Recording& close_up, Bags& bags, Blame& blame) {
  constexpr std::size_t most_cells = 100;
  const Board& actual = found.wrong->board;
  BoardReader read(found.fit->reading, bags);
  const auto board = [&](int variable, int snapshot) -> const Board& {
    return read(close_up.value(variable, close_up.snapshots()[snapshot]), found.right_run().extent);
  };
  const int own = close_up.index_of(found.fit->variable);
  const int last = static_cast<int>(close_up.snapshots().size()) - 1;
  // A program need not do the same twice.
  if (last < 0 || board(own, last) != actual) return;
  int earliest = last + 1;
  for (const int cell : std::span(found.cells).first(std::min(found.cells.size(), most_cells))) {
    // Boards are cleared wholesale, so a blank tells of a write that is missing.
    if (actual[cell] == nothing || actual[cell] == found.fit->notation.blank()) continue;
    int write = last;
    // A board that was whole in another variable is a copy. A number may be equal by chance.
    for (int variable = own; variable < std::ssize(close_up.variables());) {
      while (write > 0 && board(variable, write - 1)[cell] == actual[cell]) --write;
      if (write == 0 || found.fit->aspect->is_number()) break;
      for (variable = 0; variable < std::ssize(close_up.variables()) && board(variable, write - 1) != actual;)
        ++variable;
    }
    if (write == 0 || write >= earliest) continue;
    earliest = write;
    blame.cell = cell;
    blame.line = close_up.snapshots()[write].line;
  }
}

std::set<int> lines_between(const Recording& recording, std::int64_t after, std::int64_t up_to) {
  std::set<int> lines;
  const auto& snapshots = recording.snapshots();
  for (auto at = std::ranges::upper_bound(snapshots, after, {}, &Snapshot::tick);
       at != snapshots.end() && at->tick <= up_to; ++at)
    lines.insert(at->lines_run.begin(), at->lines_run.end());
  return lines;
}

// How many right and wrong steps ran a line, in all the runs.
struct Steps {
  int right = 0;
  int wrong = 0;

  // The logarithm of their chance, if the line is the fault and bites at some unknown rate.
  double chance() const {
    return std::lgamma(right + 1) + std::lgamma(wrong + 1) - std::lgamma(right + wrong + 2);
  }
};

// Line 0 stands for all steps.
std::map<int, Steps> steps_by_line(const Fit& fit, std::span<const WatchedRun> runs) {
  std::map<int, Steps> steps;
  for (std::size_t run = 0; run < runs.size(); ++run) {
    std::int64_t tick = 0;
    const auto add = [&](const Sighting& sighting, int Steps::*count) {
      const std::int64_t after = std::exchange(tick, sighting.snapshot->tick);
      if (count == &Steps::right && fit.aspect->right_runs[run].step_of(sighting.frame) == 0) return;
      for (const int line : lines_between(runs[run].recording, after, tick)) ++(steps[line].*count);
      ++(steps[0].*count);
    };
    for (const Sighting& sighting : fit.walks[run].right) add(sighting, &Steps::right);
    if (const auto& wrong = fit.walks[run].wrong) add(*wrong, &Steps::wrong);
  }
  return steps;
}

// Any statement may be the fault, but those are likelier that ran since the last right board, that run in
// wrong steps more than in right ones, and that lie near the write. The weights were fitted to real and
// planted faults.
std::map<int, double> suspicion_by_line(std::map<int, Steps> steps, const Blame& blame,
                                        const std::set<int>& run_so_far, const Syntax& syntax) {
  constexpr double not_run_meanwhile = 0.4;
  constexpr double not_reached_yet = 0.1;
  constexpr double for_each_wrong_step_missed = 0.5;
  constexpr double strongest_contrast = 30;
  constexpr double at_the_write = 3;
  constexpr double lines_near_a_write = 8;
  std::map<int, double> suspicion;
  for (int index = 0; index < std::ssize(syntax.statements()); ++index) {
    const Statement& one = syntax.statement(index);
    if (one.kind >= Statement::Kind::function || one.kind == Statement::Kind::directive) continue;
    const int line = one.first_line;
    const double contrast = std::exp(steps[line].chance() - steps[0].chance()) *
                            std::pow(for_each_wrong_step_missed, steps[0].wrong - steps[line].wrong);
    const double nearness =
        blame.cell ? at_the_write / (1 + std::abs(line - blame.line) / lines_near_a_write) : 0;
    const int outer = one.parent == no_statement ? line : syntax.statement(one.parent).first_line;
    const bool is_yet_to_come =
        syntax.is_executable(index) && !run_so_far.contains(line) && !blame.lines_run.contains(outer);
    suspicion[line] += (1 + nearness) * (blame.lines_run.contains(line)
                                             ? std::min(contrast, strongest_contrast)
                                             : (is_yet_to_come ? not_reached_yet : not_run_meanwhile));
  }
  return suspicion;
}

std::optional<LineRange> likely_lines(const std::map<int, double>& suspicion) {
  constexpr double least_share = 0.55;
  double total = 0;
  double most = 0;
  LineRange best;
  for (auto first = suspicion.begin(); first != suspicion.end(); ++first) {
    total += first->second;
    double sum = 0;
    for (auto last = first; last != suspicion.lower_bound(first->first + most_lines_in_a_place); ++last) {
      sum += last->second;
      if (sum > most) best = {first->first, last->first};
      most = std::max(most, sum);
    }
  }
  return most > least_share * total ? std::optional(best) : std::nullopt;
}

}  // namespace

Blame blame_for(const Discrepancy& found, std::span<const WatchedRun> runs, const Recording& close_up,
                const Syntax& syntax, Bags& bags) {
  Blame blame{.lines_run =
                  lines_between(runs.front().recording, found.right_tick, found.wrong->snapshot->tick)};
  find_write(found, close_up, bags, blame);
  const std::map<int, double> suspicion =
      suspicion_by_line(steps_by_line(*found.fit, runs), blame,
                        lines_between(runs.front().recording, 0, found.wrong->snapshot->tick), syntax);
  blame.suspects.assign(blame.lines_run.begin(), blame.lines_run.end());
  std::erase_if(blame.suspects, [&](int line) { return !suspicion.contains(line); });
  std::ranges::stable_sort(blame.suspects, std::greater(), [&](int line) { return suspicion.at(line); });
  blame.place = likely_lines(suspicion);
  return blame;
}

}  // namespace banrye::locate::state
