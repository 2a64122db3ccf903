#include "fishing-king/meal_mistakes.hpp"
#include "fishing-king/swim.hpp"

namespace banrye::problems::fishing_king {
namespace {

constexpr int longest_side = rows_limit.max;
constexpr int top_speed = speed_limit.max;
constexpr int largest_size = size_limit.max;

SharkTank empty_tank(Random& random, Size size) {
  if (size == Size::max) return {longest_side, longest_side};
  if (size == Size::large) return {random.between(10, 30), random.between(10, 30)};
  return {random.between(2, 5), random.between(2, 6)};
}

int cells_in(const SharkTank& tank) { return tank.rows * tank.columns; }

// Adds sharks in free cells until there are `count`, with speeds up to a little over a round trip.
void stock(Random& random, SharkTank& tank, int count) {
  std::vector<bool> taken(cells_in(tank));
  for (const BouncingShark& shark : tank.sharks) taken[index_of(tank, shark.cell)] = true;
  for (const int cell : random.permutation(cells_in(tank))) {
    if (std::ssize(tank.sharks) >= count) break;
    if (taken[cell]) continue;
    const Heading heading = directions[random.between(0, 3)];
    const int speed = random.between(0, round_trip(tank, heading) + 3);
    tank.sharks.push_back({{cell / tank.columns, cell % tank.columns}, heading, speed});
  }
}

// Shuffles the sharks and gives them different sizes. A few sharks get powers of two, so that no two catches
// have the same total, or else sizes at an end of the range.
SharkTank sized(Random& random, SharkTank tank) {
  const int count = static_cast<int>(tank.sharks.size());
  const bool powers = count <= 13 && !random.one_in(4);
  const int gap = random.one_in(2) ? 1 : largest_size / std::max(count, 1);
  const bool from_top = !random.one_in(3);
  for (int rank = 0; rank < count; ++rank)
    tank.sharks[rank].size = powers ? 1 << rank : from_top ? largest_size - rank * gap : 1 + rank * gap;
  for (int rank = count - 1; rank > 0; --rank)
    std::swap(tank.sharks[rank].size, tank.sharks[random.between(0, rank)].size);
  random.shuffle(tank.sharks);
  return tank;
}

SharkTank stocked(Random& random, Size size) {
  SharkTank tank = empty_tank(random, size);
  const int most = size == Size::small ? std::min(cells_in(tank), 12) : cells_in(tank);
  stock(random, tank, size == Size::max ? most : random.between(2, most));
  return tank;
}

SharkTank any_tank(Random& random, Size size) {
  SharkTank tank = stocked(random, size);
  if (size != Size::small) {
    for (BouncingShark& shark : tank.sharks) shark.speed = random.between(0, top_speed);
  }
  return sized(random, std::move(tank));
}

SharkTank no_sharks(Random& random, Size size) {
  return size == Size::small && random.seed() == 1 ? SharkTank{2, 2} : empty_tank(random, size);
}

// A shark that stops in that cell after that many seconds: it is the shark that swims back from there.
BouncingShark bound_for(Random& random, const SharkTank& tank, GridCell target, int seconds) {
  const Heading heading = directions[random.between(0, 3)];
  Shark shark{{target, heading, random.between(1, round_trip(tank, heading) + 1)}, 0};
  bounce_along(tank, shark, shark.speed * seconds, 0);
  return {shark.cell, headings::opposite(shark.heading), shark.speed};
}

SharkTank lone_shark(Random& random, Size size) {
  SharkTank tank = empty_tank(random, size);
  const GridCell hook{random.edgy(0, tank.rows - 1), random.edgy(1, tank.columns - 1)};
  tank.sharks.push_back(bound_for(random, tank, hook, hook.column));
  return sized(random, std::move(tank));
}

SharkTank at_walls(Random& random, Size size) {
  SharkTank tank = stocked(random, size);
  for (BouncingShark& shark : tank.sharks) {
    for (const Heading heading : directions) {
      if (room_ahead(tank, shark.cell, heading) == 0 && !random.one_in(4))
        shark.heading = random.one_in(3) ? headings::opposite(heading) : heading;
    }
    const int crossing = line_length(tank, shark.heading) - 1;
    shark.speed =
        random.pick({0, 1, crossing, crossing, crossing + 1, 2 * crossing - 1, 2 * crossing, 3 * crossing});
  }
  return sized(random, std::move(tank));
}

// Up to four sharks meet early, far enough to the right that the survivor's next moves decide the catch.
SharkTank meeting(Random& random, Size size, bool with_resting) {
  SharkTank tank = empty_tank(random, size);
  tank.columns = std::max(tank.columns, 4);
  const int seconds = random.pick({1, 1, 2});
  const GridCell target{random.between(0, tank.rows - 1), random.between(seconds, tank.columns - 1)};
  if (with_resting) {
    const Heading heading = directions[random.between(0, 3)];
    tank.sharks.push_back({target, heading, random.one_in(4) ? round_trip(tank, heading) : 0});
  }
  const int count = random.between(2, 4);
  for (int tries = 0; tries < 20 && std::ssize(tank.sharks) < count; ++tries) {
    const BouncingShark shark = bound_for(random, tank, target, seconds);
    const auto in_its_cell = [&](const BouncingShark& other) { return other.cell == shark.cell; };
    if (std::none_of(tank.sharks.begin(), tank.sharks.end(), in_its_cell)) tank.sharks.push_back(shark);
  }
  stock(random, tank, size == Size::small ? count + random.between(0, 2) : cells_in(tank) / 2);
  return sized(random, std::move(tank));
}

SharkTank collision(Random& random, Size size) { return meeting(random, size, false); }

// A winner's heading seldom decides the answer: it must have just turned, arrive second, and then be caught
// or missed for it. So this draws until that happens, for each of the two usual orders of arrival.
SharkTank rebound(Random& random, Size size) {
  const Quirks quirks{random.seed() % 2 == 0 ? &winner_keeps_old_heading : &listed_winner_keeps_old_heading};
  Observer unheard;
  SharkTank tank = collision(random, size);
  for (int draws = 1;
       draws < 300 && FishingKing::oracle(tank, quirks, unheard) == FishingKing::solve(tank, {}); ++draws)
    tank = collision(random, size);
  return tank;
}

SharkTank resting(Random& random, Size size) {
  SharkTank tank = meeting(random, size, true);
  if (size == Size::small) return tank;
  for (BouncingShark& shark : tank.sharks) shark.speed *= random.pick({0, 1, 1});
  return tank;
}

SharkTank fast(Random& random, Size size) {
  SharkTank tank = stocked(random, size);
  for (BouncingShark& shark : tank.sharks) shark.speed = random.edgy(128, top_speed);
  return sized(random, std::move(tank));
}

SharkTank thin(Random& random, Size size) {
  const int length = size == Size::small ? random.between(7, 12) : longest_side;
  const int width = random.seed() % 4 < 2 ? 3 : 2;
  SharkTank tank = random.seed() % 2 == 0 ? SharkTank{length, width} : SharkTank{width, length};
  stock(random, tank, size == Size::small ? length : cells_in(tank));
  return sized(random, std::move(tank));
}

// Slow sharks eat each other slowly, so the far rows and columns are still busy when the angler gets there.
SharkTank full(Random& random, Size size) {
  SharkTank tank = size == Size::small && random.seed() == 1 ? SharkTank{2, 2} : empty_tank(random, size);
  stock(random, tank, cells_in(tank));
  for (BouncingShark& shark : tank.sharks) shark.speed = random.between(0, 3);
  return sized(random, std::move(tank));
}

// A few hundred sharks in the largest tank: catches come from every depth, the last row included.
SharkTank sparse(Random& random, Size size) {
  SharkTank tank = empty_tank(random, size == Size::small ? Size::small : Size::max);
  const GridCell corner{tank.rows - 1, tank.columns - 1};
  tank.sharks.push_back(bound_for(random, tank, corner, corner.column));
  stock(random, tank, size == Size::small ? 2 : random.seed() % 2 == 0 ? 400 : 60);
  return sized(random, std::move(tank));
}

// Whole crossings leave a line as it was, or mirror it, so nobody is eaten. Odd seeds take an even number of
// them, the worst case for single steps. Even seeds take an odd number, which is slow even once reduced; the
// judge leaves those out, as they would fail the textbook method in slower languages.
SharkTank no_meals(Random& random, Size size) {
  SharkTank tank = empty_tank(random, size);
  stock(random, tank, cells_in(tank));
  const int trip = round_trip(tank, Heading::right);
  for (BouncingShark& shark : tank.sharks) {
    shark.heading = random.pick({Heading::left, Heading::right});
    shark.speed = top_speed / trip * trip - (random.seed() % 2 == 0 ? trip / 2 : 0);
  }
  return sized(random, std::move(tank));
}

}  // namespace

std::vector<Family<SharkTank>> FishingKing::families() {
  return {
      {"random", messages::random_tanks, {.small = 30, .large = 4, .max = 1}, any_tank},
      {"empty", messages::empty_tanks, {.small = 2, .max = 1}, no_sharks},
      {"lone", messages::lone_sharks, {.small = 14}, lone_shark},
      {"walls", messages::wall_starts, {.small = 14, .large = 1}, at_walls},
      {"collision", messages::collisions, {.small = 18}, collision},
      {"rebound", messages::rebounds, {.small = 10}, rebound},
      {"resting", messages::resting_sharks, {.small = 18, .large = 2}, resting},
      {"fast", messages::fast_sharks, {.small = 10, .large = 1}, fast},
      {"thin", messages::thin_tanks, {.small = 6, .large = 4}, thin},
      {"sparse", messages::sparse_tanks, {.small = 2, .large = 3}, sparse},
      {"full", messages::full_tanks, {.small = 8, .max = 1}, full},
      {"heaviest", messages::no_meals, {.small = 2, .max = 1}, no_meals},
  };
}

}  // namespace banrye::problems::fishing_king
