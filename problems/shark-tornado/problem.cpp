#include "kit/kit.hpp"
#include "shark-tornado/input.hpp"

namespace banrye::problems::shark_tornado {
namespace {

struct Share {
  int ahead;
  int leftward;
  int percent;
};

constexpr std::array<Share, 9> shares{{{2, 0, 5},
                                       {1, 1, 10},
                                       {1, -1, 10},
                                       {0, 1, 7},
                                       {0, -1, 7},
                                       {0, 2, 2},
                                       {0, -2, 2},
                                       {-1, 1, 1},
                                       {-1, -1, 1}}};

// Returns how much leaves the grid.
std::int64_t scatter(Grid<int>& sand, Cell at, Cell heading, Run& run) {
  const std::int64_t amount = std::exchange(sand[at], 0);
  if (amount == 0) {
    run.note(text::nothing, at - heading, at, name_of(heading));
    return 0;
  }
  run.mark(condition::large_heap, amount >= 100);
  run.mark(condition::over_thousand, amount > 1000);
  run.mark(condition::sand_on_last, at == Cell{});
  std::int64_t lost = 0;
  std::int64_t rest = amount;
  for (const Share& share : shares) {
    const Cell to = at + heading * share.ahead + turned_left(heading) * share.leftward;
    const std::int64_t part = amount * share.percent / 100;
    if (sand.contains(to)) {
      sand[to] += static_cast<int>(part);
    } else {
      lost += part;
    }
    if (sand.contains(to) || !run.has(mistake::lost_shares_kept)) rest -= part;
    if (part > 0) run.highlight(to);
  }
  if (run.has(mistake::rest_is_55_percent)) rest = amount * 55 / 100;
  if (sand.contains(at + heading)) {
    sand[at + heading] += static_cast<int>(rest);
  } else if (!run.has(mistake::lost_rest_uncounted)) {
    lost += rest;
  }
  run.highlight(at + heading);
  run.note(text::scatters, at - heading, at, name_of(heading), amount, amount - rest, rest);
  return lost;
}

Prediction oracle(Input in, Run& run) {
  Grid<int> lifted(in.sand.cells());
  Cell at = in.centre();
  Cell heading = west;
  run.watch(layer::sand, in.sand);
  run.watch(layer::never_emptied, [&](Cell cell) { return in.sand[cell] + lifted[cell]; });
  run.watch(layer::tornado, at);
  run.watch(layer::heading, at, heading);
  run.mark(condition::inner_rings, in.sand.rows() >= 5);

  Cell last{0, run.has(mistake::last_step_missed) ? 1 : 0};
  if (run.has(mistake::last_run_missed)) last.column = in.sand.columns() - 1;
  std::int64_t total = 0;
  for (const Cell next : spiral_of(in.sand.rows())) {
    if (at == last) break;
    run.step();
    heading = next - at;
    at = next;
    lifted[at] = in.sand[at];
    const std::int64_t lost = scatter(in.sand, at, heading, run);
    total += lost;
    if (lost > 0) run.event(text::loses, at, lost, total);
    run.end(phase::scatter);
  }
  return total;
}

int side_for(Draw& draw) { return 2 * draw.extent(1, 3, draw.is_max() ? 249 : 20) + 1; }

Input with_bare_centre(Grid<int> sand) {
  Input in{std::move(sand)};
  in.sand[in.centre()] = 0;
  return in;
}

Input everywhere(Draw& draw) {
  const int side = side_for(draw);
  return with_bare_centre(draw.grid(side, side, 0, draw.is_small() ? draw.pick({20, 200, 1000}) : 1000));
}

Input heaps(Draw& draw) {
  const int side = side_for(draw);
  Grid<int> sand(side, side);
  for (const Cell at : draw.cells(sand.cells(), draw.between(1, 3)))
    sand[at] = draw.pick({15, 99, 100, 257, 1000});
  return with_bare_centre(sand);
}

Input even(Draw& draw) {
  const int side = side_for(draw);
  return with_bare_centre(Grid<int>(side, side, draw.listed({1000, 0, 1, 9, 10, 100})));
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(
      contents, {.format = format,
                 .oracle = oracle,
                 .families = {{family::random, everywhere}, {family::heaps, heaps}, {family::even, even}}});
}

}  // namespace banrye::problems::shark_tornado
