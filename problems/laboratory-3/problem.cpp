#include <bit>

#include "kit/kit.hpp"
#include "laboratory-3/input.hpp"

namespace banrye::problems::laboratory_3 {
namespace {

struct Outcome {
  int missed = 0;
  int seconds = 0;
  Grid<int> times;
};

Outcome spread_from(const std::vector<Cell>& starts, const Grid<int>& lab, const Run& run) {
  const bool dormant_blocks = run.has(mistake::dormant_blocks);
  Outcome outcome{.times = distances(lab.cells(), starts, [&](Cell, Cell to) {
                    return lab[to] == 0 || (lab[to] == virus && !dormant_blocks);
                  })};
  for (const Cell at : lab.cells()) {
    if (lab[at] == wall) continue;
    if (lab[at] == 0 || run.has(mistake::dormant_required)) outcome.missed += outcome.times[at] == unreached;
    if (lab[at] == 0 || run.has(mistake::dormant_timed))
      outcome.seconds = std::max(outcome.seconds, outcome.times[at]);
  }
  return outcome;
}

void show_spread(const Outcome& best, const Grid<int>& lab, Run& run) {
  Grid<int> times(lab.cells(), unreached);
  std::vector<Cell> walls = lab.find_all(wall);
  std::vector<Cell> dormant = lab.find_all(virus);
  run.watch(layer::times, times);
  run.watch(layer::walls, walls);
  run.watch(layer::dormant, dormant);
  int remaining = lab.count(0);
  for (int second = 0; second <= best.seconds; ++second) {
    if (second > 0) run.second();
    for (const Cell at : best.times.find_all(second)) {
      times[at] = second;
      run.highlight(at, Highlight::current);
      if (lab[at] == 0) --remaining;
      if (std::erase(dormant, at) > 0) run.event(second == 0 ? text::chosen : text::wakes, at);
    }
    if (second < best.seconds) {
      run.note(text::remaining, remaining);
    } else if (remaining > 0) {
      run.event(text::hopeless, remaining);
    } else {
      run.event(text::filled, second);
    }
    run.end(second == 0 ? phase::choose : phase::spread);
  }
}

Prediction oracle(Input in, Run& run) {
  const std::vector<Cell> viruses = in.lab.find_all(virus);
  Outcome best{.missed = INT_MAX};
  bool has_failure = false;
  for (const std::vector<Cell>& starts : choices_of(viruses, in.active)) {
    Outcome outcome = spread_from(starts, in.lab, run);
    has_failure = has_failure || outcome.missed > 0;
    if (std::pair(outcome.missed, outcome.seconds) < std::pair(best.missed, best.seconds))
      best = std::move(outcome);
  }
  run.mark(condition::has_dormant, in.active < std::ssize(viruses));
  run.mark(condition::no_floor, in.lab.count(0) == 0);
  run.mark(condition::impossible, best.missed > 0);
  run.mark(condition::choice_fails, has_failure);
  if (run.recording()) show_spread(best, in.lab, run);
  return best.missed > 0 || (has_failure && run.has(mistake::one_failure_decides)) ? -1 : best.seconds;
}

Input infected(Draw& draw, int side, int wall_percent, int viruses, int active) {
  Input in{Grid<int>(side, side), active};
  for (int& item : in.lab) item = draw.percent(wall_percent) ? wall : 0;
  for (const Cell at : draw.cells(in.lab.cells(), viruses)) in.lab[at] = virus;
  return in;
}

// Large grids nearly always have a sealed cell, and would all answer -1.
Input without_sealed_cells(Input in) {
  const Grid<int> times = spread_from(in.lab.find_all(virus), in.lab, Run()).times;
  for (const Cell at : times.find_all(unreached)) in.lab[at] = wall;
  return in;
}

Input any_lab(Draw& draw) {
  const int side = draw.extent(4, 6, 50);
  const int viruses = draw.extent(1, 5, draw.is_max() ? most_viruses : 8);
  const int active = draw.is_max() ? viruses : draw.between(1, viruses);
  const Input in = infected(draw, side, draw.pick({10, 25, 40}), viruses, active);
  return draw.is_small() ? in : without_sealed_cells(in);
}

Input crowded(Draw& draw) {
  const int side = draw.extent(4, 4, 8);
  const int viruses = draw.between(4, most_viruses);
  return infected(draw, side, 50, viruses, draw.between(1, 3));
}

Input no_floor(Draw& draw) { return infected(draw, draw.extent(4, 5, 50), 100, 8, draw.listed({1, 2, 8})); }

// The viruses are all near one end, and the flood has to go the whole way.
Input winding(Draw& draw) {
  const int side = draw.extent(4, 6, 50);
  Input in{Grid<int>(side, side, wall), draw.is_small() ? 1 : 3};
  const std::vector<Cell> path = corridor(in.lab.cells());
  for (const Cell at : path) in.lab[at] = 0;
  for (const Cell at : draw.some_of({path.begin(), path.begin() + 2 * side}, draw.extent(3, 4, most_viruses)))
    in.lab[at] = virus;
  return in;
}

Input half_active(Draw& draw) {
  return without_sealed_cells(infected(draw, draw.extent(4, 6, 50), 25, most_viruses, most_viruses / 2));
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(contents, {.format = format,
                                    .oracle = oracle,
                                    .families = {{family::random, any_lab},
                                                 {family::crowded, crowded},
                                                 {family::no_floor, no_floor},
                                                 {family::winding, winding},
                                                 {family::half_active, half_active}}});
}

}  // namespace banrye::problems::laboratory_3
