#include "kit/kit.hpp"
#include "rolling-die/input.hpp"

namespace banrye::problems::rolling_die {
namespace {

constexpr std::array command_steps{east, west, north, south};

// The die is held unfolded, so the face on each side is the top's neighbour on that side.
constexpr Area net{4, 3};
constexpr Cell top{1, 1};
constexpr Cell bottom{3, 1};

Grid<int> blank_die() {
  Grid<int> die(net, layer::faces.blank);
  die[top] = die[bottom] = 0;
  for (const Cell step : sides) die[top + step] = 0;
  return die;
}

void tip(Grid<int>& die, Cell step) {
  int carried = die[top];
  for (const Cell face : {top + step, bottom, top - step, top}) std::swap(carried, die[face]);
}

void copy_number(Grid<int>& map, Cell at, int& face, Run& run) {
  if (map[at] == 0) {
    map[at] = face;
    run.mark(condition::stamps, face != 0);
    run.note(text::stamps, at, face);
    if (run.has(mistake::face_cleared)) face = 0;
  } else {
    face = map[at];
    run.note(text::picks_up, at, face);
    if (!run.has(mistake::cell_not_cleared)) map[at] = 0;
  }
}

Prediction oracle(Input in, Run& run) {
  Grid<int> die = blank_die();
  Cell at = run.has(mistake::start_transposed) ? Cell{in.start.column, in.start.row} : in.start;
  run.mark(condition::off_diagonal, at.row != at.column);
  run.mark(condition::not_square, in.map.rows() != in.map.columns());
  run.watch(layer::numbers, in.map);
  run.watch(layer::die, [&](Cell cell) { return cell == at ? die[top] : layer::die.blank; });
  run.watch(layer::bottom, [&](Cell cell) { return cell == at ? die[bottom] : layer::bottom.blank; });
  run.watch(layer::faces, die);

  std::vector<int> printed;
  for (const int command : in.commands) {
    run.step();
    Cell step = command_steps.at(command - 1);
    if (run.has(mistake::north_and_south_swapped)) step.row = -step.row;
    if (!in.map.contains(at + step)) {
      if (run.has(mistake::prints_when_ignored)) printed.push_back(die[top]);
      if (run.has(mistake::tips_when_ignored)) tip(die, step);
      if (run.has(mistake::leaves_the_map)) at += step;
      run.mark(condition::ignores);
      run.event(text::ignored, at, name_of(step));
      run.end(phase::ignore);
      continue;
    }
    at += step;
    tip(die, step);
    run.note(text::rolls, at - step, at, name_of(step), die[top], die[bottom]);
    run.end(phase::roll);
    copy_number(in.map, at, die[bottom], run);
    printed.push_back(die[top]);
    run.event(text::prints, die[top]);
    run.end(phase::copy);
  }
  return on_lines(printed);
}

Input with_map(Draw& draw, int least_side) {
  const int rows = draw.extent(least_side, 5, 20);
  Input in{draw.grid_of(rows, draw.extent(least_side, 5, 20), {0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9})};
  in.start = {draw.edgy(0, rows - 1), draw.edgy(0, in.map.columns() - 1)};
  in.map[in.start] = 0;
  return in;
}

Input any_commands(Draw& draw) {
  Input in = with_map(draw, 1);
  in.commands.resize(draw.extent(1, 16, 1000));
  for (int& command : in.commands) command = draw.between(1, 4);
  return in;
}

// A number needs two rolls the same way to reach the top, so commands tend to repeat.
Input tour(Draw& draw) {
  Input in = with_map(draw, 2);
  in.commands.resize(draw.extent(4, draw.pick({8, 30}), 1000));
  Cell at = in.start;
  int way = draw.between(0, 3);
  for (int& command : in.commands) {
    if (draw.one_in(2)) way = draw.between(0, 3);
    while (!in.map.contains(at + command_steps.at(way))) way = draw.between(0, 3);
    at += command_steps.at(way);
    command = way + 1;
  }
  return in;
}

Input one_cell(Draw& draw) {
  return {Grid<int>(1, 1), {}, draw.numbers(draw.is_small() ? draw.listed({1, 4}) : 1000, 1, 4)};
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(
      contents,
      {.format = format,
       .oracle = oracle,
       .families = {{family::random, any_commands}, {family::tour, tour}, {family::one_cell, one_cell}}});
}

}  // namespace banrye::problems::rolling_die
