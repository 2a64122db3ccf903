// Every hunt is tried, and the best is then played again to be shown.
#include "kit/kit.hpp"
#include "teen-shark/input.hpp"

#include <nlohmann/json.hpp>

namespace banrye::problems::teen_shark {
namespace {

constexpr int longest_jump = 3;

// Directions go anticlockwise from up.
Cell step_of(int direction) { return compass[wrapped(-direction, directions)]; }

struct Position {
  Input board;
  Cell shark{-1, -1};
  Cell heading;
  int meals = 0;
  int sum = 0;
};

void eat(Position& now, Cell at, Run& run) {
  const NumberedFish fish = std::exchange(now.board[at], {});
  if (now.meals == 0 || !run.has(mistake::shark_keeps_direction)) now.heading = step_of(fish.direction);
  if (now.meals > 0 || !run.has(mistake::first_fish_not_counted)) now.sum += fish.number;
  now.shark = at;
  ++now.meals;
  run.event(text::meal, at, fish.number, now.sum);
  run.end(phase::eat);
}

std::optional<int> open_direction(const Position& now, Cell from, const Run& run) {
  for (int tries = 0; tries < (run.has(mistake::blocked_fish_stays) ? 1 : directions); ++tries) {
    const int turns = run.has(mistake::turns_accumulate) ? tries * (tries + 1) / 2 : tries;
    const int direction =
        wrapped(now.board[from].direction + (run.has(mistake::turns_clockwise) ? -turns : turns), directions);
    const Cell to = from + step_of(direction);
    if (area.contains(to) && to != now.shark &&
        (now.board[to].number != 0 || !run.has(mistake::empty_cells_block)))
      return direction;
  }
  return std::nullopt;
}

void move_one(Position& now, Cell from, Run& run) {
  const NumberedFish fish = now.board[from];
  const auto direction = open_direction(now, from, run);
  if (!direction) return;
  const Cell step = step_of(*direction);
  const Cell to = from + step;
  const int other = now.board[to].number;
  if (!run.has(mistake::turn_not_kept)) now.board[from].direction = *direction;
  std::swap(now.board[from], now.board[to]);
  if (run.has(mistake::directions_stay_behind) && other != 0)
    std::swap(now.board[from].direction, now.board[to].direction);
  run.mark(condition::fills_empty, other == 0);
  if (!run.recording()) return;
  if (*direction != fish.direction)
    run.note(text::turns, fish.number, name_of(step_of(fish.direction)), name_of(step), from);
  if (other == 0) run.note(text::swims, fish.number, name_of(step), from, to);
  if (other != 0) run.note(text::trades, fish.number, name_of(step), other, from, to);
  run.end(phase::one_fish);
}

void move_fish(Position& now, Run& run) {
  if (run.has(now.meals == 1 ? mistake::shark_jumps_first : mistake::fish_move_once)) return;
  for (int number = 1; number <= fish_count - run.has(mistake::last_fish_rests); ++number) {
    const int index =
        static_cast<int>(std::ranges::find(now.board, number, &NumberedFish::number) - now.board.begin());
    if (index < fish_count) move_one(now, {index / area.columns, index % area.columns}, run);
  }
}

Cell largest_of(const Position& now, const std::vector<Cell>& prey) {
  return std::ranges::max(prey, {}, [&](Cell at) { return now.board[at].number; });
}

// The cells to which the shark may jump, the nearest first.
std::vector<Cell> prey_of(const Position& now, const Run& run) {
  const int reach = run.has(mistake::jumps_one) ? 1 : run.has(mistake::jumps_two) ? 2 : longest_jump;
  std::vector<Cell> prey;
  for (int distance = 1; distance <= reach; ++distance) {
    const Cell at = now.shark + now.heading * distance;
    if (!area.contains(at) || (now.board[at].number == 0 && run.has(mistake::stops_at_empty))) break;
    if (now.board[at].number != 0) prey.push_back(at);
  }
  if (run.has(mistake::takes_largest) && !prey.empty()) return {largest_of(now, prey)};
  if (run.has(mistake::takes_nearest) && !prey.empty()) return {prey.front()};
  return prey;
}

// The best final sum once the shark has jumped to this cell.
int best_sum(Position now, Cell at, Run& run) {
  eat(now, at, run);
  move_fish(now, run);
  const bool is_missed =
      (run.has(mistake::scores_only_at_wall) && area.contains(at + now.heading * longest_jump)) ||
      (run.has(mistake::zero_when_stuck) && now.meals == 1);
  int best = is_missed ? 0 : now.sum;
  for (const Cell next : prey_of(now, run)) best = std::max(best, best_sum(now, next, run));
  return best;
}

Cell best_jump(const Position& now, const std::vector<Cell>& prey, Run& run) {
  Run unseen;
  Cell chosen;
  int best = 0;
  for (const Cell at : prey) {
    const int sum = best_sum(now, at, unseen);
    run.note(text::option, now.board[at].number, sum, now.shark, at);
    if (sum > best) chosen = at;
    best = std::max(best, sum);
  }
  run.mark(condition::shark_jumps);
  run.mark(condition::several_jumps, now.meals >= 2);
  run.mark(condition::long_hunt, now.meals >= 5);
  run.mark(condition::skips_nearest, chosen != prey.front());
  run.mark(condition::skips_largest, chosen != largest_of(now, prey));
  run.mark(condition::jumps_three, chosen == now.shark + now.heading * longest_jump);
  for (Cell at = now.shark + now.heading; at != chosen; at += now.heading)
    run.mark(condition::skips_empty, now.board[at].number == 0);
  run.end(phase::fish);
  return chosen;
}

Prediction oracle(Input board, Run& run) {
  for (NumberedFish& fish : board)
    fish.direction = (fish.direction + run.has(mistake::directions_off_by_one)) % directions;
  Position now{std::move(board)};
  if (run.has_mistakes()) return best_sum(now, {}, run);
  run.watch(layer::fish, area, [&](Cell at) { return now.board[at].number; });
  run.watch(layer::directions,
            [&](Cell at) { return now.board[at].number == 0 ? 0 : now.board[at].direction + 1; });
  run.watch(layer::shark, now.shark, now.sum);
  run.watch(layer::shark_direction, now.shark, now.heading);
  // Past the first round of fish moves, what a program holds depends on the order of its search.
  run.compare_up_to(1);
  run.end(phase::start);
  for (Cell at;; at = best_jump(now, prey_of(now, run), run)) {
    run.step();
    eat(now, at, run);
    move_fish(now, run);
    if (prey_of(now, run).empty()) break;
  }
  run.mark(condition::never_jumps, now.meals == 1);
  run.mark(condition::ends_facing_empty, area.contains(now.shark + now.heading));
  run.mark(condition::ends_facing_three_empty, area.contains(now.shark + now.heading * longest_jump));
  run.note(text::at_end, now.sum, now.shark);
  run.end(phase::stop);
  return now.sum;
}

SharkHunt best_hunt(const Input& board) {
  FishShoal shoal;
  for (const Cell at : area) shoal[at.row][at.column] = board[at];
  return best_shark_hunt(shoal);
}

std::string solve(const Input& board, const Progress& /*progress*/) {
  return std::to_string(best_hunt(board).score);
}

Witness explain(const Input& board, const Progress& /*progress*/) {
  JsonValue meals = JsonValue::array();
  std::vector<Text> lines;
  int sum = 0;
  for (const auto& [number, cell] : best_hunt(board).meals) {
    sum += number;
    meals.push_back({{"fish", number}, {"row", cell.row + 1}, {"column", cell.column + 1}});
    lines.push_back(say(text::meal, Cell{cell.row, cell.column}, number, sum));
  }
  lines.push_back(say(text::at_end, sum));
  return {std::to_string(sum), serialised({{"meals", meals}}), lines};
}

// Every input has the same size, so a simpler one has its fish nearer to reading order.
void trade_two_fish(const Input& board, const Offer<Input>& offer) {
  for (const Cell one : area) {
    for (const Cell later : area) {
      if (later <= one || board[later].number > board[one].number) continue;
      Input traded = board;
      std::swap(traded[one].number, traded[later].number);
      if (offer(traded)) return;
    }
  }
}

// The first fish faces into the board: down, down-right or right.
Input any_board(Draw& draw) {
  Input board(area);
  const std::vector<int> numbers = draw.permutation(fish_count, 1);
  for (const Cell at : area)
    board[at] = {numbers[at.row * area.columns + at.column], draw.between(0, directions - 1)};
  board[{}].direction = draw.between(4, 6);
  return board;
}

Input many_meals(Draw& draw) {
  return draw.best_of(
      draw.is_small() ? 12 : 300, [&] { return any_board(draw); },
      [](const Input& board) { return best_hunt(board).meals.size(); });
}

// Such an ending is rare, so only the large tests take the time to look for one.
Input open_water(Draw& draw) {
  Run mistaken({&mistake::scores_only_at_wall}, nullptr);
  const auto tells = [&](const Input& board) {
    return best_sum({board}, {}, mistaken) != best_hunt(board).score;
  };
  return until(tells, draw.is_small() ? 1 : 5001, [&] { return any_board(draw); });
}

Input stuck(Draw& draw) {
  Input board = any_board(draw);
  board[{}].direction = draw.listed({0, 1, 2, 3, 7});
  return board;
}

Input one_way(Draw& draw) {
  Input board = any_board(draw);
  for (const Cell at : area) {
    if (at != Cell{}) board[at].direction = static_cast<int>(draw.seed() % directions);
  }
  return board;
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(contents, {.format = format,
                                    .oracle = oracle,
                                    .families = {{family::random, any_board},
                                                 {family::long_hunt, many_meals},
                                                 {family::open_water, open_water},
                                                 {family::stuck, stuck},
                                                 {family::one_way, one_way}},
                                    .solve = solve,
                                    .explain = explain,
                                    .smaller = trade_two_fish});
}

}  // namespace banrye::problems::teen_shark
