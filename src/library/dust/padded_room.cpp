#include "padded_room.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <numeric>
#include <utility>

namespace banrye::dust {

PaddedRoom::PaddedRoom(const DustRoom& room, SpreadKernel kernel)
    : rows_(room.rows),
      columns_(room.columns),
      stride_((columns_ + 2 + lanes - 1) / lanes * lanes),
      loops_{{{room.purifier_row, 0, -1}, {room.purifier_row + 1, rows_ - 1, 1}}},
      kernel_(kernel),
      storage_(2 * (rows_ + 2) * stride_ + lanes) {
  void* aligned = storage_.data();
  std::size_t bytes = storage_.size() * sizeof(std::uint16_t);
  std::align(lanes * sizeof(std::uint16_t), 1, aligned, bytes);
  origins_[0] = static_cast<std::uint16_t*>(aligned) + stride_ + 1;
  origins_[1] = origins_[0] + (rows_ + 2) * stride_;

  for (int row = 0; row < rows_; ++row) {
    std::uint16_t* cells = row_at(0, row);
    std::copy_n(&room.dust[static_cast<std::size_t>(row) * columns_], columns_, cells);
    cells[-1] = cells[0];
    cells[columns_] = cells[columns_ - 1];
  }
  for (const Loop& loop : loops_) {
    row_at(0, loop.near_row)[0] = 0;
    mirror_far_row(0, loop);
  }
}

void PaddedRoom::advance(int time, int begin, int end, Swallowed& swallowed) {
  kernel_(row_at(time, begin) - 1, row_at(time + 1, begin) - 1, (end - begin) * stride_, stride_);
  for (std::size_t half = 0; half < loops_.size(); ++half) {
    const Loop& loop = loops_[half];
    const int top = std::max(begin, std::min(loop.near_row, loop.far_row));
    const int bottom = std::min(end - 1, std::max(loop.near_row, loop.far_row));
    if (top > bottom) continue;
    const int inner = loop.outward > 0 ? top : bottom;
    const int outer = loop.outward > 0 ? bottom : top;
    // The stencil let the purifier's two neighbours give to it.
    for (const GridCell cell : {GridCell{loop.near_row, 1}, GridCell{loop.near_row + loop.outward, 0}}) {
      if (top <= cell.row && cell.row <= bottom)
        row_at(time + 1, cell.row)[cell.column] = spread_cell(time, cell);
    }
    const std::uint16_t arriving =
        blow_inward(time, loop, inner, outer, blow_outward(time, loop, inner, outer));
    if (inner == loop.near_row) swallowed[half] = arriving;
    if (outer == loop.far_row) mirror_far_row(time + 1, loop);
  }
}

std::int64_t PaddedRoom::total(int time) const {
  std::int64_t sum = 0;
  for (int row = 0; row < rows_; ++row)
    sum = std::accumulate(row_at(time, row), row_at(time, row) + columns_, sum);
  return sum;
}

DustRoom PaddedRoom::unpadded(int time) const {
  DustRoom room{rows_, columns_, loops_[0].near_row, {}};
  room.dust.reserve(static_cast<std::size_t>(rows_) * columns_);
  for (int row = 0; row < rows_; ++row) {
    room.dust.insert(room.dust.end(), row_at(time, row), row_at(time, row) + columns_);
  }
  return room;
}

// One cell after spreading, with the share back that it does not give to the purifier.
std::uint16_t PaddedRoom::spread_cell(int time, GridCell cell) const {
  const std::uint16_t* dust = row_at(time, cell.row) + cell.column;
  const int near_row = loops_[cell.row <= loops_[0].near_row ? 0 : 1].near_row;
  const bool beside_purifier = std::abs(cell.row - near_row) + cell.column == 1;
  return after_spreading(dust, stride_) + (beside_purifier ? share(*dust) : 0);
}

// Moves the loop's dust along the near row and the last column, in rows `inner` to `outer` inclusive. Returns
// what is pushed out at the end.
std::uint16_t PaddedRoom::blow_outward(int time, const Loop& loop, int inner, int outer) {
  const int last = columns_ - 1;
  const std::ptrdiff_t step = loop.outward * stride_;
  std::uint16_t* cell = row_at(time + 1, inner) + last;
  std::uint16_t carried = 0;
  if (inner == loop.near_row) {
    std::uint16_t* row = cell - last;
    row[0] = 0;
    carried = row[last - 1];
    std::copy_backward(row, row + last - 1, row + last);
  } else {
    carried = spread_cell(time, {inner - loop.outward, last});
  }
  for (int count = std::abs(outer - inner); count >= 0; --count, cell += step) {
    cell[1] = carried;
    std::swap(cell[0], carried);
  }
  return carried;
}

// Likewise along the far row and column 0, towards the purifier, given what blow_outward() pushed out.
std::uint16_t PaddedRoom::blow_inward(int time, const Loop& loop, int inner, int outer,
                                      std::uint16_t carried) {
  const int last = columns_ - 1;
  const std::ptrdiff_t step = loop.outward * stride_;
  std::uint16_t* cell = row_at(time + 1, outer);
  if (outer != loop.far_row) {
    carried = spread_cell(time, {outer + loop.outward, 0});
  } else if (last > 1) {
    const std::uint16_t corner = std::exchange(carried, cell[1]);
    std::copy(cell + 2, cell + last, cell + 1);
    cell[last - 1] = corner;
  }
  for (int count = std::abs(outer - inner) - (inner == loop.near_row ? 1 : 0); count >= 0;
       --count, cell -= step) {
    cell[-1] = carried;
    std::swap(cell[0], carried);
  }
  return carried;
}

void PaddedRoom::mirror_far_row(int time, const Loop& loop) {
  std::copy_n(row_at(time, loop.far_row), columns_, row_at(time, loop.far_row + loop.outward));
}

}  // namespace banrye::dust
