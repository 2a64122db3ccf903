// 16236: the judge's tests, and the ways to make an input smaller.
#include "baby-shark/spec.hpp"

namespace banrye::problems::baby_shark {
namespace {

constexpr int longest_side = side_limit.max;

int side_for(Random& random, Size size, int least, int most) {
  if (size == Size::small) return random.between(least, most);
  return size == Size::max ? longest_side : random.between(10, longest_side);
}

// Each cell is drawn from `sizes`.
FishPond stocked(Random& random, int side, const std::vector<std::uint8_t>& sizes) {
  FishPond pond{side, side, {}, {}};
  for (int cell = 0; cell < side * side; ++cell) pond.fish.push_back(random.pick(sizes));
  pond.shark.row = random.between(0, side - 1);
  pond.shark.column = random.between(0, side - 1);
  return pond;
}

Family<FishPond> mixture(std::string_view name, Text shape, Plan plan, int least_side, int most_side,
                         const std::vector<std::uint8_t>& sizes) {
  return {name, std::move(shape), plan, [=](Random& random, Size size) {
            return stocked(random, side_for(random, size, least_side, most_side), sizes);
          }};
}

FishPond maze(Random& random, Size size) {
  const int side = side_for(random, size, 3, 7);
  FishPond pond = stocked(random, side, {0, 0, 2});
  for (int row = 1; row < side; row += 2) {
    const int gap = row % 4 == 1 ? side - 1 : 0;
    for (int column = 0; column < side; ++column) {
      const int cell = row * side + column;
      if (column != gap) pond.fish[cell] = random.between<std::uint8_t>(3, largest_fish);
    }
  }
  pond.shark = {0, 0};
  pond.fish[pond.fish.size() - (side % 4 == 1 || side % 4 == 2 ? 1 : side)] = 1;
  return pond;
}

// The shark's own row and column must stay.
FishPond without(const FishPond& pond, GridCell lines) {
  FishPond rest{pond.rows - 1, pond.columns - 1, {}, pond.shark};
  for (int cell = 0; cell < std::ssize(pond.fish); ++cell) {
    if (cell / pond.columns != lines.row && cell % pond.columns != lines.column)
      rest.fish.push_back(pond.fish[cell]);
  }
  if (lines.row < pond.shark.row) --rest.shark.row;
  if (lines.column < pond.shark.column) --rest.shark.column;
  return rest;
}

FishPond with_side(FishPond pond, std::int64_t side) {
  while (pond.rows > side) {
    const auto far_from = [&](int line) { return 2 * line < pond.rows ? pond.rows - 1 : 0; };
    pond = without(pond, {far_from(pond.shark.row), far_from(pond.shark.column)});
  }
  return pond;
}

}  // namespace

std::vector<Family<FishPond>> Spec::families() {
  return {
      mixture("random", messages::any_pond, {.small = 40, .large = 3, .max = 2}, 2, 6,
              {0, 0, 0, 0, 1, 1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 5, 6}),
      mixture("ties", messages::ties, {.small = 36, .large = 2, .max = 1}, 3, 7, {0, 0, 0, 0, 0, 0, 1, 1, 2}),
      mixture("walls", messages::walls, {.small = 24, .large = 2, .max = 1}, 3, 6,
              {0, 0, 0, 1, 1, 1, 2, 3, 6}),
      mixture("feast", messages::feast, {.small = 16, .large = 1, .max = 2}, 5, 9,
              {1, 1, 1, 1, 2, 2, 3, 4, 5, 6}),
      mixture("alone", messages::no_fish, {.small = 1, .max = 1}, 2, 2, {0}),
      {"maze", messages::maze, {.small = 5, .max = 1}, maze},
  };
}

std::vector<Dimension<FishPond>> Spec::dimensions() {
  return {{"N", [](const FishPond& pond) { return pond.rows; }, with_side}};
}

void Spec::smaller(const FishPond& pond, const Offer<FishPond>& offer) {
  if (pond.rows > 3 && offer(with_side(pond, pond.rows / 2))) return;
  for (int cell = 0; cell < std::ssize(pond.fish); ++cell) {
    const GridCell lines{cell / pond.columns, cell % pond.columns};
    if (lines.row != pond.shark.row && lines.column != pond.shark.column && offer(without(pond, lines)))
      return;
  }
  for (int cell = 0; cell < std::ssize(pond.fish); ++cell) {
    if (pond.fish[cell] == 0) continue;
    FishPond moved = pond;
    moved.shark = {cell / pond.columns, cell % pond.columns};
    if (offer(moved)) return;
  }
}

}  // namespace banrye::problems::baby_shark
