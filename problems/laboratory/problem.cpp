#include "kit/kit.hpp"
#include "laboratory/input.hpp"

namespace banrye::problems::laboratory {
namespace {

struct Plan {
  std::array<Cell, 3> walls;
  int safe = -1;
};

// The floor and the queue are the caller's, so that tens of thousands of plans allocate nothing.
void spread_fully(Grid<int>& floor, std::vector<Cell>& queue) {
  for (std::size_t head = 0; head < queue.size(); ++head) {
    for (const Cell step : sides) {
      const Cell to = queue[head] + step;
      if (!floor.holds(to, empty)) continue;
      floor[to] = virus;
      queue.push_back(to);
    }
  }
}

Plan best_plan(const Grid<int>& floor, const Run& run) {
  std::vector<Cell> sources = floor.find_all(virus);
  if (run.has(mistake::first_virus_only)) sources.resize(1);
  std::vector<Cell> sites;
  for (const Cell at : floor.cells()) {
    if (floor[at] == empty || (floor[at] == wall && run.has(mistake::wall_on_wall))) sites.push_back(at);
  }
  const int gap = run.has_any(mistake::wall_on_wall, mistake::same_cell_twice) ? 0 : 1;
  Plan best;
  Grid<int> trial;
  std::vector<Cell> queue;
  for (auto a = sites.begin(); a != sites.end(); ++a) {
    for (auto b = a + gap; b != sites.end(); ++b) {
      for (auto c = b + gap; c != sites.end(); ++c) {
        if (run.has(mistake::columns_never_restart) && (b->column < a->column || c->column < b->column))
          continue;
        trial = floor;
        trial[*a] = trial[*b] = trial[*c] = wall;
        queue = sources;
        spread_fully(trial, queue);
        if (const int safe = trial.count(empty); safe > best.safe) best = {{*a, *b, *c}, safe};
      }
    }
  }
  return best;
}

void show(Grid<int> floor, const Plan& plan, Run& run) {
  constexpr int new_wall = 2;
  Grid<int> walls(floor.cells());
  for (const Cell at : floor.find_all(wall)) walls[at] = wall;
  std::vector<Cell> infected = floor.find_all(virus);
  run.watch(layer::walls, walls);
  run.watch(layer::virus, infected);

  run.step();
  for (const Cell at : plan.walls) {
    floor[at] = wall;
    walls[at] = new_wall;
    run.highlight(at);
  }
  run.event(text::builds, plan.walls[0], plan.walls[1], plan.walls[2]);
  run.end(phase::build);
  const Grid<int> arrival =
      distances(floor.cells(), infected, [&](Cell, Cell to) { return floor[to] == empty; });
  for (int time = 1; arrival.count(time) > 0; ++time) {
    run.step();
    for (const Cell at : arrival.find_all(time)) {
      floor[at] = virus;
      infected.push_back(at);
      run.highlight(at, Highlight::current);
    }
    run.note(text::spreads, arrival.count(time));
    run.end(phase::spread);
  }
  run.highlight(floor.find_all(empty));
  run.event(text::safe, plan.safe);
  run.end(phase::count);
}

Prediction oracle(Input in, Run& run) {
  const Plan best = best_plan(in.floor, run);
  run.mark(condition::not_square, in.floor.rows() != in.floor.columns());
  run.mark(condition::nothing_safe, best.safe == 0);
  run.mark(condition::all_safe, best.safe == in.floor.count(empty) - 3);
  if (run.recording()) show(in.floor, best, run);
  return std::max(0, best.safe) + (run.has(mistake::new_walls_are_safe) ? 3 : 0);
}

Input laid_out(Draw& draw, int wall_percent, int most_viruses) {
  const int rows = draw.extent(3, 5, 8);
  Input in{Grid<int>(rows, draw.extent(3, 6, 8))};
  for (int& cell : in.floor) cell = draw.percent(wall_percent) ? wall : empty;
  const std::vector<Cell> places = draw.cells(in.floor.cells(), 3 + most_viruses);
  for (std::size_t at = 0; at < places.size(); ++at) in.floor[places[at]] = at < 3 ? empty : virus;
  return in;
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(
      contents,
      {.format = format,
       .oracle = oracle,
       .families = {{family::random,
                     [](Draw& draw) {
                       return laid_out(draw, 25, draw.pick({2, 2, 3, 4}));
                     }},
                    {family::cramped, [](Draw& draw) { return laid_out(draw, 55, draw.between(2, 3)); }},
                    {family::infested, [](Draw& draw) { return laid_out(draw, 20, 10); }},
                    {family::open, [](Draw& draw) { return laid_out(draw, 0, 2); }}}});
}

}  // namespace banrye::problems::laboratory
