#include "cheese-two-sides/input.hpp"
#include "kit/kit.hpp"

namespace banrye::problems::cheese_two_sides {
namespace {

// 1 for outside air. The border is empty, so all of it is reached from one corner.
Grid<int> outside_air(const Grid<int>& tray, const Run& run) {
  Grid<int> air =
      distances(tray.cells(), {Cell{}}, [&](Cell /*from*/, Cell to) { return tray[to] != cheese; });
  for (const Cell at : tray.cells())
    air[at] = air[at] != unreached || (tray[at] != cheese && run.has(mistake::holes_are_air)) ? 1 : 0;
  return air;
}

std::vector<Cell> melting(const Grid<int>& tray, Grid<int>& air, Grid<int>& contacts, Run& run) {
  std::vector<Cell> found;
  for (const Cell at : tray.find_all(cheese)) {
    if (!run.has(mistake::contacts_add_up)) contacts[at] = 0;
    for (const Cell beside : tray.neighbours(at)) contacts[at] += air[beside];
    if (contacts[at] < (run.has(mistake::one_side_is_enough) ? 1 : 2)) continue;
    found.push_back(at);
    if (run.has(mistake::melts_during_scan)) air[at] = 1;
    run.note(text::melts, at, contacts[at]);
  }
  return found;
}

Prediction oracle(Input in, Run& run) {
  Grid<int>& tray = in.tray;
  Grid<int> air = outside_air(tray, run);
  Grid<int> contacts(tray.cells());
  run.watch(layer::cheese, tray);
  // Many programs write 2 for the air on the board itself.
  run.watch(layer::marked_air, [&](Cell at) { return tray[at] == cheese ? cheese : 2; });
  run.watch(layer::holes, [&](Cell at) { return tray[at] == 0 && air[at] == 0 ? 'o' : 0; });
  run.mark(condition::not_square, tray.rows() != tray.columns());

  int hours = 0;
  for (int left = tray.count(cheese); left > 0; ++hours) {
    run.step();
    if (!run.has(mistake::holes_never_open)) air = outside_air(tray, run);
    run.mark(condition::has_hole, air.count(0) > left);
    run.note(text::enclosed, air.count(1), air.count(0) - left);
    run.end(phase::air);
    const std::vector<Cell> melted = melting(tray, air, contacts, run);
    // A mistaken program that is stuck stops or not, as its loop is written.
    if (melted.empty()) return no_prediction;
    for (const Cell at : melted) {
      tray[at] = 0;
      air[at] = 1;
    }
    left -= static_cast<int>(melted.size());
    run.highlight(melted);
    run.event(text::left, melted.size(), left);
    run.end(phase::melt);
  }
  run.mark(condition::several_hours, hours > 1);
  return hours + (run.has(mistake::waits_for_last_hole) && air.count(0) > 0);
}

Text disputed(const Input& in) { return in.tray.count(cheese) == 0 ? say(text::no_cheese) : Text(); }

Input filled(Draw& draw, int least_side, const std::vector<int>& cells) {
  const int rows = draw.extent(least_side, 9, 100);
  Input in{draw.grid_of(rows, draw.extent(least_side, 9, 100), cells)};
  in.tray.set_border(0);
  if (in.tray.count(cheese) == 0) in.tray[{1, 1}] = cheese;
  return in;
}

Input any_cheese(Draw& draw) {
  std::vector<int> cells(draw.pick({1, 2, 4}), cheese);
  cells.push_back(0);
  return filled(draw, 5, cells);
}

Input solid(Draw& draw) { return filled(draw, 5, {cheese}); }

Input rings(Draw& draw) {
  Input in = filled(draw, 7, {cheese});
  const int period = draw.between(2, 3);
  for (const Cell at : in.tray.cells()) {
    const int depth =
        std::min({at.row, at.column, in.tray.rows() - 1 - at.row, in.tray.columns() - 1 - at.column});
    if (depth % period == 0) in.tray[at] = 0;
  }
  return in;
}

Input hollow(Draw& draw) {
  Input in = filled(draw, 6, {cheese});
  const Area inside{in.tray.rows() - 4, in.tray.columns() - 4};
  for (const Cell at : draw.cells(inside, draw.between(1, inside.rows * inside.columns)))
    in.tray[at + Cell{2, 2}] = 0;
  return in;
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(contents, {.format = format,
                                    .oracle = oracle,
                                    .families = {{family::random, any_cheese},
                                                 {family::solid, solid},
                                                 {family::rings, rings},
                                                 {family::hollow, hollow}},
                                    .disputed = disputed});
}

}  // namespace banrye::problems::cheese_two_sides
