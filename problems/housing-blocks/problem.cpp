#include "common/floods/floods.hpp"
#include "housing-blocks/input.hpp"

namespace banrye::problems::housing_blocks {
namespace {

Prediction oracle(Input in, Run& run) {
  Grid<int> block(in.map.cells());
  run.watch(layer::block, block);
  run.watch(layer::houses, [&](Cell at) { return in.map[at] == house && block[at] == 0 ? 'o' : 0; });
  std::vector<int> sizes = floods::fill_groups(
      block, [&](Cell /*from*/, Cell to) { return in.map[to] == house; }, run);
  const int count = static_cast<int>(sizes.size());
  run.mark(condition::several, count > 1);
  for (int& size : sizes) {
    run.mark(condition::lone_house, size == 1);
    run.mark(condition::two_digits, size >= 10);
    if (run.has(size == 1 ? mistake::lone_house_uncounted : mistake::first_house_twice))
      size += size == 1 ? -1 : 1;
  }
  if (run.has(mistake::sorted_as_text)) {
    std::ranges::sort(sizes, {}, [](int size) { return std::to_string(size); });
  } else if (!run.has(mistake::unsorted)) {
    std::ranges::sort(sizes);
  }
  run.mark(condition::equal_sizes, std::ranges::adjacent_find(sizes) != sizes.end());
  if (run.has(mistake::equal_sizes_merged)) sizes.erase(std::unique(sizes.begin(), sizes.end()), sizes.end());
  if (count > 0) run.event(text::sorted, sizes);
  run.end(phase::sort);
  sizes.insert(sizes.begin(), count);
  return on_lines(sizes);
}

Text disputed(const Input& in) { return in.map.count(house) == 0 ? say(text::no_house) : Text(); }

Input scattered(Draw& draw, std::string_view cells, int added) {
  const int side = draw.extent(5, 7, 25);
  Input in{draw.letters(side, side, cells)};
  for (const Cell at : draw.cells(in.map.cells(), added)) in.map[at] = house;
  return in;
}

Input any_map(Draw& draw) { return scattered(draw, draw.pick({"001", "01", "01", "00111"}), 1); }
Input lone(Draw& draw) { return scattered(draw, "0", draw.between(1, 4)); }

Input patterns(Draw& draw) {
  const int side = draw.extent(5, 7, 25);
  if (draw.seed() % 3 == 0) return {floods::chequered({side, side}, house, '0')};
  Input in{Grid<char>(side, side, draw.seed() % 3 == 1 ? house : '0')};
  for (const Cell at : corridor(in.map.cells())) in.map[at] = house;
  return in;
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(
      contents, {.format = format,
                 .oracle = oracle,
                 .families = {{family::random, any_map}, {family::lone, lone}, {family::patterns, patterns}},
                 .disputed = disputed});
}

}  // namespace banrye::problems::housing_blocks
