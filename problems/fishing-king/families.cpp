#include "fishing-king/oracle.hpp"

namespace banrye::problems::fishing_king {
namespace {

constexpr int longest_side = 100;
constexpr int top_speed = 1000;
constexpr int largest_size = 10'000;

Input empty_tank(Draw& draw) {
  if (draw.is_max()) return {{longest_side, longest_side}};
  if (draw.is_small()) return {{draw.between(2, 5), draw.between(2, 6)}};
  return {{draw.between(10, 30), draw.between(10, 30)}};
}

int cells_in(const Input& in) { return in.tank.rows * in.tank.columns; }
Cell any_heading(Draw& draw) { return directions[draw.between(0, 3)]; }

// Adds sharks in free cells until there are `count`, with speeds up to a little over a round trip. Then it
// gives all different sizes, and shuffles them. A few sharks get powers of two, so that no two catches have
// the same total, or else sizes at an end of the range.
Input stocked(Draw& draw, Input in, int count) {
  Grid<char> is_taken(in.tank);
  for (const Shark& shark : in.sharks) is_taken[shark.cell] = 1;
  for (const Cell at :
       draw.some_of(is_taken.find_all(0), std::max(0, count - static_cast<int>(in.sharks.size())))) {
    const Cell heading = any_heading(draw);
    in.sharks.push_back({at, heading, draw.between(0, round_trip(in.tank, heading) + 3)});
  }
  count = static_cast<int>(in.sharks.size());
  const bool powers = count <= 13 && !draw.one_in(4);
  const int gap = draw.one_in(2) ? 1 : largest_size / std::max(count, 1);
  const bool from_top = !draw.one_in(3);
  draw.shuffle(in.sharks);
  for (int rank = 0; rank < count; ++rank)
    in.sharks[rank].size = powers ? 1 << rank : from_top ? largest_size - rank * gap : 1 + rank * gap;
  draw.shuffle(in.sharks);
  return in;
}

Input any_stock(Draw& draw) {
  const Input in = empty_tank(draw);
  const int most = draw.is_small() ? std::min(cells_in(in), 12) : cells_in(in);
  return stocked(draw, in, draw.is_max() ? most : draw.between(2, most));
}

Input any_tank(Draw& draw) {
  Input in = any_stock(draw);
  for (Shark& shark : in.sharks) shark.speed = draw.is_small() ? shark.speed : draw.between(0, top_speed);
  return in;
}

Input no_sharks(Draw& draw) { return draw.is_small() && draw.seed() == 1 ? Input{{2, 2}} : empty_tank(draw); }

// A shark that stops in that cell after that many seconds: it is the shark that swims back from there.
Shark bound_for(Draw& draw, Area tank, Cell target, int seconds) {
  Shark shark{target, any_heading(draw)};
  shark.speed = draw.between(1, round_trip(tank, shark.heading) + 1);
  bounce_along(tank, shark, shark.speed * seconds);
  return {shark.cell, -shark.heading, shark.speed};
}

Input lone_shark(Draw& draw) {
  Input in = empty_tank(draw);
  const Cell hook{draw.edgy(0, in.tank.rows - 1), draw.edgy(1, in.tank.columns - 1)};
  in.sharks.push_back(bound_for(draw, in.tank, hook, hook.column));
  return stocked(draw, in, 1);
}

Input at_walls(Draw& draw) {
  Input in = any_stock(draw);
  for (Shark& shark : in.sharks) {
    for (const Cell heading : directions) {
      if (!in.tank.contains(shark.cell + heading) && !draw.one_in(4))
        shark.heading = draw.one_in(3) ? -heading : heading;
    }
    const int crossing = line_length(in.tank, shark.heading) - 1;
    shark.speed =
        draw.pick({0, 1, crossing, crossing, crossing + 1, 2 * crossing - 1, 2 * crossing, 3 * crossing});
  }
  return in;
}

// Up to four sharks meet early, far enough to the right that the survivor's next moves decide the catch.
Input meeting(Draw& draw, bool with_resting) {
  Input in = empty_tank(draw);
  in.tank.columns = std::max(in.tank.columns, 4);
  const int seconds = draw.pick({1, 1, 2});
  const Cell target{draw.between(0, in.tank.rows - 1), draw.between(seconds, in.tank.columns - 1)};
  const Cell heading = any_heading(draw);
  if (with_resting) in.sharks.push_back({target, heading, draw.one_in(4) ? round_trip(in.tank, heading) : 0});
  const int count = draw.between(2, 4);
  for (int tries = 0; tries < 20 && std::ssize(in.sharks) < count; ++tries) {
    const Shark shark = bound_for(draw, in.tank, target, seconds);
    if (std::ranges::count(in.sharks, shark.cell, &Shark::cell) == 0) in.sharks.push_back(shark);
  }
  return stocked(draw, in, draw.is_small() ? count + draw.between(0, 2) : cells_in(in) / 2);
}

Input collision(Draw& draw) { return meeting(draw, false); }

// A winner's heading seldom decides the answer: it must have just turned, arrive second, and then be caught
// or missed for it. So this draws until that happens, for each of the two usual orders of arrival.
Input rebound(Draw& draw) {
  const Mistake* slip =
      draw.listed({&mistake::listed_winner_keeps_old_heading, &mistake::winner_keeps_old_heading});
  return until(shows(slip, oracle), draw.is_small() ? 300 : 1, [&] { return collision(draw); });
}

Input resting(Draw& draw) {
  Input in = meeting(draw, true);
  for (Shark& shark : in.sharks) shark.speed *= draw.is_small() ? 1 : draw.pick({0, 1, 1});
  return in;
}

Input fast(Draw& draw) {
  Input in = any_stock(draw);
  for (Shark& shark : in.sharks) shark.speed = draw.edgy(128, top_speed);
  return in;
}

Input thin(Draw& draw) {
  const int length = draw.is_small() ? draw.between(7, 12) : longest_side;
  return stocked(draw, {draw.listed<Area>({{3, length}, {length, 2}, {2, length}, {length, 3}})},
                 draw.is_small() ? length : 3 * length);
}

// Slow sharks eat each other slowly, so the far rows and columns are still busy when the angler gets there.
Input full(Draw& draw) {
  Input in = stocked(draw, no_sharks(draw), largest_size);
  for (Shark& shark : in.sharks) shark.speed = draw.between(0, 3);
  return in;
}

// A few hundred sharks in the largest tank: catches come from every depth, the last row included.
Input sparse(Draw& draw) {
  Input in = draw.is_small() ? empty_tank(draw) : Input{{longest_side, longest_side}};
  const Cell corner{in.tank.rows - 1, in.tank.columns - 1};
  in.sharks.push_back(bound_for(draw, in.tank, corner, corner.column));
  return stocked(draw, in, draw.is_small() ? 2 : draw.listed({60, 400}));
}

// Whole crossings leave a line as it was, or mirror it, so nobody is eaten. Odd seeds take an even number of
// them, the worst case for single steps. Even seeds take an odd number, which is slow even once reduced; the
// judge leaves those out, as they would fail the textbook method in slower languages.
Input no_meals(Draw& draw) {
  Input in = stocked(draw, empty_tank(draw), largest_size);
  const int trip = round_trip(in.tank, east);
  for (Shark& shark : in.sharks) {
    shark.heading = draw.pick({west, east});
    shark.speed = top_speed / trip * trip - draw.listed({0, trip / 2});
  }
  return in;
}

}  // namespace

std::vector<Family<Input>> families() {
  return {{family::random, any_tank}, {family::empty, no_sharks},     {family::lone, lone_shark},
          {family::walls, at_walls},  {family::collision, collision}, {family::rebound, rebound},
          {family::resting, resting}, {family::fast, fast},           {family::thin, thin},
          {family::sparse, sparse},   {family::full, full},           {family::heaviest, no_meals}};
}

}  // namespace banrye::problems::fishing_king
