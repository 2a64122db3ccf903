#include "kit/kit.hpp"
#include "population-movement/input.hpp"

namespace banrye::problems::population_movement {
namespace {

using Union = std::vector<Cell>;

std::vector<Union> unions_of(const Input& in, const Run& run) {
  const int least = in.least + run.has(mistake::least_excluded);
  const int most = in.most - run.has(mistake::most_excluded);
  const auto is_open = [&](Cell one, Cell other) {
    const int gap = std::abs(in.land[one] - in.land[other]);
    return least <= gap && gap <= most;
  };
  const auto has_open_border = [&](Cell at) {
    return std::ranges::any_of(in.land.neighbours(at), [&](Cell beside) { return is_open(at, beside); });
  };
  return run.has(mistake::touching_unions_merge) ? regions(in.land.cells(), has_open_border)
                                                 : regions(in.land.cells(), has_open_border, is_open);
}

int people_in(const Union& cells, const Grid<int>& land) {
  int people = 0;
  for (const Cell at : cells) people += land[at];
  return people;
}

Prediction oracle(Input in, Run& run) {
  Grid<int> union_at(in.land.cells());
  run.watch(layer::people, in.land);
  run.watch(layer::unions, union_at);
  int answer = run.has(mistake::counts_idle_day);
  for (int day = 0; day <= most_days; ++day) {
    run.step();
    const std::vector<Union> unions = unions_of(in, run);
    union_at = Grid<int>(in.land.cells());
    if (unions.empty()) run.event(text::ends, in.least, in.most, day);
    for (int number = 1; const Union& cells : unions) {
      for (const Cell at : cells) union_at[at] = number;
      ++number;
      run.note(text::unites, cells[0], cells.size(), people_in(cells, in.land));
    }
    run.end(phase::open);
    if (unions.empty()) return answer;
    run.mark(condition::moves);
    run.mark(condition::several_days, day > 0);
    run.mark(condition::several_unions, unions.size() > 1);
    for (const Union& cells : unions) {
      const int people = people_in(cells, in.land);
      const int each = people / static_cast<int>(cells.size());
      for (const Cell at : cells) in.land[at] = each;
      run.mark(condition::huge_union, cells.size() > 900);
      run.event(text::averages, cells[0], people, cells.size(), each);
    }
    run.end(phase::move);
    answer += run.has(mistake::counts_unions) ? static_cast<int>(unions.size()) : 1;
  }
  return no_prediction;
}

std::string solve(const Input& in, const Progress& /*progress*/) { return std::to_string(moving_days(in)); }

Input any_land(Draw& draw) {
  const int side = draw.extent(1, 5, 50);
  const int highest = draw.pick({9, 30, 100});
  const int least = draw.between(1, highest / 3);
  return {draw.grid(side, side, 0, highest), least, draw.between(least, highest)};
}

Input restless(Draw& draw) {
  const auto make = [&] {
    const int side = draw.extent(3, 6, 20);
    const int least = draw.between(1, 3);
    return Input{draw.grid(side, side, 0, 12), least, least + draw.between(1, 4)};
  };
  return draw.best_of(4, make, moving_days);
}

Input one_union(Draw& draw) {
  const int side = draw.extent(2, 4, 50);
  const int gap = draw.listed({100, 1});
  Input in{Grid<int>(side, side), gap, gap};
  for (const Cell at : in.land.cells()) in.land[at] = (at.row + at.column) % 2 * gap;
  return in;
}

// 49 beside 50 makes two of 49, so the 49 spreads along the path.
Input winding(Draw& draw) {
  constexpr int longest = 600;
  const int side = draw.extent(3, 5, 50);
  Input in{Grid<int>(side, side), 1, 1};
  std::vector<Cell> path = corridor(in.land.cells());
  path.resize(std::min<std::size_t>(path.size(), longest));
  for (const Cell at : path) in.land[at] = at == path.back() ? 49 : 50;
  return in;
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(contents, {.format = format,
                                    .oracle = oracle,
                                    .families = {{family::random, any_land},
                                                 {family::restless, restless},
                                                 {family::one_union, one_union},
                                                 {family::winding, winding}},
                                    .solve = solve});
}

}  // namespace banrye::problems::population_movement
