#include "kit/kit.hpp"
#include "rolling-die-2/input.hpp"

namespace banrye::problems::rolling_die_2 {
namespace {

// Opposite faces add up to 7.
struct Die {
  int bottom = 6;
  int south_face = 5;
  int east_face = 3;

  int facing(Cell step) const {
    const int face = step.row != 0 ? south_face : east_face;
    return step == south || step == east ? face : 7 - face;
  }
  void roll(Cell step) {
    const int ahead = facing(step);
    (step.row != 0 ? south_face : east_face) = step == south || step == east ? 7 - bottom : bottom;
    bottom = ahead;
  }
  // Unfolded as a cross, with the top in its middle.
  int face_at(Cell at) const {
    const Cell step = at - Cell{1, 1};
    if (step == Cell{}) return 7 - bottom;
    if (step == south * 2) return bottom;
    return manhattan(step, {}) == 1 ? facing(step) : 0;
  }
};

Cell steered(Cell heading, int face, int number, const Run& run) {
  if (face == number) return heading;
  return (face > number) != run.has(mistake::turns_swapped) ? turned_right(heading) : turned_left(heading);
}

Prediction oracle(Input in, Run& run) {
  const auto areas = regions(
      in.map.cells(), [](Cell) { return true; },
      [&](Cell from, Cell to) { return in.map[from] == in.map[to]; });
  Grid<const std::vector<Cell>*> region_of(in.map.cells());
  for (const auto& region : areas) {
    for (const Cell cell : region) region_of[cell] = &region;
  }
  Die die{.south_face = run.has(mistake::north_south_swapped) ? 2 : 5};
  Cell at;
  Cell heading = east;
  std::int64_t score = 0;
  run.watch(layer::numbers, in.map);
  run.watch(layer::die, at, die.bottom);
  run.watch(layer::heading, at, heading);
  run.watch(layer::score, at, score);
  run.watch(layer::faces, {4, 3}, [&](Cell face) { return die.face_at(face); });
  run.mark(condition::not_square, in.map.rows() != in.map.columns());

  for (int move = 0; move < in.moves; ++move) {
    run.step();
    const Cell step = in.map.contains(at + heading) ? heading : -heading;
    run.mark(condition::bounces, step != heading);
    if (step != heading) run.note(text::bounces, at, name_of(step));
    if (!run.has(mistake::bounce_forgotten)) heading = step;
    at += step;
    die.roll(step);
    const std::vector<Cell>& region = *region_of[at];
    score += in.map[at] * std::ssize(region);
    run.mark(condition::rolls_vertically, step.row != 0);
    run.mark(condition::lone_cell, region.size() == 1);
    run.highlight(region);
    run.event(text::rolls, at - step, at, in.map[at], region.size(), score);
    run.end(phase::roll);

    heading = steered(heading, run.has(mistake::compares_top) ? 7 - die.bottom : die.bottom, in.map[at], run);
    run.mark(condition::equal, die.bottom == in.map[at]);
    run.note(text::steers, die.bottom, in.map[at], name_of(heading), at);
    run.end(phase::steer);
  }
  return score;
}

Input map_of(Draw& draw, const std::vector<int>& numbers) {
  const Area area{draw.extent(2, 6, 20), draw.extent(2, 6, 20)};
  return {draw.grid_of(area.rows, area.columns, numbers), draw.extent(1, draw.pick({4, 8, 30}), 1000)};
}

// The faces go up to 6, so larger numbers all steer alike and are rarer here.
Input any_map(Draw& draw) { return map_of(draw, {1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 8, 9}); }
Input patches(Draw& draw) { return map_of(draw, draw.numbers(3, 1, 6)); }
Input plain(Draw& draw) { return map_of(draw, {draw.listed({9, 1, 3, 6})}); }

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(
      contents,
      {.format = format,
       .oracle = oracle,
       .families = {{family::random, any_map}, {family::patches, patches}, {family::plain, plain}}});
}

}  // namespace banrye::problems::rolling_die_2
