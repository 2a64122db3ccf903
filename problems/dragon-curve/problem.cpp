#include "dragon-curve/input.hpp"
#include "kit/kit.hpp"

namespace banrye::problems::dragon_curve {
namespace {

struct Box {
  Cell first;
  Cell last;

  void include(const Curve& curve) {
    Cell at = curve.start;
    include(at);
    for (const int direction : directions_of(curve)) include(at += step_of[direction]);
  }
  void include(Cell at) {
    first = {std::min(first.row, at.row), std::min(first.column, at.column)};
    last = {std::max(last.row, at.row), std::max(last.column, at.column)};
  }
};

Box box_of(const std::vector<Curve>& curves) {
  Box box{curves[0].start, curves[0].start};
  for (const Curve& curve : curves) box.include(curve);
  return box;
}

// The replay shows only the part of the plane that the curves reach.
struct Drawing {
  Box shown;
  Grid<int> points{plane};
  Grid<int> steps{plane};

  void watch(Run& run) {
    const Area area{shown.last.row - shown.first.row + 1, shown.last.column - shown.first.column + 1};
    run.watch(layer::points, area, [this](Cell at) { return points[at + shown.first]; });
    run.watch(layer::steps, [this](Cell at) { return steps[at + shown.first]; });
    View& table = run.view_of(layer::points);
    for (int y = shown.first.row; y <= shown.last.row; ++y) table.row_labels.emplace_back(y);
    for (int x = shown.first.column; x <= shown.last.column; ++x) table.column_labels.emplace_back(x);
  }

  void draw(const Curve& curve, int number, Run& run) {
    const std::vector<int> directions =
        directions_of(curve, !run.has(mistake::not_reversed), run.has(mistake::turns_other_way) ? 3 : 1);
    Cell at = run.has(mistake::start_swapped) ? Cell{curve.start.column, curve.start.row} : curve.start;
    if (!run.has(mistake::start_unmarked)) points[at] = number;
    run.event(text::starts, at - shown.first, number, at.column, at.row, curve.direction);
    for (int generation = 0; generation <= curve.generation; ++generation) {
      const std::vector<int> added(directions.begin() + (1 << generation) / 2,
                                   directions.begin() + (1 << generation));
      if (generation > 0) run.note(text::grows, at - shown.first, generation, added);
      for (const int direction : added) {
        steps[at] = direction + 1;
        at += step_of[direction];
        points[at] = number;
        run.highlight(at - shown.first, Highlight::current);
      }
      run.end(phase::grow);
    }
  }

  int count_squares(Run& run) const {
    const int side = run.has(mistake::last_squares_missed) ? 99 : 100;
    int squares = 0;
    for (const Cell at : Area{side, side}) {
      if (points[at] == 0 || points[at + east] == 0) continue;
      if (points[at + south] == 0 || points[at + south + east] == 0) continue;
      ++squares;
      run.highlight(at - shown.first);
      run.note(text::square, at - shown.first, at.column, at.row);
    }
    run.event(text::total, squares);
    run.end(phase::count);
    return squares;
  }
};

Prediction oracle(Input in, Run& run) {
  Drawing drawing{box_of(in.curves)};
  if (run.recording()) drawing.watch(run);
  run.mark(condition::several_curves, in.curves.size() > 1);
  run.mark(condition::touches_hundred, plane.on_border(drawing.shown.last));
  run.mark(condition::touches_zero, plane.on_border(drawing.shown.first));
  int number = 0;
  for (const Curve& curve : in.curves) {
    run.mark(condition::second_generation, curve.generation >= 2);
    run.step();
    drawing.draw(curve, ++number, run);
  }
  run.step();
  return drawing.count_squares(run);
}

// It starts as near to the wanted point as the plane allows.
Curve curve_near(Draw& draw, Cell wanted, int generation) {
  Curve curve{{}, draw.between(0, 3), generation};
  const Box box = box_of({curve});
  curve.start = {std::clamp(wanted.row, -box.first.row, 100 - box.last.row),
                 std::clamp(wanted.column, -box.first.column, 100 - box.last.column)};
  return curve;
}

Input gathered(Draw& draw, Cell centre) {
  const int reach = draw.is_small() ? 2 : 45;
  Input in{std::vector<Curve>(draw.extent(2, 5, 20))};
  for (Curve& curve : in.curves) {
    const Cell offset{draw.between(-reach, reach), draw.between(-reach, reach)};
    curve = curve_near(draw, centre + offset, draw.is_small() ? draw.between(0, 4) : draw.extent(0, 5, 10));
  }
  return in;
}

Input anywhere(Draw& draw) { return gathered(draw, draw.is_small() ? draw.cell({12, 12}) : Cell{50, 50}); }
Input cornered(Draw& draw) {
  return gathered(draw, draw.listed<Cell>({{100, 100}, {0, 100}, {100, 0}, {0, 0}}));
}

Input single(Draw& draw) {
  return {{curve_near(draw, draw.cell(plane), static_cast<int>(draw.seed() % 11))}};
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(
      contents,
      {.format = format,
       .oracle = oracle,
       .families = {{family::random, anywhere}, {family::cornered, cornered}, {family::single, single}}});
}

}  // namespace banrye::problems::dragon_curve
