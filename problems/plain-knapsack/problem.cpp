#include "kit/kit.hpp"
#include "plain-knapsack/input.hpp"

namespace banrye::problems::plain_knapsack {
namespace {

int greedily(Input in, bool by_density) {
  std::stable_sort(in.items.begin(), in.items.end(), [&](Item a, Item b) {
    return by_density ? a.value * b.weight > b.value * a.weight : a.value > b.value;
  });
  int total = 0;
  for (const Item item : in.items) {
    if (item.weight > in.capacity) continue;
    in.capacity -= item.weight;
    total += item.value;
  }
  return total;
}

Prediction oracle(Input in, Run& run) {
  if (run.has_any(mistake::densest_first, mistake::dearest_first))
    return greedily(in, run.has(mistake::densest_first));
  std::vector<int> best(in.capacity + 1);
  std::vector<int> before;
  for (const Item item : in.items) {
    before = best;
    const std::vector<int>& rest = run.has(mistake::reuses_items) ? best : before;
    for (int room = item.weight + run.has(mistake::refuses_exact_fit); room <= in.capacity; ++room)
      best[room] = std::max(best[room], rest[room - item.weight] + item.value);
    if (run.has(mistake::forgets_light_sets))
      std::fill_n(best.begin(), std::min(item.weight, in.capacity + 1), 0);
    run.mark(condition::too_heavy, item.weight > in.capacity);
    run.mark(condition::same_weight, std::ranges::count(in.items, item.weight, &Item::weight) > 1);
  }
  run.mark(condition::must_fill, best.back() > best[in.capacity - 1]);
  run.mark(condition::zero, best.back() == 0);
  return best.back();
}

Prediction replay(Input in, Run& run) {
  if (in.capacity > 200) return no_prediction;
  Grid<int> best(static_cast<int>(in.items.size()) + 1, in.capacity + 1, -1);
  std::fill_n(best.begin(), best.columns(), 0);
  run.watch(layer::best, best);
  View& table = run.view_of(layer::best);
  for (int room = 0; room <= in.capacity; ++room) table.column_labels.emplace_back(room);
  for (int row = 0; row < best.rows(); ++row)
    table.row_labels.push_back(row == 0 ? say(text::no_items) : say(text::item, row));

  for (int row = 1; row < best.rows(); ++row) {
    run.step();
    const Item item = in.items[row - 1];
    for (int room = 0; room <= in.capacity; ++room) {
      const Cell at{row, room};
      const Cell rest{row - 1, room - item.weight};
      best[at] = best[at + north];
      if (!best.contains(rest) || best[rest] + item.value <= best[at]) continue;
      run.note(text::improves, room, best[rest], item.value, best[at], rest, at);
      run.highlight(at);
      best[at] = best[rest] + item.value;
    }
    run.event(text::considered, row, item.weight, item.value, best[{row, in.capacity}]);
    run.end(phase::item);
  }
  return best[{best.rows() - 1, in.capacity}];
}

Input any_items(Draw& draw) {
  Input in{draw.is_max() ? heaviest : draw.extent(1, 12, 3000)};
  in.items.resize(draw.extent(1, 6, 100));
  for (Item& item : in.items) {
    item = {draw.between(1, std::min(heaviest, in.capacity + 2)),
            draw.between(0, draw.is_small() ? 15 : 1000)};
  }
  return in;
}

// About half of them fit, and none is plainly better than another, so a search can prune little.
Input light(Draw& draw) {
  Input in{1, std::vector<Item>(draw.is_small() ? draw.between(3, 7) : 100)};
  for (Item& item : in.items) {
    item.weight = draw.between(1, draw.is_small() ? 7 : 90);
    item.value = item.weight * (draw.is_small() ? 3 : 11) + draw.between(0, 3);
    in.capacity += item.weight / 2;
  }
  return in;
}

Input exact(Draw& draw) {
  Input in = any_items(draw);
  for (int left = in.capacity, at = 0; left > 0 && at < std::ssize(in.items); ++at) {
    const int weight = at + 1 == std::ssize(in.items) ? left : draw.between(1, left);
    in.items[at] = {weight, draw.is_small() ? draw.between(10, 20) : 1000};
    left -= weight;
  }
  draw.shuffle(in.items);
  return in;
}

Input extreme(Draw& draw) {
  if (!draw.is_small() && draw.seed() % 2 == 0) return {100, std::vector<Item>(100, {1, 1000})};
  Input in{draw.is_small() ? draw.listed({1, 2, 5}) : heaviest};
  in.items.resize(draw.between(1, 4));
  for (Item& item : in.items) item = {draw.pick({1, in.capacity, heaviest}), draw.pick({0, 1, 999})};
  if (!draw.is_small()) in.items.push_back({heaviest, 1000});
  return in;
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(contents, {.format = format,
                                    .oracle = oracle,
                                    .families = {{family::random, any_items},
                                                 {family::light, light},
                                                 {family::exact, exact},
                                                 {family::extreme, extreme}},
                                    .replay = replay});
}

}  // namespace banrye::problems::plain_knapsack
