#include "banrye/dust.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

#include "banrye/grid.hpp"
#include "core/random.hpp"
#include "progress_log.hpp"

namespace banrye {
namespace {

std::uint16_t& at(DustRoom& room, GridCell cell) { return room.dust[cell.row * room.columns + cell.column]; }

bool holds_dust(const DustRoom& room, GridCell cell) {
  const bool purifier =
      cell.column == 0 && (cell.row == room.purifier_row || cell.row == room.purifier_row + 1);
  return on_grid(cell, room.rows, room.columns) && !purifier;
}

void naive_spread(DustRoom& room) {
  DustRoom before = room;
  for (int row = 0; row < room.rows; ++row) {
    for (int column = 0; column < room.columns; ++column) {
      const int share = at(before, {row, column}) / 5;
      for (const GridCell next :
           {GridCell{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}}) {
        if (!holds_dust(room, next)) continue;
        at(room, next) += share;
        at(room, {row, column}) -= share;
      }
    }
  }
}

void naive_blow(DustRoom& room, int near_row, int far_row) {
  const int outward = far_row > near_row ? 1 : -1;
  std::uint16_t carried = 0;
  const auto pass = [&](int row, int column) { std::swap(carried, at(room, {row, column})); };
  for (int column = 1; column < room.columns - 1; ++column) pass(near_row, column);
  for (int row = near_row; row != far_row; row += outward) pass(row, room.columns - 1);
  for (int column = room.columns - 1; column > 0; --column) pass(far_row, column);
  for (int row = far_row; row != near_row; row -= outward) pass(row, 0);
}

DustHistory naive_history(DustRoom room, int seconds) {
  at(room, {room.purifier_row, 0}) = at(room, {room.purifier_row + 1, 0}) = 0;
  const auto total = [&] { return std::accumulate(room.dust.begin(), room.dust.end(), std::int64_t{0}); };
  std::vector<std::int64_t> totals{total()};
  for (int second = 0; second < seconds; ++second) {
    naive_spread(room);
    naive_blow(room, room.purifier_row, 0);
    naive_blow(room, room.purifier_row + 1, room.rows - 1);
    totals.push_back(total());
  }
  return {totals, room};
}

DustRoom random_room(Random& random, int rows, int columns) {
  DustRoom room{rows, columns, random.edgy(1, rows - 3), std::vector<std::uint16_t>(rows * columns)};
  const int most = random.pick({9, 1000, max_cell_dust});
  for (std::uint16_t& dust : room.dust) dust = random.edgy(0, most);
  at(room, {room.purifier_row, 0}) = at(room, {room.purifier_row + 1, 0}) = 0xffff;
  return room;
}

void expect_naive_result(const DustRoom& room, int seconds, std::initializer_list<Execution> executions) {
  const DustHistory expected = naive_history(room, seconds);
  for (const Execution execution : executions) {
    SCOPED_TRACE(testing::Message() << room.rows << " x " << room.columns << ", purifier "
                                    << room.purifier_row << ", threads " << execution.threads << ", portable "
                                    << execution.portable);
    const DustHistory history = dust_history(room, seconds, execution);
    EXPECT_EQ(history.totals, expected.totals);
    EXPECT_TRUE(history.room == expected.room);
    EXPECT_EQ(dust_left(room, seconds, execution), expected.totals.back());
  }
}

TEST(Dust, SpreadsAndThenBlows) {
  const DustRoom room{4, 3, 1, {50, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 27}};
  const DustHistory history = dust_history(room, 1);
  EXPECT_EQ(history.room.dust, (std::vector<std::uint16_t>{10, 0, 0, 0, 0, 0, 0, 0, 0, 5, 17, 5}));
  EXPECT_EQ(history.totals, (std::vector<std::int64_t>{77, 37}));
}

TEST(Dust, BothKernelsMatchTheNaiveTwin) {
  Random random(1);
  for (int round = 0; round < 400; ++round) {
    const int rows = random.edgy(4, 20);
    const DustRoom room = random_room(random, rows, random.edgy(2, 50));
    expect_naive_result(room, random.edgy(0, 25), {{}, {.portable = true}});
  }
}

TEST(Dust, ThreadsMatchTheNaiveTwinWhereverTheSeamsFall) {
  Random random(2);
  for (int round = 0; round < 60; ++round) {
    const int rows = random.between(4, 150);
    const DustRoom room = random_room(random, rows, random.edgy(2, 18));
    expect_naive_result(room, random.between(1, 40),
                        {{.threads = random.between(2, 5), .portable = random.one_in(2)}});
  }
}

TEST(Dust, SlabsOfAWideRoomMatchTheNaiveTwin) {
  Random random(3);
  for (const GridCell size : {GridCell{70, 1500}, {23, 9000}, {5000, 6}}) {
    expect_naive_result(random_room(random, size.row, size.column), 19,
                        {{}, {.threads = 1, .portable = true}, {.threads = 3}});
  }
}

TEST(Dust, TakesAnExactFifthOfEveryAmount) {
  DustRoom room{5, max_cell_dust + 1, 2, std::vector<std::uint16_t>(5 * (max_cell_dust + 1))};
  std::iota(&at(room, {1, 0}), &at(room, {2, 0}), 0);
  expect_naive_result(room, 1, {{}, {.portable = true}});
}

TEST(Dust, AFullRoomOverflowsNeitherACellNorTheTotal) {
  DustRoom room{400, 400, 200, std::vector<std::uint16_t>(400 * 400, max_cell_dust)};
  at(room, {100, 100}) = max_cell_dust - 1;
  DustRoom after = dust_history(room, 1).room;
  EXPECT_EQ(at(after, {100, 100}), max_cell_dust + 3);
  expect_naive_result(room, 3, {{}, {.portable = true}});
}

TEST(Dust, ALongRunReportsProgressAndCarriesOnAcrossItsStints) {
  Random random(4);
  const DustRoom room = random_room(random, 8, 6);
  expect_naive_result(room, 70'001, {{}});
  ProgressLog log;
  dust_left(room, 300'000, {}, log.receiver());
  EXPECT_TRUE(log.rose_steadily());
}

}  // namespace
}  // namespace banrye
