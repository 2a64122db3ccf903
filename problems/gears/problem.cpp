#include "gears/input.hpp"
#include "kit/kit.hpp"

namespace banrye::problems::gears {
namespace {

// For each gear: 1 for clockwise, -1 for anticlockwise, and 0 if it stays.
using Directions = std::array<int, gear_count>;

const Message& way_of(int direction) { return text::ways.at(direction > 0 ? 1 : 0); }

// The tooth that faces left for -1, and right for 1.
Cell facing(int gear, int side) { return {gear, side > 0 ? 2 : 6}; }

void pass_on(const Grid<int>& teeth, Command command, int side, Directions& directions, Run& run) {
  int direction = command.direction;
  for (int from = command.gear, to = from + side; to >= 0 && to < gear_count; from = to, to += side) {
    Cell driver = facing(from, side);
    if (run.has(mistake::compares_after_turning)) driver.column -= directions.at(from);
    const bool differ = teeth[driver] != teeth[facing(to, -side)];
    run.highlight({driver, facing(to, -side)}, differ ? Highlight::chosen : Highlight::rejected);
    direction = run.has(mistake::direction_not_alternated) ? -command.direction : -direction;
    if (differ) {
      directions.at(to) = direction;
      run.mark(condition::drives);
      run.mark(condition::chain, from != command.gear);
      run.note(text::follows, from + 1, to + 1, way_of(direction));
    } else {
      run.note(text::stays, from + 1, to + 1);
    }
    if ((!differ && !run.has(mistake::passes_still_gear)) || run.has(mistake::neighbours_only)) return;
  }
}

void turn(Grid<int>& teeth, const Directions& directions) {
  const Grid<int> before = teeth;
  for (const Cell at : teeth.cells())
    teeth[teeth.cells().wrap(at + east * directions.at(at.row))] = before[at];
}

void watch_rings(const Grid<int>& teeth, Run& run) {
  const auto hub = [](int gear) { return Cell{1, 4 * gear + 1}; };
  static constexpr Area all_teeth{gear_count, compass.size()};
  run.watch_each(layer::rings, {3, 4 * gear_count - 1}, all_teeth, [&teeth, hub](Cell tooth) {
    return Placed{hub(tooth.row) + compass.at(tooth.column), {teeth[tooth]}};
  });
  run.watch(layer::hubs, [hub](Cell at) { return at == hub(at.column / 4) ? at.column / 4 + 1 : 0; });
}

Prediction oracle(Input in, Run& run) {
  Grid<int> teeth(in.teeth.cells());
  for (const Cell at : teeth.cells()) teeth[at] = in.teeth[at] - '0';
  run.watch(layer::teeth, teeth);
  watch_rings(teeth, run);
  run.mark(condition::several_commands, in.commands.size() > 1);

  int score = 0;
  for (Command command : in.commands) {
    run.step();
    if (run.has(mistake::directions_reversed)) command.direction *= -1;
    Directions directions{};
    directions.at(command.gear) = command.direction;
    run.note(text::command, command.gear + 1, way_of(command.direction));
    for (const int side : {-1, 1}) pass_on(teeth, command, side, directions, run);
    run.end(phase::compare);
    turn(teeth, directions);
    const std::vector<int> tops{teeth[{0, 0}], teeth[{1, 0}], teeth[{2, 0}], teeth[{3, 0}]};
    score = tops[0] + 2 * tops[1] + 4 * tops[2] + 8 * tops[3];
    run.event(text::score, tops, score);
    run.end(phase::turn);
  }
  return score;
}

Input any_gears(Draw& draw) {
  Input in{draw.letters(gear_count, tooth_count, "01"), std::vector<Command>(draw.extent(1, 8, 100))};
  for (Command& command : in.commands) command = {draw.between(0, gear_count - 1), draw.pick({-1, 1})};
  return in;
}

// The seeds take each gear and direction in turn for the first command.
Input meshed(Draw& draw) {
  Input in = any_gears(draw);
  for (int gear = 1; gear < gear_count; ++gear)
    in.teeth[facing(gear, -1)] = in.teeth[facing(gear - 1, 1)] == '0' ? '1' : '0';
  in.commands[0] = {draw.listed({0, 1, 2, 3}), draw.listed({1, 1, 1, 1, -1, -1, -1, -1})};
  return in;
}

Input one_way(Draw& draw) {
  Input in = meshed(draw);
  in.commands = std::vector<Command>(draw.extent(7, 10, 100), in.commands[0]);
  return in;
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(
      contents,
      {.format = format,
       .oracle = oracle,
       .families = {{family::random, any_gears}, {family::meshed, meshed}, {family::one_way, one_way}}});
}

}  // namespace banrye::problems::gears
