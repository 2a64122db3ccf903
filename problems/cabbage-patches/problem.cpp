#include "cabbage-patches/input.hpp"
#include "common/floods/floods.hpp"

namespace banrye::problems::cabbage_patches {
namespace {

// All the cases use one pair of boards, as in a program with global arrays.
Prediction oracle(Input in, Run& run) {
  Area whole;
  for (const Field& field : in.fields)
    whole = {std::max(whole.rows, field.area.rows), std::max(whole.columns, field.area.columns)};
  Grid<int> planted(whole);
  Grid<int> patch(whole);
  Area area = in.fields[0].area;
  for (const Cell at : in.fields[0].cabbages) planted[at] = 1;
  run.watch(layer::patch, patch);
  run.watch(layer::cabbages, [&](Cell at) { return planted[at] == 1 && patch[at] == 0 ? 'o' : 0; });
  run.watch(layer::outside, [&](Cell at) { return !area.contains(at); });
  run.mark(condition::several_cases, in.fields.size() > 1);

  std::vector<std::size_t> counts;
  for (const Field& field : in.fields) {
    run.step();
    area = field.area;
    if (!run.has(mistake::cabbages_kept)) planted = Grid<int>(whole);
    if (!run.has(mistake::marks_kept)) patch = Grid<int>(whole);
    for (const Cell at : field.cabbages) planted[at] = 1;
    run.event(text::next_field, counts.size() + 1, field.cabbages.size());
    run.end(phase::plant);
    const std::vector<int> sizes = floods::fill_groups(
        patch, [&](Cell /*from*/, Cell to) { return area.contains(to) && planted[to] == 1; }, run);
    counts.push_back(sizes.size() + (run.has(mistake::count_kept) && !counts.empty() ? counts.back() : 0));
    run.mark(condition::not_square, area.rows != area.columns);
    run.mark(condition::huge_patch, std::ranges::any_of(sizes, [](int size) { return size > 1000; }));
  }
  return on_lines(counts);
}

Area any_area(Draw& draw) { return {draw.extent(1, 6, 50), draw.extent(1, 6, 50)}; }

Field sown(Draw& draw, Area area, int percent) {
  Field field{area, draw.cells(area, std::max(1, area.rows * area.columns * percent / 100))};
  if (draw.one_in(2)) std::ranges::sort(field.cabbages);
  return field;
}

Input any_fields(Draw& draw) {
  Input in{std::vector<Field>(draw.pick({1, 1, 2, 3}))};
  for (Field& field : in.fields) {
    const Area area = any_area(draw);
    field = sown(draw, area, draw.between(20, 70));
  }
  return in;
}

Input full(Draw& draw) { return {{sown(draw, any_area(draw), 100), sown(draw, any_area(draw), 30)}}; }

Input chessboard(Draw& draw) {
  const Area area = any_area(draw);
  return {{{area, floods::chequered(area, '1', '0').find_all('1')}}};
}

Input many(Draw& draw) {
  Input in{std::vector<Field>(draw.is_small() ? 6 : 20)};
  const int most = draw.is_small() ? 3 : 15;
  for (Field& field : in.fields) field = sown(draw, {draw.between(1, most), draw.between(1, most)}, 50);
  return in;
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(contents, {.format = format,
                                    .oracle = oracle,
                                    .families = {{family::random, any_fields},
                                                 {family::full, full},
                                                 {family::chessboard, chessboard},
                                                 {family::many, many}}});
}

}  // namespace banrye::problems::cabbage_patches
