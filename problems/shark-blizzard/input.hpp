#pragma once

#include <vector>

#include "kit/format.hpp"
#include "shark-blizzard/text.hpp"

namespace banrye::problems::shark_blizzard {

struct Strike {
  int direction;
  int reach;
};

struct Input {
  Grid<int> board;
  std::vector<Strike> strikes;
};

inline void format(Format& f, Input& in) {
  const Axis side = f.rows("N", in.board, Range{3, 49}.by(2));
  const Axis commands = f.count("M", in.strikes, {1, 100});
  const Cell centre{side.size / 2, side.size / 2};
  f.grid(in.board, side, side, {0, 3},
         [&](Cell at) { f.require(at != centre || in.board[at] == 0, text::marble_in_centre); });
  int previous = -1;
  int length = 0;
  for (const Cell at : spiral_of(side.size)) {
    const int marble = in.board[at];
    length = marble == previous ? length + 1 : 1;
    f.require(marble == 0 || previous != 0, text::gap, at);
    f.require(marble == 0 || length < 4, text::four_in_a_row, at);
    previous = marble;
  }
  for (Strike& strike : f.lines(in.strikes, commands)) {
    f.integer("d", strike.direction, {1, 4});
    f.integer("s", strike.reach, {1, side.size / 2});
  }
}

}  // namespace banrye::problems::shark_blizzard
