#include "downhill-paths/input.hpp"
#include "kit/kit.hpp"

namespace banrye::problems::downhill_paths {
namespace {

bool is_step(Cell from, Cell to, const Input& in, const Run& run) {
  if (to.row < from.row && run.has(mistake::never_up)) return false;
  if (to < from && run.has(mistake::right_and_down_only)) return false;
  return in.height.contains(to) && in.height[to] < in.height[from];
}

// Counts at cells that lead nowhere may wrap round, which does no harm.
std::uint64_t row_by_row(const Input& in, const Run& run) {
  Grid<std::uint64_t> ways(in.height.cells());
  ways[Cell{}] = 1;
  const auto pass_on = [&](int row, std::initializer_list<Cell> steps) {
    for (Cell from{row, 0}; from.column < ways.columns(); from += east) {
      for (const Cell step : steps) {
        if (is_step(from, from + step, in, run)) ways[from + step] += ways[from];
      }
    }
  };
  for (int row = 0; row < ways.rows(); ++row) {
    if (run.has(mistake::row_by_row)) {
      pass_on(row, {north, east, south, west});
    } else {
      pass_on(row, {east, west});
      pass_on(row, {north, south});
    }
  }
  return ways[in.goal()];
}

Prediction oracle(Input in, Run& run) {
  if (run.has_any(mistake::row_by_row, mistake::row_by_row_sideways_first)) return row_by_row(in, run);
  if (run.recording() && in.height.rows() * in.height.columns() > 10'000) return no_prediction;
  Grid<std::int64_t> ways(in.height.cells());
  ways[Cell{}] = 1;
  run.watch(layer::ways, ways);
  run.watch(layer::height, in.height);
  for (const Cell at : useful_cells(in)) {
    run.step();
    run.highlight(at, Highlight::current);
    if (at == Cell{}) run.note(text::starts, at);
    for (const Cell from : ways.neighbours(at)) {
      if (ways[from] == 0 || !is_step(from, at, in, run)) continue;
      ways[at] += run.has(mistake::cells_used_once) ? 1 : ways[from];
      run.highlight(from, Highlight::source);
      run.note(text::adds, from, at, ways[from]);
    }
    run.end(phase::add);
  }
  const std::int64_t paths = ways[in.goal()];
  run.event(text::total, in.goal(), paths);
  run.end(phase::result);
  run.mark(condition::no_path, paths == 0);
  run.mark(condition::many_paths, paths > 1'000'000);
  run.mark(condition::one_line, ways.rows() == 1 || ways.columns() == 1);
  run.mark(condition::not_square, ways.rows() != ways.columns());
  return paths;
}

// It falls by `fall` with each step towards the goal, whose height is 1.
Input slope(Area area, int fall) {
  Input in{Grid<int>(area)};
  for (const Cell at : area) in.height[at] = 1 + fall * manhattan(at, in.goal());
  return in;
}

Input with_few_enough_paths(Draw& draw, Input in) {
  while (has_too_many_paths(in)) {
    for (int left = 1 + in.height.rows() * in.height.columns() / 20; left > 0; --left) {
      const Cell at = draw.cell(in.height.cells());
      if (at != in.goal()) in.height[at] = highest;
    }
  }
  return in;
}

// The largest has random heights, but for one way along the top and down the right.
Input bumpy(Draw& draw) {
  const int most = draw.is_max() ? 500 : 24;
  Input in = slope({draw.extent(1, 5, most), draw.extent(1, 5, most)}, draw.is_max() ? 10 : 2);
  const int bump = draw.between(2, draw.is_small() ? 5 : 3);
  for (const Cell at : in.height.cells()) {
    if (!draw.is_max()) {
      in.height[at] += draw.between(0, bump);
    } else if (at.row > 0 && at.column < most - 1) {
      in.height[at] = draw.between(1, highest);
    }
  }
  return with_few_enough_paths(draw, in);
}

void wander(Draw& draw, Cell at, Input& in, int& next_height) {
  in.height[at] = next_height--;
  std::array steps = sides;
  draw.shuffle(steps);
  for (const Cell step : steps) {
    if (at + step != in.goal() && in.height.holds(at + step, 0)) wander(draw, at + step, in, next_height);
  }
}

Input winding(Draw& draw) {
  Input in{Grid<int>(Area{draw.extent(2, 5, 14), draw.extent(2, 5, 14)})};
  int next_height = in.height.rows() * in.height.columns();
  wander(draw, {}, in, next_height);
  in.height[in.goal()] = 1;
  return with_few_enough_paths(draw, in);
}

// 15 by 20 has 818,809,200 paths.
Input smooth(Draw& draw) {
  if (!draw.is_small()) return slope({15, 20}, 300);
  return slope(draw.listed<Area>({{1, 1}, {1, 2}, {2, 1}, {2, 2}, {3, 4}, {6, 5}}), 1);
}

// A search meets dead ends everywhere, whether it goes down from the start or up from the goal.
Input ridge(Draw& draw) {
  const int side = draw.extent(3, 5, 500);
  Input in = slope({side, side}, 10);
  for (int row = 1; row < side; ++row) in.height[{row, side - 1 - row}] = highest;
  return in;
}

Input snake(Draw& draw) {
  Input in{Grid<int>(draw.is_small() ? Area{5, draw.between(3, 5)} : Area{97, 100}, highest)};
  const std::vector<Cell> way = corridor(in.height.cells());
  for (int left = static_cast<int>(way.size()); const Cell at : way) in.height[at] = left--;
  if (draw.seed() % 2 == 0) in.height = in.height.transposed();
  return in;
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(contents, {.format = format,
                                    .oracle = oracle,
                                    .families = {{family::random, bumpy},
                                                 {family::winding, winding},
                                                 {family::smooth, smooth},
                                                 {family::ridge, ridge},
                                                 {family::snake, snake}}});
}

}  // namespace banrye::problems::downhill_paths
