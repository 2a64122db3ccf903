// A room laid out for the stencil, in which any range of rows can be taken through one second.
//
// There are two grids, for even and for odd times. Each is ringed with a mirror image of its rim: a cell on
// the rim gets back from its image just what it gives, so the stencil needs no test for walls.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "banrye/dust.hpp"
#include "banrye/grid.hpp"
#include "spread.hpp"

namespace banrye::dust {

// What the purifier took in one second from the upper loop and from the lower.
using Swallowed = std::array<std::uint16_t, 2>;

class PaddedRoom {
 public:
  // A row depends on rows this far off a second earlier: one for spreading, and one more for the wind.
  static constexpr int reach = 2;

  PaddedRoom(const DustRoom& room, SpreadKernel kernel);
  PaddedRoom(const PaddedRoom&) = delete;
  PaddedRoom& operator=(const PaddedRoom&) = delete;

  int rows() const { return rows_; }
  std::ptrdiff_t stride() const { return stride_; }

  // Takes rows [begin, end) from `time` to time + 1, overwriting their state at time - 1. An entry of
  // `swallowed` is set by the call that covers its half of the purifier.
  void advance(int time, int begin, int end, Swallowed& swallowed);

  // These need every row to be at `time`.
  std::int64_t total(int time) const;
  DustRoom unpadded(int time) const;

 private:
  // The wind leaves the purifier along near_row and comes back along far_row, which is on the rim.
  struct Loop {
    int near_row;
    int far_row;
    int outward;  // The step from near_row towards far_row.
  };

  std::uint16_t* row_at(int time, int row) const { return origins_[time & 1] + row * stride_; }
  std::uint16_t spread_cell(int time, GridCell cell) const;
  std::uint16_t blow_outward(int time, const Loop& loop, int inner, int outer);
  std::uint16_t blow_inward(int time, const Loop& loop, int inner, int outer, std::uint16_t carried);
  void mirror_far_row(int time, const Loop& loop);

  int rows_;
  int columns_;
  std::ptrdiff_t stride_;
  std::array<Loop, 2> loops_;
  SpreadKernel kernel_;
  std::vector<std::uint16_t> storage_;
  std::array<std::uint16_t*, 2> origins_{};  // Cell (0, 0) of each grid.
};

}  // namespace banrye::dust
