#include <bit>

#include "chicken-delivery/input.hpp"
#include "kit/kit.hpp"

namespace banrye::problems::chicken_delivery {
namespace {

using Cells = std::vector<Cell>;

Cell nearest(Cell home, const Cells& shops) {
  return std::ranges::min(shops, {}, [&](Cell at) { return manhattan(home, at); });
}

int total_distance(const Cells& houses, const Cells& shops) {
  int total = 0;
  for (const Cell home : houses) total += manhattan(home, nearest(home, shops));
  return total;
}

Cells best_choice(const Cells& houses, const Cells& shops, int count) {
  Cells best;
  int least = INT_MAX;
  for (const Cells& kept : choices_of(shops, count)) {
    const int total = total_distance(houses, kept);
    if (total < least) best = kept;
    least = std::min(least, total);
  }
  return best;
}

Cells greedy_choice(const Cells& houses, Cells shops, int count, bool rates_alone) {
  Cells kept;
  while (std::ssize(kept) < count) {
    kept.push_back(std::ranges::min(shops, {}, [&](Cell candidate) {
      Cells open = rates_alone ? Cells() : kept;
      open.push_back(candidate);
      return total_distance(houses, open);
    }));
    std::erase(shops, kept.back());
  }
  return kept;
}

Prediction oracle(Input in, Run& run) {
  const Cells houses = in.city.find_all(house);
  Cells shops = in.city.find_all(shop);
  run.mark(condition::several_kept, in.kept > 1);
  run.mark(condition::all_kept, in.kept == std::ssize(shops));
  run.mark(condition::many_houses, std::ssize(houses) > in.city.rows());
  if (run.has(mistake::last_shop_skipped)) shops.pop_back();
  // Such a program prints whatever it uses for infinity.
  if (std::ssize(shops) < in.kept) return no_prediction;
  const Cells kept = run.has_any(mistake::adds_greedily, mistake::ranks_alone)
                         ? greedy_choice(houses, shops, in.kept, run.has(mistake::ranks_alone))
                         : best_choice(houses, shops, in.kept);

  Grid<int> distance(in.city.cells());
  run.watch(layer::buildings, in.city);
  run.watch(layer::distances, distance);
  run.step();
  for (const Cell at : shops) in.city[at] = 0;
  for (const Cell at : kept) {
    in.city[at] = shop;
    run.event(text::keeps, at);
  }
  run.highlight(kept);
  run.end(phase::choose);
  int total = 0;
  for (const Cell home : houses) {
    run.step();
    const Cell goal = nearest(home, kept);
    distance[home] = manhattan(home, goal);
    total += distance[home];
    run.highlight(home, Highlight::current);
    run.highlight(goal);
    run.note(text::walks, home, goal, distance[home], total);
    run.end(phase::measure);
  }
  return total;
}

// As many of each as fit, with at least one house.
Input settled(Draw& draw, int side, int houses, int shops, int kept) {
  shops = std::min(shops, side * side - 1);
  Input in{Grid<int>(side, side), std::min(kept, shops)};
  for (const Cell at : draw.cells(in.city.cells(), shops + houses)) in.city[at] = shops-- > 0 ? shop : house;
  return in;
}

Input any_city(Draw& draw) {
  const int side = draw.extent(2, 6, 50);
  const int houses = draw.edgy(1, 2 * side);
  const int shops = draw.extent(1, 6, most_shops);
  return settled(draw, side, houses, shops, draw.is_max() ? shops : draw.between(1, shops));
}

Input greedy_fails(Draw& draw) {
  const auto loss = [](const Input& in) {
    const Cells houses = in.city.find_all(house);
    const Cells shops = in.city.find_all(shop);
    return total_distance(houses, greedy_choice(houses, shops, in.kept, false)) -
           total_distance(houses, best_choice(houses, shops, in.kept));
  };
  return draw.best_of(
      30, [&] { return settled(draw, draw.extent(4, 6, 50), 6, 4, 2); }, loss);
}

Input busy(Draw& draw) {
  const int side = draw.extent(5, 7, 50);
  return settled(draw, side, 2 * side, most_shops, draw.listed({7, 6}));
}

Input far_apart(Draw& draw) {
  const int side = draw.extent(3, 7, 50);
  Input in{Grid<int>(side, side), 1};
  for (const Cell at : Area{2, side}) in.city[at] = house;
  in.city[{side - 1, side - 1}] = shop;
  return in;
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(contents, {.format = format,
                                    .oracle = oracle,
                                    .families = {{family::random, any_city},
                                                 {family::greedy_fails, greedy_fails},
                                                 {family::busy, busy},
                                                 {family::far_apart, far_apart}}});
}

}  // namespace banrye::problems::chicken_delivery
