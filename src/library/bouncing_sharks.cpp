#include "banrye/bouncing_sharks.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <numeric>
#include <utility>

#include "progress_meter.hpp"

namespace banrye {
namespace {

// A shark keeps to one line of n cells. Unfolded, its path is a circle of 2(n - 1) phases, round which it
// always moves forward: phase p is min(p, 2(n - 1) - p) cells along the line.
struct Swimmer {
  std::uint16_t phase;
  std::uint16_t step;
  int line_start;
  int size;  // 0 once it is gone. It then claims nothing, and can wait to be removed with many others.
  int index;
};

// The sharks that swim along columns, or those that swim along rows.
//
// They meet in `claims`, a grid stored column by column: each writes its size in its cell unless a larger one
// is there, and then each looks whether its claim has held. Neither pass branches on who wins.
class School {
 public:
  School(const SharkTank& tank, bool vertical)
      : period_(2 * ((vertical ? tank.rows : tank.columns) - 1)), stride_(vertical ? 1 : tank.rows) {
    const Heading forward = vertical ? Heading::down : Heading::right;
    const Heading backward = vertical ? Heading::up : Heading::left;
    const auto belongs = [&](const BouncingShark& shark) {
      return shark.heading == forward || shark.heading == backward;
    };
    const auto line = [&](const BouncingShark& shark) {
      return vertical ? shark.cell.column : shark.cell.row;
    };

    // Sorted by line, sharks that follow each other claim cells that are near each other in memory.
    std::vector<int> starts((vertical ? tank.columns : tank.rows) + 1);
    for (const BouncingShark& shark : tank.sharks) starts[line(shark) + 1] += belongs(shark);
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    sharks_.resize(starts.back());
    for (int index = 0; index < std::ssize(tank.sharks); ++index) {
      const BouncingShark& shark = tank.sharks[index];
      if (!belongs(shark)) continue;
      const int along = vertical ? shark.cell.row : shark.cell.column;
      sharks_[starts[line(shark)]++] = {
          .phase = static_cast<std::uint16_t>(shark.heading == forward ? along : period_ - along),
          .step = static_cast<std::uint16_t>(shark.speed % period_),
          .line_start = line(shark) * (vertical ? tank.rows : 1),
          .size = shark.size,
          .index = index};
    }
  }

  std::size_t size() const { return sharks_.size(); }

  void claim(std::vector<int>& claims) const {
    for (const Swimmer& shark : sharks_) {
      int& claim = claims[position(shark)];
      claim = std::max(claim, shark.size);
    }
  }

  // Sharks whose claims held wipe them and swim on, and the rest are gone. If the shark of `caught_size` is
  // here, `caught` gets its index.
  void swim(std::vector<int>& claims, int caught_size, CaughtShark& caught) {
    const int period = period_;
    std::size_t live = 0;
    for (Swimmer& shark : sharks_) {
      if (shark.size == caught_size) caught.shark = shark.index;
      int& claim = claims[position(shark)];
      shark.size *= claim == shark.size;
      claim -= shark.size;
      live += shark.size != 0;
      const int phase = shark.phase + shark.step;
      shark.phase = phase - (phase >= period ? period : 0);
    }
    if (8 * live < 7 * sharks_.size()) {
      std::erase_if(sharks_, [](const Swimmer& shark) { return shark.size == 0; });
    }
  }

 private:
  int position(const Swimmer& shark) const {
    return shark.line_start + std::min<int>(shark.phase, period_ - shark.phase) * stride_;
  }

  int period_;
  int stride_;
  std::vector<Swimmer> sharks_;
};

}  // namespace

SharkHaul catch_sharks(const SharkTank& tank, const Progress& progress) {
  assert(2 <= tank.rows && tank.rows <= 30'000 && 2 <= tank.columns && tank.columns <= 30'000);
  assert(std::all_of(tank.sharks.begin(), tank.sharks.end(), [&](const BouncingShark& shark) {
    return on_grid(shark.cell, tank.rows, tank.columns) && shark.speed >= 0 && shark.size >= 1;
  }));
  std::array schools{School(tank, true), School(tank, false)};
  std::vector<int> claims(static_cast<std::size_t>(tank.rows) * tank.columns);
  ProgressMeter meter(progress);
  SharkHaul haul;
  for (int column = 0; column < tank.columns; ++column) {
    for (const School& school : schools) school.claim(claims);
    // Wiping the topmost claim removes its shark, along with any that it has just eaten.
    int* const cells = &claims[column * tank.rows];
    int* const topmost = std::find_if(cells, cells + tank.rows - 1, [](int size) { return size != 0; });
    const int caught_size = std::exchange(*topmost, 0);
    CaughtShark caught{.cell = {static_cast<int>(topmost - cells), column}};
    for (School& school : schools) school.swim(claims, caught_size, caught);
    if (caught_size != 0) haul.caught.push_back(caught);
    haul.total_size += caught_size;
    meter.advance(schools[0].size() + schools[1].size(), column + 1, tank.columns);
  }
  meter.finish();
  return haul;
}

}  // namespace banrye
