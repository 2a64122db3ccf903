#include "castle-defence/input.hpp"
#include "kit/kit.hpp"

namespace banrye::problems::castle_defence {
namespace {

std::optional<Cell> target_of(Cell archer, const std::vector<Cell>& enemies, int range, const Run& run) {
  const int row_order = run.has(mistake::ties_by_top_row) ? 1 : run.has(mistake::ties_by_bottom_row) ? -1 : 0;
  const auto rank = [&](Cell at) { return std::array{manhattan(archer, at), row_order * at.row, at.column}; };
  std::optional<Cell> target;
  for (const Cell at : enemies) {
    if (manhattan(archer, at) <= range && (!target || rank(at) < rank(*target))) target = at;
  }
  return target;
}

int play(const Input& in, std::vector<Cell> archers, Run& run) {
  std::vector<Cell> enemies = in.field.find_all(1);
  run.watch(layer::enemies, enemies, Area{in.field.rows() + 1, in.field.columns()});
  run.watch(layer::archers, archers);
  run.event(text::placed, archers[0].column + 1, archers[1].column + 1, archers[2].column + 1);
  int kills = 0;
  do {
    run.step();
    std::vector<Cell> targets;
    for (const Cell archer : archers) {
      const auto target =
          target_of(archer, enemies, in.range - (run.has(mistake::range_too_short) ? 1 : 0), run);
      if (!target) {
        run.note(text::idle, archer);
        continue;
      }
      run.note(text::aims, archer, *target, manhattan(archer, *target));
      const bool is_shared = std::ranges::count(targets, *target) > 0;
      run.mark(condition::shared_target, is_shared);
      if (!is_shared || run.has(mistake::counts_twice)) targets.push_back(*target);
      if (run.has(mistake::removes_at_once)) std::erase(enemies, *target);
    }
    run.highlight(targets);
    run.end(phase::aim);
    for (const Cell target : targets) {
      std::erase(enemies, target);
      run.event(text::falls, target, ++kills);
    }
    run.end(phase::shoot);
    for (Cell& at : enemies) {
      if (!in.field.contains(at + south)) run.note(text::escapes, at);
      at += south;
    }
    std::erase_if(enemies, [&](Cell at) { return !in.field.contains(at); });
    run.end(phase::advance);
  } while (!enemies.empty());
  return kills;
}

Prediction oracle(Input in, Run& run) {
  const int row = in.field.rows();
  const int columns = run.has(mistake::field_not_restored) ? 3 : in.field.columns();
  Run quiet = run.quiet();
  std::vector<Cell> best;
  int most = -1;
  for (int left = 0; left < columns; ++left) {
    for (int middle = left + 1; middle < columns; ++middle) {
      for (int right = middle + 1; right < columns; ++right) {
        const std::vector<Cell> archers{{row, left}, {row, middle}, {row, right}};
        const int kills = play(in, archers, quiet);
        if (kills <= most) continue;
        most = kills;
        best = archers;
      }
    }
  }
  run.mark(condition::has_choice, in.field.columns() > 3);
  run.mark(condition::long_range, in.range > 1);
  return play(in, best, run);
}

Input besieged(Draw& draw, const std::vector<int>& cells) {
  const int rows = draw.extent(3, 6, 15);
  return {draw.grid_of(rows, draw.extent(3, 7, 15), cells),
          draw.is_max() ? 10 : draw.between(1, draw.is_small() ? 5 : 10)};
}

// Most ties change nothing in the end, so these are picked for it.
Input ties(Draw& draw) {
  const Mistake* slip = draw.listed({&mistake::ties_by_top_row, &mistake::ties_by_bottom_row});
  const auto make = [&] { return besieged(draw, {0, 1}); };
  return draw.best_of(draw.is_small() ? 10 : 2, make, shows(slip, oracle));
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(contents,
                         {.format = format,
                          .oracle = oracle,
                          .families = {{family::random,
                                        [](Draw& draw) {
                                          return besieged(draw, {0, 1, draw.between(0, 1)});
                                        }},
                                       {family::ties, ties},
                                       {family::full, [](Draw& draw) { return besieged(draw, {1}); }},
                                       {family::sparse,
                                        [](Draw& draw) {
                                          return besieged(draw, {0, 0, 0, 0, 0, 0, 1});
                                        }},
                                       {family::empty, [](Draw& draw) { return besieged(draw, {0}); }}}});
}

}  // namespace banrye::problems::castle_defence
