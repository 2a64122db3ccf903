// Subtraction games and pipe routes, each against a naive twin.
#include <banrye/pipe_routes.hpp>
#include <banrye/subtraction_game.hpp>

#include <gtest/gtest.h>

#include <array>

#include "core/random.hpp"
#include "progress_log.hpp"

namespace banrye {
namespace {

using Piles = std::vector<std::uint64_t>;
using Period = SubtractionGame::Period;

std::vector<bool> naive_wins(const SubtractionGame::Rules& rules, std::uint64_t piles) {
  std::vector<bool> wins(piles);
  for (std::uint64_t stones = 0; stones < piles; ++stones) {
    bool can_move = false;
    for (const std::uint64_t move : rules.moves) {
      can_move = can_move || move <= stones;
      if (move <= stones && !wins[stones - move]) wins[stones] = true;
    }
    if (!can_move) wins[stones] = rules.misere;
  }
  return wins;
}

std::optional<Period> period_of(const SubtractionGame::Rules& rules, std::uint64_t max_stones = 1'000'000) {
  const auto game = SubtractionGame::solve(rules, max_stones);
  return game ? game->period() : std::nullopt;
}

// A large move comes into play long after the small ones have settled into a period, and may break it.
TEST(SubtractionGames, MatchAPlainTable) {
  Random random(1);
  for (int round = 0; round < 400; ++round) {
    SubtractionGame::Rules rules{Piles(random.between(1, 5)), random.one_in(2)};
    const int unit = random.pick({1, 1, 1, 3});
    for (std::uint64_t& move : rules.moves) move = unit * random.between(1, random.pick({5, 20, 300}));
    const std::vector<bool> wins = naive_wins(rules, 4000);
    const auto game = SubtractionGame::solve(rules, wins.size() - 1);
    if (!game) FAIL() << round;
    for (std::uint64_t stones = 0; stones < wins.size(); ++stones) {
      std::optional<std::uint64_t> smallest;
      for (const std::uint64_t move : rules.moves) {
        if (move <= stones && !wins[stones - move]) smallest = std::min(move, smallest.value_or(move));
      }
      ASSERT_TRUE(game->wins(stones) == wins[stones] && game->winning_move(stones) == smallest)
          << round << ' ' << stones;
    }
  }
}

TEST(SubtractionGames, FindTheShortestPeriodAndItsStart) {
  EXPECT_EQ(period_of({{1, 3}}), (Period{0, 2}));
  EXPECT_EQ(period_of({{1, 3, 4}, true}), (Period{0, 7}));
  EXPECT_EQ(period_of({{2, 4, 7}}), (Period{4, 3}));
  EXPECT_EQ(period_of({{1'000'000'000'000}}), (Period{0, 2'000'000'000'000}));
}

TEST(SubtractionGames, ProveAPeriodForMovesBeyondTheTable) {
  Piles powers_of_four = {1};
  while (powers_of_four.back() < SubtractionGame::max_pile)
    powers_of_four.push_back(4 * powers_of_four.back());
  const auto game = SubtractionGame::solve({powers_of_four});
  if (!game) FAIL();
  EXPECT_EQ(game->period(), (Period{0, 5}));
  constexpr std::uint64_t huge = 1'000'000'000'000'000'000;
  EXPECT_EQ(game->losing_piles(huge, huge + 8), (Piles{huge, huge + 2, huge + 5, huge + 7}));
}

// Up to a trillion stones this game looks like plain parity.
TEST(SubtractionGames, RefuseAPeriodThatALargeMoveBreaks) {
  const SubtractionGame::Rules rules{{1, 1'000'000'000'000}};
  ProgressLog log;
  EXPECT_FALSE(SubtractionGame::solve(rules, SubtractionGame::max_pile, 100'000, log.receiver()));
  EXPECT_TRUE(log.rose_steadily());
  const auto small = SubtractionGame::solve(rules, 1000);
  EXPECT_TRUE(small && !small->period() && !small->wins(1000));
}

// The squares have no period in reach, but so few piles lose that a long table is cheap.
TEST(SubtractionGames, TabulateManyMovesWithoutAPeriod) {
  Piles squares;
  for (std::uint64_t root = 1; root <= 1000; ++root) squares.push_back(root * root);
  const auto game = SubtractionGame::solve({squares}, 1'000'000);
  if (!game) FAIL();
  EXPECT_EQ(game->losing_piles(0, 40), (Piles{0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34, 39}));
  EXPECT_TRUE(game->wins(1'000'000));
}

struct Pipe {
  int row = 0;
  int column = 1;
  PipeMove last = PipeMove::right;

  bool arrived(const PipeGrid& grid) const { return row == grid.rows - 1 && column == grid.columns - 1; }

  bool try_move(const PipeGrid& grid, PipeMove move) {
    if (move != last && move != PipeMove::diagonal && last != PipeMove::diagonal) return false;
    const Pipe next{row + (move != PipeMove::right), column + (move != PipeMove::down), move};
    if (next.row == grid.rows || next.column == grid.columns) return false;
    const auto wall = [&](int r, int c) { return grid.walls[r * grid.columns + c] != 0; };
    if (wall(next.row, next.column) || wall(row, next.column) || wall(next.row, column)) return false;
    *this = next;
    return true;
  }
};

std::uint64_t naive_count_routes(const PipeGrid& grid, Pipe pipe = {}) {
  std::uint64_t count = pipe.arrived(grid) ? 1 : 0;
  for (const PipeMove move : {PipeMove::right, PipeMove::diagonal, PipeMove::down}) {
    if (Pipe next = pipe; next.try_move(grid, move)) count += naive_count_routes(grid, next);
  }
  return count;
}

bool finds_legal_route(const PipeGrid& grid) {
  const auto route = find_pipe_route(grid);
  if (!route) return false;
  Pipe pipe;
  for (const PipeMove move : *route) EXPECT_TRUE(pipe.try_move(grid, move));
  EXPECT_TRUE(pipe.arrived(grid));
  return true;
}

PipeGrid draw_grid(Random& random, int rows, int columns, int wall_percent) {
  PipeGrid grid{rows, columns, std::vector<std::uint8_t>(rows * columns)};
  for (int cell = 2; cell < rows * columns; ++cell) grid.walls[cell] = random.percent(wall_percent);
  return grid;
}

TEST(PipeRoutes, MatchARouteByRouteSearch) {
  Random random(2);
  for (int round = 0; round < 2000; ++round) {
    const int rows = random.between(1, 9);
    const int columns = random.between(2, 9);
    const PipeGrid grid = draw_grid(random, rows, columns, random.pick({0, 5, 15}));
    const std::uint64_t count = naive_count_routes(grid);
    ASSERT_EQ(count_pipe_routes(grid), count) << round;
    ASSERT_EQ(count_pipe_routes_exactly(grid), std::to_string(count));
    ASSERT_EQ(finds_legal_route(grid), count > 0);
  }
}

constexpr std::uint64_t check_modulus = 1'000'000'000'000'037;

std::uint64_t count_routes_modulo(const PipeGrid& grid) {
  std::vector<std::array<std::uint64_t, 3>> routes(grid.walls.size());
  routes[1][static_cast<int>(PipeMove::right)] = 1;
  for (int cell = 0; cell < grid.rows * grid.columns; ++cell) {
    for (int turn = 0; turn < 9; ++turn) {
      Pipe pipe{cell / grid.columns, cell % grid.columns, static_cast<PipeMove>(turn / 3)};
      if (!pipe.try_move(grid, static_cast<PipeMove>(turn % 3))) continue;
      std::uint64_t& next = routes[pipe.row * grid.columns + pipe.column][turn % 3];
      next = (next + routes[cell][turn / 3]) % check_modulus;
    }
  }
  return (routes.back()[0] + routes.back()[1] + routes.back()[2]) % check_modulus;
}

TEST(PipeRoutes, CountExactlyPastSixtyFourBits) {
  Random random(3);
  const PipeGrid grid = draw_grid(random, 200, 170, 2);
  EXPECT_EQ(count_pipe_routes(grid), std::nullopt);
  ProgressLog log;
  std::uint64_t residue = 0;
  for (const char digit : count_pipe_routes_exactly(grid, log.receiver()))
    residue = (10 * residue + (digit - '0')) % check_modulus;
  EXPECT_EQ(residue, count_routes_modulo(grid));
  EXPECT_TRUE(log.rose_steadily());
  EXPECT_TRUE(finds_legal_route(grid));
}

TEST(PipeRoutes, IgnoreOverflowInADeadEnd) {
  Random random(4);
  PipeGrid grid = draw_grid(random, 100, 100, 0);
  // A wall down the third column from the right leaves only the route along the top edge.
  for (int row = 1; row < grid.rows; ++row) grid.walls[row * grid.columns + 97] = 1;
  EXPECT_EQ(count_pipe_routes(grid), 1U);
}

}  // namespace
}  // namespace banrye
