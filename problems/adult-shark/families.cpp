#include "adult-shark/boards.hpp"

namespace banrye::problems::adult_shark {
namespace {

constexpr int largest_side = side_limit.max;
constexpr int longest_scent = scent_limit.max;
constexpr int every_cell = sharks_limit.max;
// A run that a person could still follow.
constexpr int short_run = 60;

int side_for(Random& random, Size size, int least_small, int most_small) {
  if (size == Size::max) return largest_side;
  return size == Size::small ? random.between(least_small, most_small) : random.edgy(8, largest_side);
}

// A board of one colour whose run lasts at least `least_seconds`, and ends.
ScentBoard eventful(Random& random, Size size, int side, int scent_seconds, int least_seconds) {
  const int count = size == Size::small ? random.pick({2, 2, 2, 3, 3, 4, 6}) : random.between(2, 2 * side);
  return ending_between(least_seconds, size == Size::small ? short_run : official_horizon,
                        [&] { return on_one_colour(random, side, count, scent_seconds); });
}

ScentBoard any_board(Random& random, Size size) {
  if (size == Size::max) return on_one_colour(random, largest_side, every_cell, longest_scent);
  const int side = side_for(random, size, 3, 5);
  const int scent_seconds = random.between(2, size == Size::small ? 6 : 30);
  const int least_seconds = random.pick({2, 3, 5, 8});
  return eventful(random, size, side, scent_seconds, least_seconds);
}

ScentBoard smallest_board(Random& random, Size) {
  const int scent_seconds = std::array{longest_scent, 1, 2}[random.seed() % 3];
  if (random.seed() % 6 < 3) return on_one_colour(random, 2, 2, scent_seconds);
  return ending_between(1, short_run, [&] { return on_one_colour(random, 2, 2, scent_seconds); });
}

ScentBoard brief_scent(Random& random, Size size) {
  const int side = side_for(random, size, 3, 5);
  const int least_seconds = random.pick({2, 3, 5});
  return eventful(random, size, side, random.seed() % 3 == 0 ? 2 : 1, least_seconds);
}

// The run outlasts the first scents, by when the sharks have long run out of room.
ScentBoard cramped(Random& random, Size size) {
  const int side = side_for(random, size, 3, 4);
  const int scent_seconds = size == Size::small ? random.between(4, 12) : random.between(30, 80);
  return eventful(random, size, side, scent_seconds, scent_seconds + 2);
}

ScentBoard around_one_cell(Random& random, int side, int meeting, int others) {
  const GridCell centre{random.between(1, side - 2), random.between(1, side - 2)};
  const auto far = cells_where(side, [&](GridCell cell) {
    return colour_of(cell) != colour_of(centre) &&
           std::abs(cell.row - centre.row) + std::abs(cell.column - centre.column) > 1;
  });
  const int scent_seconds = random.between(1, 5);
  ScentBoard board = populated(random, side, scent_seconds, far, others);
  auto directions = headings::all;
  random.shuffle(directions);
  for (int index = 0; index < meeting; ++index) {
    ScentShark shark = random_shark(random, headings::stepped(centre, headings::opposite(directions[index])));
    rank_direction(shark, shark.heading, directions[index], 0);
    board.sharks.push_back(shark);
  }
  random.shuffle(board.sharks);
  return board;
}

ScentBoard meeting(Random& random, Size size) {
  const int others = random.pick({0, 1, 1, 2});
  const int side = others == 0 ? side_for(random, size, 3, 3) : side_for(random, size, 4, 5);
  return ending_between(others == 0 ? 1 : 3, short_run, [&] {
    return around_one_cell(random, side, random.seed() % 2 == 0 ? 4 : 3, others);
  });
}

// Past the range of a byte, signed or not, and up to the limit.
ScentBoard lasting_scent(Random& random, Size size) {
  const int side = size == Size::small ? random.between(3, 4) : 6;
  if (random.seed() % 4 == 0) return eventful(random, Size::small, side + 1, longest_scent, 5);
  const int least = std::array{128, 256, 900}[random.seed() % 4 - 1];
  const int scent_seconds = random.between(least, least + 60);
  return ending_between(scent_seconds, official_horizon,
                        [&] { return on_one_colour(random, side, 2, scent_seconds); });
}

// Two sharks on the smallest board that allows a long run. They wall each other off until a scent fades.
ScentBoard late_meeting(std::uint64_t seed) {
  Random random(seed);
  const int scent_seconds = random.between(longest_scent - 20, longest_scent);
  return on_one_colour(random, 3, 2, scent_seconds);
}

// Seeds of late_meeting whose runs end in seconds 1000, 1001 and 999, found by trying them in turn.
constexpr std::array<std::array<std::uint64_t, 6>, 3> late_seeds{
    {{27, 97, 547, 556, 581, 593}, {116, 184, 233, 272, 620, 709}, {21, 505, 711, 735, 1447, 1456}}};

ScentBoard last_second(Random& random, Size) {
  const auto& seeds = late_seeds[(random.seed() - 1) % late_seeds.size()];
  const std::uint64_t seed = seeds[random.between<std::size_t>(0, seeds.size() - 1)];
  ScentBoard board = turned(random, late_meeting(seed));
  // Which of two sharks is the stronger does not change when they meet.
  random.shuffle(board.sharks);
  return board;
}

ScentBoard both_colours(Random& random, Size size) {
  const int side = side_for(random, size, 2, 4);
  const int scent_seconds = random.pick({1, 2, 3, 7, longest_scent});
  // Each even row is next to a row that stays empty.
  const auto cells = cells_where(side, [](GridCell cell) { return cell.row % 2 == 0; });
  const int count = random.between(2, side + 1);
  ScentBoard board;
  do {
    board = populated(random, side, scent_seconds, cells, count);
  } while (colour_of(board.sharks[0].cell) == colour_of(board.sharks[1].cell));
  return turned(random, board);
}

// A bit for each empty cell. Every other cell touches one of these 92, and no smaller set does that on a
// 20 x 20 board, so its 308 sharks are the most that an input can have.
constexpr std::array<std::uint32_t, largest_side> fewest_empty_cells{
    0x2294A, 0x88420, 0x21085, 0x84210, 0x10842, 0x42108, 0x88421, 0x21084, 0x84211, 0x10842,
    0x42108, 0x88421, 0x21084, 0x84211, 0x10842, 0x42108, 0x08421, 0xA1084, 0x04211, 0x52944};

// Empty cells a knight's move apart serve all the cells but some on the edge, which stay empty too.
std::vector<GridCell> packed_cells(Random& random, int side) {
  if (side == largest_side)
    return cells_where(side,
                       [](GridCell cell) { return (fewest_empty_cells[cell.row] >> cell.column & 1) == 0; });
  const int shift = random.between(0, 4);
  const auto empty = [&](GridCell cell) {
    return on_grid(cell, side, side) && (cell.row + 2 * cell.column) % 5 == shift;
  };
  return cells_where(side, [&](GridCell cell) {
    return std::any_of(headings::all.begin(), headings::all.end(),
                       [&](Heading heading) { return empty(headings::stepped(cell, heading)); });
  });
}

ScentBoard crowded(Random& random, Size size) {
  const int side = side_for(random, size, 3, 5);
  const auto cells = packed_cells(random, side);
  return turned(random,
                populated(random, side, random.seed() % 2 == 0 ? 1 : longest_scent, cells, every_cell));
}

ScentBoard full_colour(Random& random, Size size) {
  const int side = side_for(random, size, 3, 5);
  return ending_between(2, size == Size::small ? short_run : official_horizon, [&] {
    const int scent_seconds = random.between(side / 2, 2 * side);
    return on_one_colour(random, side, every_cell, scent_seconds);
  });
}

// Each shark shuttles within a pair of cells, and finds its way back last. No more can stay on a board, and
// as they are on one colour, only playing every second shows that they never meet.
ScentBoard gridlock(Random& random, Size size) {
  const int side = side_for(random, size, 2, 4) / 2 * 2;
  ScentBoard board = populated(random, side, longest_scent, cells_of_colour(side, 0), every_cell);
  for (ScentShark& shark : board.sharks) {
    shark.heading = Heading::up;
    rank_direction(shark, Heading::up, shark.cell.column % 2 == 0 ? Heading::right : Heading::left, 0);
    rank_direction(shark, Heading::left, Heading::right, 3);
    rank_direction(shark, Heading::right, Heading::left, 3);
  }
  return board;
}

Family<AdultShark::Input> family(std::string_view name, const Message& shape, Plan plan,
                                 ScentBoard (*make)(Random&, Size)) {
  return {name, shape, plan,
          [make](Random& random, Size size) { return AdultShark::Input{make(random, size)}; }};
}

}  // namespace

std::vector<Family<AdultShark::Input>> AdultShark::families() {
  return {
      family("random", messages::random_boards, {.small = 38, .large = 4, .max = 1}, any_board),
      family("smallest", messages::smallest_boards, {.small = 6}, smallest_board),
      family("brief-scent", messages::brief_scents, {.small = 21, .large = 2, .max = 1}, brief_scent),
      family("boxed-in", messages::cramped_boards, {.small = 28, .large = 2}, cramped),
      family("meeting", messages::meetings, {.small = 16}, meeting),
      family("lasting-scent", messages::lasting_scents, {.small = 4, .large = 4}, lasting_scent),
      family("last-second", messages::last_seconds, {.small = 6}, last_second),
      family("both-colours", messages::any_colours, {.small = 5}, both_colours),
      family("crowded", messages::crowded_boards, {.small = 2, .max = 2}, crowded),
      family("full-colour", messages::full_colour, {.small = 8, .large = 1, .max = 2}, full_colour),
      family("heaviest", messages::gridlock, {.small = 1, .max = 1}, gridlock),
  };
}

}  // namespace banrye::problems::adult_shark
