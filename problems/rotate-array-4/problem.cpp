#include "kit/kit.hpp"
#include "rotate-array-4/input.hpp"

namespace banrye::problems::rotate_array_4 {
namespace {

void shift_ring(Grid<int>& numbers, Cell centre, int radius, Run& run) {
  const bool is_clockwise = !run.has(mistake::anticlockwise);
  Cell at = centre + (north + west) * radius;
  Cell step = is_clockwise ? east : south;
  int carried = numbers[at];
  for (int side = 0; side < 4; ++side) {
    for (int walked = 0; walked < 2 * radius; ++walked) {
      at += step;
      std::swap(carried, numbers[at]);
      run.highlight(at);
    }
    step = is_clockwise ? turned_right(step) : turned_left(step);
  }
}

void perform(Grid<int>& numbers, const Operation& operation, Run& run) {
  for (int radius = operation.rings, done = 1; radius > 0; ++done) {
    shift_ring(numbers, operation.centre, radius, run);
    if (run.has(mistake::outer_ring_only)) return;
    radius -= run.has(mistake::skips_rings) ? done : 1;
  }
}

// The least row sum, and its row.
std::pair<int, int> least_row(const Grid<int>& numbers) {
  std::pair least{INT_MAX, 0};
  for (int row = 0; row < numbers.rows(); ++row) {
    const auto first = numbers.begin() + row * numbers.columns();
    least = std::min(least, std::pair{std::accumulate(first, first + numbers.columns(), 0), row});
  }
  return least;
}

Prediction oracle(Input in, Run& run) {
  std::vector<int> order(in.operations.size());
  std::iota(order.begin(), order.end(), 1);
  std::vector<int> best;
  int least = INT_MAX;
  Run quiet = run.quiet();
  Grid<int> numbers = in.numbers;
  do {
    if (!run.has(mistake::grid_not_restored)) numbers = in.numbers;
    for (const int number : order) perform(numbers, in.operations[number - 1], quiet);
    const int sum = least_row(numbers).first;
    if (sum >= least) continue;
    least = sum;
    best = order;
  } while (!run.has(mistake::given_order) && std::next_permutation(order.begin(), order.end()));

  run.mark(condition::several_operations, order.size() > 1);
  run.mark(condition::not_square, numbers.rows() != numbers.columns());
  run.watch(layer::numbers, in.numbers);
  run.event(text::best, best);
  for (const int number : best) {
    const Operation& operation = in.operations[number - 1];
    run.mark(condition::two_rings, operation.rings >= 2);
    run.mark(condition::three_rings, operation.rings >= 3);
    run.step();
    perform(in.numbers, operation, run);
    const auto [sum, row] = least_row(in.numbers);
    run.note(text::turns, operation.centre, number, operation.rings);
    run.event(text::least, row + 1, sum);
    run.end(phase::turn);
  }
  return least;
}

Input with_operations(Draw& draw, Area area, int count, bool are_wide) {
  Input in{draw.grid(area.rows, area.columns, 1, draw.is_small() ? draw.pick({9, 9, 100}) : 100)};
  const int most_rings = (std::min(area.rows, area.columns) - 1) / 2;
  for (int made = 0; made < count; ++made) {
    // Six of the widest would be more than right programs in Python are asked for.
    const int rings = are_wide && made < 2 ? most_rings : draw.between(1, most_rings);
    in.operations.push_back(
        {{draw.edgy(rings, area.rows - 1 - rings), draw.edgy(rings, area.columns - 1 - rings)}, rings});
  }
  return in;
}

Input any_grid(Draw& draw) {
  const Area area{draw.extent(3, 6, 50), draw.extent(3, 6, 50)};
  return with_operations(draw, area, draw.extent(1, 4, 6), false);
}

Input order_matters(Draw& draw) {
  const auto make = [&] {
    const Area area{draw.between(3, 5), draw.between(4, 6)};
    return with_operations(draw, area, draw.listed({2, 2, 3, 4, 2, 3, 5, 2, 3, 6}), false);
  };
  return draw.best_of(5, make, shows(&mistake::given_order, oracle));
}

Input wide(Draw& draw) {
  const Area area{draw.extent(7, 9, 50), draw.extent(7, 9, 50)};
  return with_operations(draw, area, draw.extent(1, 2, 6), true);
}

Input level(Draw& draw) {
  Input in = with_operations(draw, {3, draw.is_small() ? 3 : 50}, 2, false);
  std::ranges::fill(in.numbers, 100);
  return in;
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(contents, {.format = format,
                                    .oracle = oracle,
                                    .families = {{family::random, any_grid},
                                                 {family::order_matters, order_matters},
                                                 {family::wide, wide},
                                                 {family::level, level}}});
}

}  // namespace banrye::problems::rotate_array_4
