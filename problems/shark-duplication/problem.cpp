#include "kit/kit.hpp"
#include "shark-duplication/input.hpp"

namespace banrye::problems::shark_duplication {
namespace {

void show(Sea& sea, Run& run) {
  run.watch(layer::scent, sea.scent);
  run.watch_stacks(layer::schools, board, [&sea](Cell at) {
    Stack schools;
    for (int direction = 0; direction < 8; ++direction) {
      if (sea.fish[at][direction] > 0)
        schools.insert(schools.end(), {sea.fish[at][direction], direction + 1});
    }
    return schools;
  });
  run.watch(layer::totals, [&sea](Cell at) { return sea.fish_in(at); });
  run.watch(layer::shark, sea.shark);
}

void swim(Sea& sea, Run& run) {
  const int turn = run.has(mistake::turns_clockwise) ? 1 : -1;
  for (const Cell at : board) {
    for (int direction = 0; direction < 8; ++direction) {
      const std::int64_t count = sea.fish[at][direction];
      if (count == 0) continue;
      const int way = sea.way_out(at, direction, turn);
      run.mark(condition::fish_stuck, way == stuck);
      if (way == stuck) {
        run.note(text::stays, at, count);
      } else {
        run.note(text::swims, at, at + step_of(way), count, name_of(step_of(direction)),
                 name_of(step_of(way)));
      }
    }
  }
  sea.swim(turn, !run.has(mistake::stuck_fish_vanish));
}

void hunt(Sea& sea, Run& run) {
  std::vector<Route> routes = sea.routes();
  if (run.has(mistake::last_best_route)) std::ranges::reverse(routes);
  const Route best = std::ranges::max(routes, {}, [&](const Route& route) -> std::int64_t {
    if (route[0] == route[2] && run.has(mistake::never_returns)) return -1;
    return sea.meal(route) +
           (route[0] == route[2] && run.has(mistake::counts_twice) ? sea.fish_in(route[0]) : 0);
  });
  run.mark(condition::shark_returns, best[0] == best[2]);
  run.mark(condition::shark_starves, sea.meal(best) == 0);
  run.event(text::hunts, sea.shark, best[2], best[0], best[1], sea.meal(best));
  const int lasting =
      scent_rounds + (run.has(mistake::scent_too_long) ? 1 : 0) - (run.has(mistake::scent_too_short) ? 1 : 0);
  sea.hunt(best, lasting);
  for (const Cell at : best) {
    if (run.has(mistake::scent_without_fish)) sea.scent[at] = lasting;
    run.highlight(at);
  }
}

Prediction oracle(Input in, Run& run) {
  Sea sea(in);
  show(sea, run);
  run.mark(condition::several_rounds, in.rounds >= 3);
  for (int round = 0; round < in.rounds; ++round) {
    run.step();
    const Grid<School> copies = sea.fish;
    swim(sea, run);
    run.end(phase::swim);
    hunt(sea, run);
    run.end(phase::hunt);
    sea.fade();
    run.end(phase::fade);
    sea.add(copies);
    run.note(text::copies, sea.total());
    run.end(phase::copy);
    // A mistaken run can breed more fish than a program's integers hold.
    if (sea.total() > INT_MAX) return no_prediction;
  }
  return sea.total();
}

Input stocked(Draw& draw, Area area, int fish, int rounds) {
  const Cell corner{draw.pick({0, board.rows - area.rows}), draw.pick({0, board.columns - area.columns})};
  Input in{std::vector<Fish>(fish), rounds, corner + draw.cell(area)};
  for (Fish& one : in.fish) one = {corner + draw.cell(area), draw.between(1, 8)};
  in.rounds = rounds_within(in, draw.is_max() ? most_fish : most_fish / 20);
  return in;
}

Input within(Draw& draw, Area area) {
  const int fish = draw.extent(1, 5, 10);
  return stocked(draw, area, fish, draw.is_small() ? draw.between(1, 8) : 100);
}

Input lasting(Draw& draw) {
  return draw.best_of(
      draw.is_small() ? 4 : 60, [&] { return stocked(draw, board, 1, draw.is_small() ? 14 : 100); },
      [](const Input& in) { return in.rounds; });
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(contents,
                         {.format = format,
                          .oracle = oracle,
                          .families = {{family::random, [](Draw& draw) { return within(draw, board); }},
                                       {family::cornered,
                                        [](Draw& draw) {
                                          return within(draw, {2, 2});
                                        }},
                                       {family::lasting, lasting}}});
}

}  // namespace banrye::problems::shark_duplication
