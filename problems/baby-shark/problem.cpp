#include <banrye/growing_shark.hpp>
#include <nlohmann/json.hpp>

#include "baby-shark/input.hpp"
#include "kit/kit.hpp"

namespace banrye::problems::baby_shark {
namespace {

struct Shark {
  Cell cell;
  int size = 2;
  int meals = 0;
};

bool can_eat(const Shark& shark, int fish, const Run& run) {
  return fish > 0 && (fish < shark.size || (fish == shark.size && run.has(mistake::eats_equal)));
}

// The order of a search that takes the first fish it meets, if that is the mistake.
std::optional<std::array<Cell, 4>> deciding_order(const Run& run) {
  if (run.has(mistake::first_found_up_left_right)) return std::array{north, west, east, south};
  if (run.has(mistake::first_found_up_left_down)) return std::array{north, west, south, east};
  if (run.has(mistake::first_found_up_down_left)) return std::array{north, south, west, east};
  return std::nullopt;
}

// The edible fish within reach, in the order in which a breadth-first search meets them.
std::vector<Cell> search(const Grid<int>& pond, const Shark& shark, Grid<int>& distance, const Run& run) {
  const int largest_passed =
      run.has(mistake::passes_larger) ? shark_mark : shark.size - run.has(mistake::equal_blocks);
  std::vector<Cell> queue{shark.cell};
  distance[shark.cell] = 0;
  for (std::size_t head = 0; head < queue.size(); ++head) {
    for (const Cell step : deciding_order(run).value_or(sides)) {
      const Cell to = queue[head] + step;
      if (!distance.holds(to, unreached) || pond[to] > largest_passed) continue;
      distance[to] = distance[queue[head]] + 1;
      queue.push_back(to);
    }
  }
  std::erase_if(queue, [&](Cell at) { return at == shark.cell || !can_eat(shark, pond[at], run); });
  return queue;
}

// The fish with the least rank is eaten.
std::array<int, 4> rank(Cell at, int fish, int steps, int straight, const Run& run) {
  const int size = run.has(mistake::smallest_first) ? fish : 0;
  if (run.has_any(mistake::manhattan_target, mistake::manhattan_throughout)) steps = straight;
  if (run.has(mistake::distance_ignored)) steps = 0;
  if (deciding_order(run)) return {size, steps, 0, 0};
  if (run.has(mistake::leftmost_first)) return {size, steps, at.column, at.row};
  if (run.has(mistake::last_of_ties)) return {size, steps, -at.row, -at.column};
  return {size, steps, at.row, run.has(mistake::rightmost_in_row) ? -at.column : at.column};
}

void show_choice(const Shark& shark, Cell meal, const std::vector<Cell>& food, const Grid<int>& distance,
                 Run& run) {
  run.mark(condition::takes_detour, distance[meal] > manhattan(shark.cell, meal));
  run.note(text::nearest, shark.cell, meal, shark.size, distance[meal]);
  run.highlight(meal);
  for (const Cell rival : food) {
    if (rival == meal || distance[rival] != distance[meal]) continue;
    run.mark(condition::has_tie);
    run.mark(condition::tie_in_row, rival.row == meal.row);
    run.mark(condition::tie_lower_left, rival.column < meal.column);
    run.note(rival.row == meal.row ? text::tie_further_right : text::tie_lower, rival);
    run.highlight(rival, Highlight::rejected);
  }
  run.end(phase::choose);
}

void digest(Shark& shark, int fish, const Run& run) {
  shark.meals += run.has(mistake::grows_by_weight) ? fish : 1;
  const int needed = (run.has(mistake::always_two_meals) ? 2 : shark.size) + run.has(mistake::grows_late);
  if (shark.meals < needed || (run.has(mistake::stops_at_six) && shark.size == largest_fish)) return;
  ++shark.size;
  if (!run.has(mistake::count_not_reset)) shark.meals = 0;
}

Prediction oracle(Input pond, Run& run) {
  const Cell start = pond.find(shark_mark);
  Shark shark{start};
  int seconds = 0;
  Grid<int> distance(pond.cells(), unreached);
  if (!run.has(mistake::start_stays_nine)) pond[start] = 0;
  run.mark(condition::largest_board, pond.rows() == 20);
  run.watch(layer::fish, pond);
  // A right program may move the 9 with the shark, or leave it at the start and treat it as empty.
  run.watch(layer::marked_fish,
            [&](Cell at) { return at == start || at == shark.cell ? shark_mark : pond[at]; });
  run.watch(layer::shark, shark.cell, shark.size);
  run.watch(layer::seconds, shark.cell, seconds);
  run.watch(layer::distance, distance);
  run.end(phase::start);

  for (auto food = search(pond, shark, distance, run); !food.empty();
       food = search(pond, shark, distance, run)) {
    run.step();
    const Cell meal = std::ranges::min(
        food, {}, [&](Cell at) { return rank(at, pond[at], distance[at], manhattan(shark.cell, at), run); });
    for (const Cell at : route_to(meal, distance)) {
      run.mark(condition::passes_equal, pond[at] == shark.size);
      run.mark(condition::crosses_start, at == start);
      run.highlight(at, Highlight::source);
    }
    run.mark(condition::several_meals, seconds > 0);
    run.mark(condition::eats_six, pond[meal] == largest_fish);
    show_choice(shark, meal, food, distance, run);

    const bool goes_straight = run.has_any(mistake::detours_not_counted, mistake::manhattan_throughout);
    seconds += goes_straight ? manhattan(shark.cell, meal) : distance[meal];
    shark.cell = meal;
    digest(shark, std::exchange(pond[meal], 0), run);
    if (shark.size > shark_mark && run.has(mistake::eats_itself)) return never_ends;
    distance = Grid<int>(pond.cells(), unreached);
    run.note(text::meal, meal, seconds, shark.size);
    if (shark.meals == 0) run.event(text::grows, shark.size - 1, shark.size, meal);
    if (shark.meals > 0) run.note(text::meals_to_grow, shark.meals, shark.size, meal);
    run.end(phase::eat);
  }
  const bool food_left = std::ranges::any_of(pond, [&](int fish) { return can_eat(shark, fish, run); });
  if (food_left && run.has(mistake::waits_for_unreachable)) return never_ends;
  run.mark(condition::food_out_of_reach, food_left);
  run.mark(condition::no_meal, seconds == 0);
  run.mark(condition::shark_grows, shark.size > 2);
  run.mark(condition::grows_twice, shark.size > 3);
  run.mark(condition::reaches_ten, shark.size > shark_mark);
  run.note(text::at_end, seconds, shark.cell);
  run.end(phase::stop);
  return seconds;
}

SharkFeeding feeding_of(const Input& pond) {
  const Cell shark = pond.find(shark_mark);
  return feed_growing_shark(
      {pond.rows(), pond.columns(), {pond.begin(), pond.end()}, {shark.row, shark.column}});
}

std::string solve(const Input& pond, const Progress& /*progress*/) {
  return std::to_string(feeding_of(pond).seconds);
}

Witness explain(const Input& pond, const Progress& /*progress*/) {
  constexpr std::size_t listed_meals = 20;
  const SharkFeeding feeding = feeding_of(pond);
  JsonValue meals = JsonValue::array();
  std::vector<Text> lines;
  for (const auto& [cell, second, size] : feeding.meals) {
    meals.push_back(
        {{"row", cell.row + 1}, {"column", cell.column + 1}, {"second", second}, {"shark_size", size}});
    if (lines.size() < listed_meals)
      lines.push_back(say(text::meal, Cell{cell.row, cell.column}, second, size));
  }
  if (feeding.meals.size() > listed_meals)
    lines.push_back(say(text::more_meals, feeding.meals.size() - listed_meals));
  lines.push_back(say(text::at_end, feeding.seconds));
  return {std::to_string(feeding.seconds), serialised({{"meals", meals}}), lines};
}

// The shark starts where one of the fish was.
void start_at_a_fish(const Input& pond, const Offer<Input>& offer) {
  const Cell shark = pond.find(shark_mark);
  for (const Cell at : pond.cells()) {
    Input moved = pond;
    moved[shark] = 0;
    if (pond.rows() <= 6 && std::exchange(moved[at], shark_mark) > 0 && offer(moved)) return;
  }
}

// Each cell is drawn from `sizes`.
std::function<Input(Draw&)> stocked(int least_side, int small_side, const std::vector<int>& sizes) {
  return [=](Draw& draw) {
    const int side = draw.extent(least_side, small_side, 20);
    Input pond = draw.grid_of(side, side, sizes);
    pond[draw.cell(pond.cells())] = shark_mark;
    return pond;
  };
}

Input maze(Draw& draw) {
  const int side = draw.extent(3, 7, 20);
  Input pond = draw.grid(side, side, 3, largest_fish);
  const std::vector<Cell> way = corridor(pond.cells());
  for (const Cell at : way) pond[at] = draw.pick({0, 0, 2});
  pond[way.front()] = shark_mark;
  pond[way.back()] = 1;
  return pond;
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(
      contents,
      {.format = format,
       .oracle = oracle,
       .families = {{family::random, stocked(2, 6, {0, 0, 0, 0, 1, 1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 5, 6})},
                    {family::ties, stocked(3, 7, {0, 0, 0, 0, 0, 0, 1, 1, 2})},
                    {family::walls, stocked(3, 6, {0, 0, 0, 1, 1, 1, 2, 3, 6})},
                    {family::feast, stocked(5, 9, {1, 1, 1, 1, 2, 2, 3, 4, 5, 6})},
                    {family::alone, stocked(2, 2, {0})},
                    {family::maze, maze}},
       .solve = solve,
       .explain = explain,
       .smaller = start_at_a_fish});
}

}  // namespace banrye::problems::baby_shark
