// How a shark swims for a second, by the statement or by a misreading of it.
#pragma once

#include "fishing-king/shark.hpp"
#include "fishing-king/swim_mistakes.hpp"

namespace banrye::problems::fishing_king {

inline Heading heading_as_read(Heading heading, Quirks quirks) {
  const bool swapped = quirks.has(headings::is_vertical(heading) ? up_down_swapped : left_right_swapped);
  return swapped ? headings::opposite(heading) : heading;
}

inline int steps_of(const SharkTank& tank, const Shark& shark, Quirks quirks) {
  const int across = headings::is_vertical(shark.heading) ? tank.columns : tank.rows;
  const int length = quirks.has(period_of_other_axis) ? across : line_length(tank, shark.heading);
  if (quirks.has(period_too_long)) return shark.speed % (2 * length);
  if (quirks.has(period_one_too_long)) return shark.speed % (2 * length - 1);
  if (quirks.has(period_one_way)) return shark.speed % (length - 1);
  if (quirks.has(period_is_length)) return shark.speed % length;
  return quirks.has(period_of_other_axis) ? shark.speed % (2 * (length - 1)) : shark.speed;
}

// From wall to wall. Once at a wall it skips whole round trips, but never the last, which sets its heading.
inline void bounce_along(const SharkTank& tank, Shark& shark, int steps, int turn_cost) {
  const int trip = round_trip(tank, shark.heading) + 2 * turn_cost;
  while (true) {
    const int leg = std::min(steps, room_ahead(tank, shark.cell, shark.heading));
    shark.cell = headings::stepped(shark.cell, shark.heading, leg);
    steps -= leg;
    if (steps == 0) return;
    const int skipped = (steps - 1) / trip;
    steps -= skipped * trip + turn_cost;
    shark.turns += 2 * skipped + 1;
    shark.heading = headings::opposite(shark.heading);
  }
}

inline void swim(const SharkTank& tank, Shark& shark, Quirks quirks) {
  shark.origin = shark.cell;
  shark.old_heading = shark.heading;
  shark.turns = 0;
  shark.has_moved = shark.speed > 0;
  const int steps = steps_of(tank, shark, quirks);
  if (quirks.has(wraps_round)) {
    const GridCell far =
        headings::stepped(shark.cell, shark.heading, steps % line_length(tank, shark.heading));
    shark.cell = {(far.row + tank.rows) % tank.rows, (far.column + tank.columns) % tank.columns};
  } else {
    bounce_along(tank, shark, steps, quirks.has(turn_costs_step) ? 1 : 0);
  }
  if (quirks.has(bounce_forgotten)) shark.heading = shark.old_heading;
}

}  // namespace banrye::problems::fishing_king
