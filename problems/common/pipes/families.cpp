// The pipe problems' tests, and the ways to make a failing floor simpler.
#include "common/pipes/messages.hpp"
#include "common/pipes/pipes.hpp"

namespace banrye::problems::pipes {
namespace {

constexpr int most_small_size = 8;

PipeGrid open_floor(int size) { return {size, size, std::vector<std::uint8_t>(size * size)}; }

int drawn_size(Random& random, Size size, const Variant& variant) {
  if (size == Size::small) return random.pick({3, 4, 4, 5, 5, 5, 6, 6, 7, most_small_size});
  return size == Size::max ? variant.most_size : random.edgy(most_small_size + 1, variant.most_size);
}

// A wall here cuts routes off early. One near the goal would leave a path-by-path search millions of dead
// ends, which only the family with the goal walled is meant to do.
int early_cell(Random& random, int size) {
  const int row = random.between(0, size / 2);
  return row * size + random.between(starting_cells, size - 1 - row);
}

PipeGrid made_valid(PipeGrid grid, Random& random, const Variant& variant) {
  while (!variant.allows(grid)) grid.walls[early_cell(random, grid.rows)] = 1;
  return grid;
}

PipeGrid scattered(Random& random, int size, int percent) {
  PipeGrid grid = open_floor(size);
  for (int cell = starting_cells; cell < size * size; ++cell)
    grid.walls[cell] = random.percent(percent) ? 1 : 0;
  return grid;
}

// Few walls, and mostly a floor that still has routes: an answer of 0 hides nearly every mistake.
PipeGrid lightly_walled(Random& random, int size) {
  const int percent = size > most_small_size ? random.between(1, 8) : random.between(5, 20);
  PipeGrid grid = scattered(random, size, percent);
  for (int tries = 0; tries < 4 && count_pipe_routes(grid) == 0U; ++tries)
    grid = scattered(random, size, percent);
  return grid;
}

// Each cell of each small floor in turn.
PipeGrid one_wall(std::uint64_t index) {
  for (int size = least_size;; size = size == most_small_size ? least_size : size + 1) {
    const std::uint64_t places = size * size - starting_cells;
    if (index < places) {
      PipeGrid grid = open_floor(size);
      grid.walls[starting_cells + index] = 1;
      return grid;
    }
    index -= places;
  }
}

// Clears the cells that one route needs. Steady routes run along the floor's edges.
PipeGrid corridor(Random& random, int size) {
  PipeGrid grid = scattered(random, size, random.pick({30, 60, 100}));
  const int steadiness = random.pick({30, 70, 100});
  PipeMove move = PipeMove::right;
  for (int row = 0, column = 1; row < size - 1 || column < size - 1;) {
    if (row == size - 1 || column == size - 1) {
      move = row == size - 1 ? PipeMove::right : PipeMove::down;
    } else if (move == PipeMove::diagonal) {
      move = random.pick({PipeMove::right, PipeMove::diagonal, PipeMove::down});
    } else if (!random.percent(steadiness)) {
      move = PipeMove::diagonal;
    }
    // A straight pipe cannot turn once it touches the far side.
    if (row < size - 1 && column < size - 1 && (row == size - 2 || column == size - 2))
      move = PipeMove::diagonal;
    if (move != PipeMove::down) grid.walls[row * size + column + 1] = 0;
    if (move != PipeMove::right) grid.walls[++row * size + column] = 0;
    if (move != PipeMove::down) grid.walls[row * size + ++column] = 0;
  }
  return grid;
}

// Adds and removes walls for as long as that brings the answer closer to its bound from below.
PipeGrid many_routes(Random& random, int size, const Variant& variant) {
  PipeGrid grid = open_floor(size);
  grid.walls[early_cell(random, size)] = 1;
  grid = made_valid(std::move(grid), random, variant);
  for (int tries = 0; variant.most_routes && tries < 1500; ++tries) {
    PipeGrid changed = grid;
    for (int flips = random.between(1, 2); flips > 0; --flips) changed.walls[early_cell(random, size)] ^= 1;
    if (variant.allows(changed) && count_pipe_routes(changed) > count_pipe_routes(grid))
      grid = std::move(changed);
  }
  return grid;
}

// Keeps the top left corner, less one row and one column.
PipeGrid cut(const PipeGrid& grid, int size, int lost_row, int lost_column) {
  PipeGrid kept = open_floor(size);
  for (int cell = starting_cells; cell < size * size; ++cell) {
    const int row = cell / size + (cell / size >= lost_row ? 1 : 0);
    const int column = cell % size + (cell % size >= lost_column ? 1 : 0);
    kept.walls[cell] = grid.walls[row * grid.columns + column];
  }
  return kept;
}

}  // namespace

std::vector<Family<PipeGrid>> Pipes::families() const {
  const auto valid = [limits = variant](auto make) {
    return [=](Random& random, Size size) {
      return made_valid(make(random, drawn_size(random, size, limits)), random, limits);
    };
  };
  const auto open = [limits = variant](Random& random, Size size) {
    const int index = static_cast<int>((random.seed() - 1) % (most_small_size - least_size + 1));
    const int side = size == Size::small ? least_size + index : limits.most_size - index;
    return made_valid(open_floor(side), random, limits);
  };
  const auto goal_walled = [](Random&, int size) {
    PipeGrid grid = open_floor(size);
    grid.walls.back() = 1;
    return grid;
  };
  return {
      {"random", messages::scattered, {.small = 40, .large = 6, .max = 2}, valid(lightly_walled)},
      {"open", messages::open, {.small = 6, .large = 4}, open},
      {"one-wall",
       messages::one_wall,
       {.small = 21},
       [](Random& random, Size) { return one_wall((random.seed() - 1) % 100'000); }},
      {"corridor", messages::corridor, {.small = 14, .large = 3, .max = 3}, valid(corridor)},
      {"many-routes", messages::many_routes, {.max = 2}, valid([limits = variant](Random& random, int size) {
         return many_routes(random, size, limits);
       })},
      {"goal-walled", messages::goal_walled, {.small = 2, .max = 1}, valid(goal_walled)},
  };
}

std::vector<Dimension<PipeGrid>> Pipes::dimensions() {
  return {{"N", [](const PipeGrid& grid) { return grid.rows; },
           [](const PipeGrid& grid, std::int64_t extent) {
             const int size = static_cast<int>(std::min<std::int64_t>(extent, grid.rows));
             PipeGrid kept = cut(grid, size, size, size);
             kept.walls.back() = grid.walls.back();
             return kept;
           }}};
}

void Pipes::smaller(const PipeGrid& grid, const Offer<PipeGrid>& offer) {
  if (grid.rows == least_size) return;
  const int size = grid.rows - 1;
  // A row and the column of the same number first, then pairs that lie further and further apart.
  for (int shift = 0; shift <= size; ++shift) {
    for (int row = size; row >= 0; --row) {
      if (offer(cut(grid, size, row, (row + shift) % grid.columns))) return;
    }
  }
}

}  // namespace banrye::problems::pipes
