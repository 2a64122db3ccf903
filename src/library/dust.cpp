#include "banrye/dust.hpp"

#include <cassert>
#include <numeric>
#include <utility>

#include "banrye/grid.hpp"
#include "progress_meter.hpp"

namespace banrye {
namespace {

void spread(DustRoom& room) {
  const std::vector<std::uint16_t> before = room.dust;
  for (int row = 0; row < room.rows; ++row) {
    for (int column = 0; column < room.columns; ++column) {
      const int share = before[row * room.columns + column] / 5;
      for (const GridCell next :
           {GridCell{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}}) {
        if (!on_grid(next, room.rows, room.columns)) continue;
        if (next.column == 0 && (next.row == room.purifier_row || next.row == room.purifier_row + 1))
          continue;
        room.dust[next.row * room.columns + next.column] += share;
        room.dust[row * room.columns + column] -= share;
      }
    }
  }
}

void blow(DustRoom& room, int near_row, int far_row) {
  const int outward = far_row > near_row ? 1 : -1;
  std::uint16_t carried = 0;
  const auto pass = [&](int row, int column) { std::swap(carried, room.dust[row * room.columns + column]); };
  for (int column = 1; column < room.columns - 1; ++column) pass(near_row, column);
  for (int row = near_row; row != far_row; row += outward) pass(row, room.columns - 1);
  for (int column = room.columns - 1; column > 0; --column) pass(far_row, column);
  for (int row = far_row; row != near_row; row -= outward) pass(row, 0);
}

}  // namespace

DustHistory dust_history(const DustRoom& room, int seconds, Execution /*execution*/,
                         const Progress& progress) {
  assert(room.columns >= 2 && 1 <= room.purifier_row && room.purifier_row <= room.rows - 3);
  DustHistory history{{}, room};
  std::vector<std::uint16_t>& dust = history.room.dust;
  dust[room.purifier_row * room.columns] = dust[(room.purifier_row + 1) * room.columns] = 0;
  ProgressMeter meter(progress);
  for (int second = 0; second <= seconds; ++second) {
    if (second > 0) {
      spread(history.room);
      blow(history.room, room.purifier_row, 0);
      blow(history.room, room.purifier_row + 1, room.rows - 1);
    }
    history.totals.push_back(std::accumulate(dust.begin(), dust.end(), std::int64_t{0}));
    meter.advance(dust.size(), second, seconds + 1.0);
  }
  meter.finish();
  return history;
}

std::int64_t dust_left(const DustRoom& room, int seconds, Execution execution, const Progress& progress) {
  return dust_history(room, seconds, execution, progress).totals.back();
}

}  // namespace banrye
