#include "goodbye-heater/input.hpp"
#include "kit/kit.hpp"

namespace banrye::problems::goodbye_heater {
namespace {

constexpr int most_rounds = 100;

// The room at twice the scale: cell (r, c) is at (2r, 2c), so what lies between two cells is at their sum.
Grid<int> plan_of(const Input& in, const Run& run) {
  Grid<int> plan(2 * in.room.rows() - 1, 2 * in.room.columns() - 1);
  for (const Wall& wall : in.walls) {
    const Cell other = wall.at + Wall{wall.at, 1 - wall.side}.beyond();
    if (run.has(mistake::one_wall_per_cell) && plan.contains(other)) plan[other] = 0;
    plan[wall.at + wall.beyond()] = 1;
  }
  return plan;
}

bool is_open(const Grid<int>& plan, Cell from, Cell to) { return plan.holds(from + to, 0); }

// Adds one heater's wind to `gain`, and returns how many cells it reaches.
int blow(Cell heater, Cell ahead, const Grid<int>& plan, Grid<int>& gain, const Run& run) {
  int reached = 0;
  std::vector<Cell> front{heater + ahead};
  for (int strength = 5; strength > 0; --strength) {
    std::vector<Cell> next;
    for (const Cell from : front) {
      gain[from] += strength;
      ++reached;
      for (const Cell aside : {turned_left(ahead), Cell{}, turned_right(ahead)}) {
        const Cell to = from + aside + ahead;
        const Cell via = from + (run.has(mistake::ahead_then_sideways) ? ahead : aside);
        if (!is_open(plan, from, via) || !is_open(plan, via, to)) continue;
        if (run.has(mistake::warms_again) || std::ranges::count(next, to) == 0) next.push_back(to);
      }
    }
    front = next;
  }
  return reached;
}

void exchange(Grid<int>& heat, const Grid<int>& plan, Run& run) {
  const Grid<int> before = heat;
  const Grid<int>& seen = run.has(mistake::exchanges_in_place) ? heat : before;
  for (const Cell from : heat.cells()) {
    for (const Cell to : heat.neighbours(from)) {
      const int difference = seen[from] - seen[to];
      if (difference < 4 || !(is_open(plan, from, to) || run.has(mistake::heat_crosses_walls))) continue;
      heat[from] -= difference / 4;
      heat[to] += difference / 4;
      run.note(text::flows, from, to, difference, difference / 4);
    }
  }
}

void cool(Grid<int>& heat, const Run& run) {
  for (const Cell at : heat.cells()) {
    const int outer_sides = 4 - heat.neighbours(at).count;
    heat[at] = std::max(
        0, heat[at] - (run.has(mistake::corners_cool_twice) ? outer_sides : std::min(1, outer_sides)));
  }
}

void show_plan(const Input& in, Grid<int>& plan, Run& run) {
  run.watch(layer::walls, plan);
  run.watch(layer::things, [&in](Cell at) {
    return at.row % 2 + at.column % 2 == 0 ? in.room[{at.row / 2, at.column / 2}] : 0;
  });
  const auto label = [](int index) { return index % 2 == 0 ? Text(index / 2 + 1) : Text(" "); };
  View& view = run.view_of(layer::walls);
  for (int row = 0; row < plan.rows(); ++row) view.row_labels.push_back(label(row));
  for (int column = 0; column < plan.columns(); ++column) view.column_labels.push_back(label(column));
  run.details_of(layer::temperature).full = std::max(10, 2 * in.goal);
}

// The lowest watched temperature after each round, until it is the goal or the rounds run out.
std::vector<int> play(const Input& in, int goal, int rounds, Run& run) {
  Grid<int> plan = plan_of(in, run);
  Grid<int> heat(in.room.cells());
  Grid<int> gain(in.room.cells());
  std::vector<std::pair<Cell, int>> heaters;
  for (const Cell at : in.room.cells()) {
    if (is_heater(in.room[at])) heaters.emplace_back(at, blow(at, blowing[in.room[at] - 1], plan, gain, run));
  }
  run.mark(condition::several_heaters, heaters.size() > 1);
  run.watch(layer::temperature, heat);
  run.watch(layer::wind, gain);
  if (run.recording()) show_plan(in, plan, run);

  const std::vector<Cell> targets = in.room.find_all(watched);
  std::vector<int> lowest;
  while (std::ssize(lowest) < rounds && (lowest.empty() || lowest.back() < goal)) {
    run.step();
    for (const Cell at : heat.cells()) heat[at] += gain[at];
    for (const auto& [at, reached] : heaters)
      run.note(text::blows, at, name_of(blowing[in.room[at] - 1]), reached);
    run.end(phase::blow);
    exchange(heat, plan, run);
    run.end(phase::exchange);
    cool(heat, run);
    const Cell coldest = std::ranges::min(targets, {}, [&](Cell at) { return heat[at]; });
    lowest.push_back(heat[coldest]);
    if (heat[coldest] < goal) run.note(text::too_cold, coldest, heat[coldest], goal);
    if (heat[coldest] >= goal) run.event(text::warm, coldest, heat[coldest]);
    run.highlight(targets);
    run.end(phase::cool);
  }
  return lowest;
}

Prediction oracle(Input in, Run& run) {
  const int goal = in.goal + (run.has(mistake::needs_more_than_k) ? 1 : 0);
  const auto lowest = play(in, goal, most_rounds - (run.has(mistake::gives_up_early) ? 1 : 0), run);
  run.mark(condition::has_walls, !in.walls.empty());
  run.mark(condition::several_rounds, lowest.size() > 1);
  run.mark(condition::hundred_rounds, lowest.size() >= most_rounds);
  return lowest.back() >= goal ? std::ssize(lowest) : most_rounds + 1;
}

Input furnished(Draw& draw, int heaters, int walls_percent) {
  Input in{Grid<int>(Area{draw.extent(2, 7, 20), draw.extent(2, 7, 20)})};
  const std::vector<Cell> places = draw.cells(in.room.cells(), heaters + draw.between(1, 3));
  for (int placed = 0; placed < std::ssize(places); ++placed) {
    const Cell at = places[placed];
    const int code = draw.between(1, 4);
    const int inwards = in.room.contains(at + blowing[code - 1]) ? code : ((code - 1) ^ 1) + 1;
    in.room[at] = placed == 0 || placed > heaters ? watched : inwards;
  }
  for (const Cell at : in.room.cells()) {
    for (const Wall wall : {Wall{at, 0}, Wall{at, 1}}) {
      if (in.room.contains(wall.beyond()) && !blocks_a_heater(in.room, wall) && draw.percent(walls_percent))
        in.walls.push_back(wall);
    }
  }
  draw.shuffle(in.walls);
  in.walls.resize(std::min<std::size_t>(in.walls.size(), in.room.rows() * in.room.columns()));
  return in;
}

// A room that is first warm enough in that round. K is only just reached then, or only just missed before, so
// that a slip of one degree changes the answer.
Input warm_in(Draw& draw, int round, int heaters, int walls_percent) {
  for (int tries = 1;; ++tries) {
    Input in = furnished(draw, heaters, walls_percent);
    Run run;
    std::vector<int> lowest = play(in, highest_goal + 1, round, run);
    const int last = std::exchange(lowest.back(), 0);
    const int before = std::ranges::max(lowest);
    in.goal = std::clamp(draw.one_in(2) ? last : before + 1, 1, highest_goal);
    if (last > before || tries == 12) return in;
  }
}

Input any_room(Draw& draw) {
  const int round = draw.extent(1, 8, most_rounds);
  const int heaters = draw.extent(1, 4, 30);
  return warm_in(draw, round, heaters, draw.pick({0, 10, 25}));
}

Input one_heater(Draw& draw) { return warm_in(draw, draw.extent(2, 12, 90), 1, 15); }
Input slow(Draw& draw) { return warm_in(draw, draw.between(30, 95), draw.is_small() ? 3 : 20, 20); }
Input last_round(Draw& draw) { return warm_in(draw, draw.listed({100, 101, 100, 102, 100, 99}), 3, 10); }
Input crowded(Draw& draw) {
  return draw.is_small() ? warm_in(draw, 6, 8, 100) : warm_in(draw, most_rounds, 150, 100);
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(contents, {.format = format,
                                    .oracle = oracle,
                                    .families = {{family::random, any_room},
                                                 {family::one_heater, one_heater},
                                                 {family::slow, slow},
                                                 {family::last_round, last_round},
                                                 {family::crowded, crowded}}});
}

}  // namespace banrye::problems::goodbye_heater
