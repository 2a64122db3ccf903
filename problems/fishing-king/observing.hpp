// Marks the facts of a tank and of its run by the statement's rules.
#pragma once

#include "fishing-king/conditions.hpp"
#include "fishing-king/shark.hpp"

namespace banrye::problems::fishing_king {

inline void observe_input(const SharkTank& tank, Observer& observer) {
  observer.mark(facts::no_sharks, tank.sharks.empty());
  observer.mark(facts::several_sharks, tank.sharks.size() > 1);
  observer.mark(facts::wide, tank.columns > tank.rows);
  observer.mark(facts::tall, tank.rows > tank.columns);
  observer.mark(facts::longest_side, tank.rows == rows_limit.max || tank.columns == columns_limit.max);
  for (const BouncingShark& shark : tank.sharks) {
    observer.mark(facts::resting, shark.speed == 0);
    observer.mark(facts::starts_facing_wall, room_ahead(tank, shark.cell, shark.heading) == 0);
  }
}

inline void observe_catch(const SharkTank& tank, const Shark& shark, Observer& observer) {
  observer.mark(facts::caught_after_moving, shark.has_moved);
  observer.mark(facts::caught_in_last_row, shark.cell.row == tank.rows - 1);
  observer.mark(facts::caught_in_last_column, shark.cell.column == tank.columns - 1);
}

inline void observe_swim(const SharkTank& tank, const Shark& shark, Observer& observer) {
  if (shark.speed == 0) return;
  observer.mark(headings::is_vertical(shark.heading) ? facts::vertical_mover : facts::horizontal_mover);
  observer.mark(facts::bounce, shark.turns > 0);
  observer.mark(facts::two_bounces, shark.turns > 1);
  observer.mark(facts::round_trip_speed, shark.speed >= round_trip(tank, shark.heading));
  observer.mark(facts::stops_at_wall, room_ahead(tank, shark.cell, shark.heading) == 0);
  observer.mark(facts::lands_later, index_of(tank, shark.cell) > index_of(tank, shark.origin));
}

inline void observe_meal(const Shark& eater, const Shark& eaten, Observer& observer) {
  observer.mark(facts::collision);
  observer.mark(facts::resting_in_collision, eater.speed == 0 || eaten.speed == 0);
  observer.mark(facts::winner_bounced, eater.heading != eater.old_heading);
}

}  // namespace banrye::problems::fishing_king
