#include "common/tomatoes/tomatoes.hpp"

namespace banrye::problems::tomatoes {
namespace {

// The layers lie one under another, as in the input.
struct Box {
  int rows_in_layer;
  Grid<int> cells;
  Grid<int> day{cells.cells(), unreached};
  int left = cells.count(unripe);
};

Box unstacked(const Input& in, const Run& run) {
  const int rows = run.has(mistake::sizes_swapped) ? in.columns : in.rows;
  Grid<int> cells(rows * static_cast<int>(in.layers.size()), in.rows * in.columns / rows);
  auto next = cells.begin();
  for (const Grid<int>& one : in.layers) next = std::copy(one.begin(), one.end(), next);
  return {rows, std::move(cells)};
}

void watch(Box& box, Run& run) {
  run.watch(layer::day, box.day);
  run.watch(layer::waiting, [&box](Cell at) { return box.cells[at] == unripe ? 'o' : 0; });
  run.watch(layer::gaps, [&box](Cell at) { return box.cells[at] == no_tomato; });
  if (!run.recording() || box.cells.rows() == box.rows_in_layer) return;
  View& shown = run.view_of(layer::day);
  shown.shape = View::Shape::table;
  for (int row = 0; row < box.cells.rows(); ++row)
    shown.row_labels.push_back(
        say(text::row_label, row / box.rows_in_layer + 1, row % box.rows_in_layer + 1));
}

bool touches(Cell from, Cell to, const Box& box, const Run& run) {
  if (manhattan(from, to) > 1) return !run.has(mistake::layers_apart);
  return from.row / box.rows_in_layer == to.row / box.rows_in_layer || run.has(mistake::layers_run_together);
}

// Returns the last day on which something ripened.
int spread(std::vector<Cell> fresh, Box& box, Run& run) {
  const std::array steps{north, east, south, west, north * box.rows_in_layer, south * box.rows_in_layer};
  std::vector<Cell> next;
  for (int day = 1;; ++day) {
    for (const Cell from : fresh) {
      for (const Cell step : steps) {
        if (!box.cells.holds(from + step, unripe) || !touches(from, from + step, box, run)) continue;
        box.cells[from + step] = ripe;
        box.day[from + step] = day;
        next.push_back(from + step);
      }
    }
    if (next.empty()) return day - 1;
    box.left -= static_cast<int>(next.size());
    run.highlight(next);
    run.event(text::ripen, day, next.size(), box.left);
    run.end(phase::day);
    run.step();
    fresh.swap(next);
    next.clear();
  }
}

Prediction oracle(Input in, Run& run) {
  if (run.recording() && in.rows * in.columns * std::ssize(in.layers) > 10'000) return no_prediction;
  Box box = unstacked(in, run);
  const std::vector<Cell> sources = box.cells.find_all(ripe);
  for (const Cell at : sources) box.day[at] = 0;
  run.mark(condition::not_square, in.rows != in.columns);
  run.mark(condition::several_layers, in.layers.size() > 1);
  run.mark(condition::several_ripe, sources.size() > 1);
  run.mark(condition::none_ripe, sources.empty());
  run.mark(condition::all_ripe, box.left == 0);
  watch(box, run);

  run.step();
  int days = 0;
  if (run.has(mistake::one_source_at_a_time)) {
    for (const Cell source : sources) days = std::max(days, spread({source}, box, run));
  } else {
    days = spread(sources, box, run);
  }
  run.mark(condition::never_ripens, box.left > 0);
  if (box.left > 0) {
    run.event(text::cut_off, box.left);
  } else {
    run.event(text::all_ripe, days);
  }
  run.end(phase::result);
  if (box.left > 0 && !run.has(mistake::unripe_unnoticed)) return -1;
  if (days == 0 && run.has(mistake::ripe_box_fails)) return -1;
  return days + run.has(mistake::one_day_over);
}

// Fills the box from `items`, and then puts `item` in up to `count` places.
Input packed(Draw& draw, Input in, const std::vector<int>& items, int item, int count) {
  for (Grid<int>& one : in.layers) one = draw.grid_of(in.rows, in.columns, items);
  for (; count > 0; --count) {
    Grid<int>& one = in.layers[draw.between<std::size_t>(0, in.layers.size() - 1)];
    one[draw.cell(one.cells())] = item;
  }
  return in;
}

Input mixed(Draw& draw, Input in) {
  std::vector<int> items(draw.pick({3, 6, 12}), unripe);
  items.push_back(no_tomato);
  if (draw.one_in(3)) items.push_back(ripe);
  return packed(draw, std::move(in), items, ripe, draw.between(1, 2));
}

// A third of the largest box stays empty, which leaves ordinary Python programs time to spare.
Input few_ripe(Draw& draw, Input in) {
  if (!draw.is_max()) return packed(draw, std::move(in), {unripe}, ripe, draw.between(1, 3));
  in = packed(draw, std::move(in), {unripe}, ripe, 1000);
  for (Grid<int>& one : in.layers) std::fill_n(one.begin(), in.rows / 3 * in.columns, no_tomato);
  return in;
}

// Every other layer has a corridor, and those between join them at alternate ends.
Input snake(Draw& draw, Input in) {
  const std::vector<Cell> way = corridor({in.rows, in.columns});
  for (int level = 0; level < std::ssize(in.layers); ++level) {
    if (level % 2 == 0) {
      for (const Cell at : way) in.layers[level][at] = unripe;
    } else {
      in.layers[level][level % 4 == 1 ? way.back() : way.front()] = unripe;
    }
  }
  in.layers[0][way.front()] = ripe;
  if (draw.one_in(2)) std::ranges::reverse(in.layers);
  return in;
}

Input nearly_ripe(Draw& draw, Input in) {
  if (draw.is_max()) return packed(draw, std::move(in), {ripe, ripe, no_tomato}, unripe, 1);
  return packed(draw, std::move(in), {ripe, no_tomato}, draw.listed({ripe, unripe}), 1);
}

Input none_ripe(Draw& draw, Input in) { return packed(draw, std::move(in), {unripe, no_tomato}, unripe, 1); }

}  // namespace

Input box_of(int columns, int rows, int height) {
  return {columns, rows, std::vector(height, Grid<int>(rows, columns, no_tomato))};
}

Spec<Input> spec_of(void (*format)(Format&, Input&), Input (*empty_box)(Draw&)) {
  const auto by = [empty_box](Input (*fill)(Draw&, Input)) {
    return [empty_box, fill](Draw& draw) { return fill(draw, empty_box(draw)); };
  };
  return {.format = format,
          .oracle = oracle,
          .families = {{family::random, by(mixed)},
                       {family::few_ripe, by(few_ripe)},
                       {family::snake, by(snake)},
                       {family::nearly_ripe, by(nearly_ripe)},
                       {family::none_ripe, by(none_ripe)}}};
}

}  // namespace banrye::problems::tomatoes
