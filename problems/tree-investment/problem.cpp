#include "kit/kit.hpp"
#include "tree-investment/input.hpp"

namespace banrye::problems::tree_investment {
namespace {

// The ages in each cell, oldest first, since saplings join at the end.
using Forest = Grid<std::vector<int>>;

// Returns the food that the dead will become.
int feed(std::vector<int>& ages, int& food, Cell at, Run& run) {
  constexpr int dead = 0;
  const int count = static_cast<int>(ages.size());
  int compost = 0;
  run.mark(condition::mixed_ages, ages.front() != ages.back());
  for (int turn = 0; turn < count; ++turn) {
    int& age = ages[run.has(mistake::oldest_first) ? turn : count - 1 - turn];
    if (food >= age + run.has(mistake::exact_food_kills)) {
      food -= age++;
    } else {
      (run.has(mistake::rots_at_once) ? food : compost) += age / 2;
      age = dead;
    }
  }
  const auto deaths = std::erase(ages, dead);
  run.mark(condition::dies, deaths > 0);
  run.mark(condition::several_die, deaths > 1);
  run.note(text::eats, at, ages.size(), deaths, food);
  return compost;
}

void breed(Forest& forest, Run& run) {
  for (const Cell at : forest.cells()) {
    for (const int age : forest[at]) {
      if (age % 5 != 0) continue;
      run.mark(condition::breeds);
      run.note(text::breeds, at, age);
      for (const Cell step : compass) {
        if (forest.contains(at + step)) forest[at + step].push_back(1);
      }
    }
  }
}

std::size_t trees_in(const Forest& forest) {
  std::size_t count = 0;
  for (const auto& ages : forest) count += ages.size();
  return count;
}

// A long run has millions of trees, so its replay only counts them.
void watch_trees(const Forest& forest, int years, Run& run) {
  if (years * forest.rows() * forest.columns() <= 3000) {
    run.watch_stacks(layer::ages, forest.cells(),
                     [&](Cell at) { return Stack(forest[at].begin(), forest[at].end()); });
  } else {
    run.watch(layer::counts, forest.cells(), [&](Cell at) { return std::ssize(forest[at]); });
  }
}

Prediction oracle(Input in, Run& run) {
  const Area land = in.supply.cells();
  Forest forest(land);
  Grid<int> food = run.has(mistake::starts_with_supply) ? in.supply : Grid<int>(land, 5);
  for (const auto& [at, age] : in.trees)
    forest[run.has(mistake::row_column_swapped) ? Cell{at.column, at.row} : at].push_back(age);
  watch_trees(forest, in.years, run);
  run.watch(layer::food, food);
  run.mark(condition::several_years, in.years > 1);

  for (int year = 1; year <= in.years; ++year) {
    run.step();
    Grid<int> compost(land);
    for (const Cell at : land) {
      if (!forest[at].empty()) compost[at] = feed(forest[at], food[at], at, run);
    }
    run.end(phase::spring);
    for (const Cell at : land) {
      food[at] += compost[at];
      if (compost[at] > 0) run.note(text::rots, at, compost[at]);
    }
    run.end(phase::summer);
    breed(forest, run);
    run.end(phase::autumn);
    for (const Cell at : land) food[at] += in.supply[at];
    run.event(text::alive, year, trees_in(forest));
    run.end(phase::winter);
  }
  return trees_in(forest);
}

Input planted(Draw& draw, int side, int years, int least_food, int most_food, int oldest) {
  Input in{draw.grid(side, side, least_food, most_food), years};
  const int count = draw.is_max() ? side * side : draw.between(1, draw.is_small() ? 6 : side * side);
  for (const Cell at : draw.cells(in.supply.cells(), count))
    in.trees.push_back({at, draw.between(1, oldest)});
  return in;
}

Input any_land(Draw& draw) {
  const int side = draw.extent(1, 5, 10);
  const int years = draw.extent(1, 8, draw.is_max() ? 1000 : 150);
  return planted(draw, side, years, 1, draw.is_small() ? draw.pick({6, 20, 100}) : 100,
                 draw.pick({5, 5, 10}));
}

Input poor_soil(Draw& draw) {
  const int side = draw.extent(2, 4, 10);
  return planted(draw, side, draw.extent(5, 14, 300), 3, 9, 4);
}

Input rich_soil(Draw& draw) {
  const int side = draw.extent(2, 4, 10);
  return planted(draw, side, draw.extent(10, 25, 1000), 100, 100, 5);
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(contents, {.format = format,
                                    .oracle = oracle,
                                    .families = {{family::random, any_land},
                                                 {family::poor_soil, poor_soil},
                                                 {family::rich_soil, rich_soil}}});
}

}  // namespace banrye::problems::tree_investment
