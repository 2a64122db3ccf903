#include "adult-shark/adult_shark.hpp"

namespace banrye::problems::adult_shark {
namespace {

constexpr int every_cell = largest_side * largest_side;
// A run that a person could still follow.
constexpr int short_run = 60;

std::vector<Cell> cells_where(int side, const std::function<bool(Cell)>& keep) {
  std::vector<Cell> cells;
  for (const Cell at : Area{side, side}) {
    if (keep(at)) cells.push_back(at);
  }
  return cells;
}

int colour_of(Cell cell) { return (cell.row + cell.column) % 2; }

std::vector<Cell> cells_of_colour(int side, int colour) {
  return cells_where(side, [&](Cell cell) { return colour_of(cell) == colour; });
}

Shark random_shark(Random& draw, Cell cell) {
  Shark shark{cell, draw.between(0, 3), {plain_order, plain_order, plain_order, plain_order}};
  for (Order& order : shark.orders) draw.shuffle(order);
  return shark;
}

// Sharks on `count` of the cells, or on all of them if there are fewer.
Input populated(Random& draw, int side, int scent_seconds, std::vector<Cell> cells, int count) {
  draw.shuffle(cells);
  cells.resize(std::min<std::size_t>(cells.size(), count));
  Input board{side, scent_seconds};
  for (const Cell cell : cells) board.sharks.push_back(random_shark(draw, cell));
  return board;
}

// Sharks of different checkerboard colours never meet, and those of one colour all have empty neighbours.
Input on_one_colour(Random& draw, int side, int count, int scent_seconds) {
  const int colour = draw.between(0, 1);
  return populated(draw, side, scent_seconds, cells_of_colour(side, colour), count);
}

// Moves `wanted` to that rank in the shark's order for the heading.
void rank_direction(Shark& shark, int heading, int wanted, int rank) {
  Order& order = shark.orders[heading];
  std::iter_swap(order.begin() + rank, std::ranges::find(order, wanted));
}

// One of the board's eight rotations and reflections, all of which have the same answer.
Input turned(Random& draw, Input board) {
  for (int reflections = draw.between(0, 7); reflections > 0; --reflections) {
    const bool is_diagonal = reflections % 2 == 0;
    const Order image = is_diagonal ? Order{left, right, up, down} : Order{down, up, left, right};
    for (Shark& shark : board.sharks) {
      const Shark old = shark;
      shark.cell = is_diagonal ? Cell{old.cell.column, old.cell.row}
                               : Cell{board.side - 1 - old.cell.row, old.cell.column};
      shark.heading = image[old.heading];
      for (const Cell at : Area{4, 4})
        shark.orders[image[at.row]][at.column] = image[old.orders[at.row][at.column]];
    }
  }
  return board;
}

// A wrong program often prints -1 too, so an answer of -1 proves little. This draws until a run ends within
// the seconds given, and settles for the last draw if none does.
Input ending_between(int first_second, int last_second, const std::function<Input()>& make) {
  constexpr int most_draws = 400;
  const auto ends = [&](const Input& board) {
    return seconds_until_alone(for_library(board), last_second).value_or(0) >= first_second;
  };
  return until(ends, most_draws, make);
}

int side_for(Draw& draw, int least_small, int most_small) {
  if (draw.is_max()) return largest_side;
  return draw.is_small() ? draw.between(least_small, most_small) : draw.edgy(8, largest_side);
}

// A board of one colour whose run lasts at least `least_seconds`, and ends.
Input eventful(Draw& draw, int side, int scent_seconds, int least_seconds, bool is_brief) {
  const int count = is_brief ? draw.pick({2, 2, 2, 3, 3, 4, 6}) : draw.between(2, 2 * side);
  return ending_between(least_seconds, is_brief ? short_run : official_horizon,
                        [&] { return on_one_colour(draw, side, count, scent_seconds); });
}

Input any_board(Draw& draw) {
  if (draw.is_max()) return on_one_colour(draw, largest_side, every_cell, longest_scent);
  const int side = side_for(draw, 3, 5);
  const int scent_seconds = draw.between(2, draw.is_small() ? 6 : 30);
  const int least_seconds = draw.pick({2, 3, 5, 8});
  return eventful(draw, side, scent_seconds, least_seconds, draw.is_small());
}

Input smallest_board(Draw& draw) {
  const int scent_seconds = std::array{longest_scent, 1, 2}[draw.seed() % 3];
  if (draw.seed() % 6 < 3) return on_one_colour(draw, 2, 2, scent_seconds);
  return ending_between(1, short_run, [&] { return on_one_colour(draw, 2, 2, scent_seconds); });
}

Input brief_scent(Draw& draw) {
  const int side = side_for(draw, 3, 5);
  const int least_seconds = draw.pick({2, 3, 5});
  return eventful(draw, side, draw.seed() % 3 == 0 ? 2 : 1, least_seconds, draw.is_small());
}

// The run outlasts the first scents, by when the sharks have long run out of room.
Input cramped(Draw& draw) {
  const int side = side_for(draw, 3, 4);
  const int scent_seconds = draw.is_small() ? draw.between(4, 12) : draw.between(30, 80);
  return eventful(draw, side, scent_seconds, scent_seconds + 2, draw.is_small());
}

Input around_one_cell(Draw& draw, int side, int meeting, int others) {
  const Cell centre{draw.between(1, side - 2), draw.between(1, side - 2)};
  const auto far = cells_where(
      side, [&](Cell cell) { return colour_of(cell) != colour_of(centre) && manhattan(cell, centre) > 1; });
  const int scent_seconds = draw.between(1, 5);
  Input board = populated(draw, side, scent_seconds, far, others);
  auto directions = plain_order;
  draw.shuffle(directions);
  for (int index = 0; index < meeting; ++index) {
    Shark shark = random_shark(draw, centre - steps[directions[index]]);
    rank_direction(shark, shark.heading, directions[index], 0);
    board.sharks.push_back(shark);
  }
  draw.shuffle(board.sharks);
  return board;
}

Input meeting(Draw& draw) {
  const int others = draw.pick({0, 1, 1, 2});
  const int side = others == 0 ? side_for(draw, 3, 3) : side_for(draw, 4, 5);
  return ending_between(others == 0 ? 1 : 3, short_run,
                        [&] { return around_one_cell(draw, side, draw.seed() % 2 == 0 ? 4 : 3, others); });
}

// Past the range of a byte, signed or not, and up to the limit.
Input lasting_scent(Draw& draw) {
  const int side = draw.is_small() ? draw.between(3, 4) : 6;
  if (draw.seed() % 4 == 0) return eventful(draw, side + 1, longest_scent, 5, true);
  const int least = std::array{128, 256, 900}[draw.seed() % 4 - 1];
  const int scent_seconds = draw.between(least, least + 60);
  return ending_between(scent_seconds, official_horizon,
                        [&] { return on_one_colour(draw, side, 2, scent_seconds); });
}

// Two sharks on the smallest board that allows a long run. They wall each other off until a scent fades.
Input late_meeting(std::uint64_t seed) {
  Random draw(seed);
  const int scent_seconds = draw.between(longest_scent - 20, longest_scent);
  return on_one_colour(draw, 3, 2, scent_seconds);
}

// Seeds of late_meeting whose runs end in seconds 1000, 1001 and 999, found by trying them in turn.
constexpr std::array<std::array<std::uint64_t, 6>, 3> late_seeds{
    {{27, 97, 547, 556, 581, 593}, {116, 184, 233, 272, 620, 709}, {21, 505, 711, 735, 1447, 1456}}};

Input last_second(Draw& draw) {
  const auto& seeds = late_seeds[(draw.seed() - 1) % late_seeds.size()];
  const std::uint64_t seed = seeds[draw.between<std::size_t>(0, seeds.size() - 1)];
  Input board = turned(draw, late_meeting(seed));
  // Which of two sharks is the stronger does not change when they meet.
  draw.shuffle(board.sharks);
  return board;
}

Input both_colours(Draw& draw) {
  const int side = side_for(draw, 2, 4);
  const int scent_seconds = draw.pick({1, 2, 3, 7, longest_scent});
  // Each even row is next to a row that stays empty.
  const auto cells = cells_where(side, [](Cell cell) { return cell.row % 2 == 0; });
  const int count = draw.between(2, side + 1);
  const auto differ = [](const Input& in) {
    return colour_of(in.sharks[0].cell) != colour_of(in.sharks[1].cell);
  };
  return turned(draw,
                until(differ, INT_MAX, [&] { return populated(draw, side, scent_seconds, cells, count); }));
}

// A bit for each empty cell. Every other cell touches one of these 92, and no smaller set does that on a
// 20 x 20 board, so its 308 sharks are the most that an input can have.
constexpr std::array<std::uint32_t, largest_side> fewest_empty_cells{
    0x2294A, 0x88420, 0x21085, 0x84210, 0x10842, 0x42108, 0x88421, 0x21084, 0x84211, 0x10842,
    0x42108, 0x88421, 0x21084, 0x84211, 0x10842, 0x42108, 0x08421, 0xA1084, 0x04211, 0x52944};

// Empty cells a knight's move apart serve all the cells but some on the edge, which stay empty too.
std::vector<Cell> packed_cells(Draw& draw, int side) {
  if (side == largest_side)
    return cells_where(side,
                       [](Cell cell) { return (fewest_empty_cells[cell.row] >> cell.column & 1) == 0; });
  const int shift = draw.between(0, 4);
  const auto empty = [&](Cell cell) {
    return Area{side, side}.contains(cell) && (cell.row + 2 * cell.column) % 5 == shift;
  };
  return cells_where(side, [&](Cell cell) {
    return std::ranges::any_of(sides, [&](Cell step) { return empty(cell + step); });
  });
}

Input crowded(Draw& draw) {
  const int side = side_for(draw, 3, 5);
  const auto cells = packed_cells(draw, side);
  return turned(draw, populated(draw, side, draw.seed() % 2 == 0 ? 1 : longest_scent, cells, every_cell));
}

Input full_colour(Draw& draw) {
  const int side = side_for(draw, 3, 5);
  return ending_between(2, draw.is_small() ? short_run : official_horizon, [&] {
    const int scent_seconds = draw.between(side / 2, 2 * side);
    return on_one_colour(draw, side, every_cell, scent_seconds);
  });
}

// Each shark shuttles within a pair of cells, and finds its way back last. No more can stay on a board, and
// as they are on one colour, only playing every second shows that they never meet.
Input gridlock(Draw& draw) {
  const int side = side_for(draw, 2, 4) / 2 * 2;
  Input board = populated(draw, side, longest_scent, cells_of_colour(side, 0), every_cell);
  for (Shark& shark : board.sharks) {
    shark.heading = up;
    rank_direction(shark, up, shark.cell.column % 2 == 0 ? right : left, 0);
    rank_direction(shark, left, right, 3);
    rank_direction(shark, right, left, 3);
  }
  return board;
}

}  // namespace

std::vector<Family<Input>> families() {
  return {{family::random, any_board},        {family::smallest, smallest_board},
          {family::brief_scent, brief_scent}, {family::boxed_in, cramped},
          {family::meeting, meeting},         {family::lasting_scent, lasting_scent},
          {family::last_second, last_second}, {family::both_colours, both_colours},
          {family::crowded, crowded},         {family::full_colour, full_colour},
          {family::heaviest, gridlock}};
}

}  // namespace banrye::problems::adult_shark
