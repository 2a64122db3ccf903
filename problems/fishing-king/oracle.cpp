#include "fishing-king/oracle.hpp"

namespace banrye::problems::fishing_king {

// From wall to wall. Once at a wall it skips whole round trips, but never the last, which sets its heading.
int bounce_along(Area tank, Shark& shark, int steps, int turn_cost) {
  const int trip = round_trip(tank, shark.heading) + 2 * turn_cost;
  for (int turns = 0;; shark.heading = -shark.heading) {
    const int leg = std::min(steps, room_ahead(tank, shark.cell, shark.heading));
    shark.cell += shark.heading * leg;
    steps -= leg;
    if (steps == 0) return turns;
    const int skipped = (steps - 1) / trip;
    steps -= skipped * trip + turn_cost;
    turns += 2 * skipped + 1;
  }
}

namespace {

struct Swimmer : Shark {
  // From 1, in the order of the input.
  int number;
  Cell old_heading = heading;
  bool gone = false;
};

// The sharks that have swum to a cell, and not yet eaten.
struct Crowd {
  int count = 0;
  int largest = 0;
};

class Tank {
 public:
  Tank(const Input& in, Run& run) : area_(in.tank), run_(run), holder_(in.tank), crowds_(in.tank) {
    for (Shark shark : in.sharks) {
      if (run.has(shark.heading.row != 0 ? mistake::up_down_swapped : mistake::left_right_swapped))
        shark.heading = -shark.heading;
      sharks_.push_back({shark, static_cast<int>(sharks_.size()) + 1});
    }
    if (run.recording()) watch();
  }

  int play() {
    run_.note(text::starts, sharks_.size());
    run_.end(phase::start);
    for (column_ = 0; column_ < area_.columns - run_.has(mistake::last_column_missed); ++column_) {
      run_.second();
      if (run_.has(mistake::moves_before_catch)) move_sharks();
      fish();
      if (!run_.has(mistake::moves_before_catch)) move_sharks();
    }
    return total_;
  }

 private:
  // A shared cell shows its largest shark.
  void watch(const Layer& layer, const std::function<int(const Swimmer&)>& value_of) {
    run_.watch_each(layer, area_, sharks_, [this, value_of](const Swimmer& shark) {
      return shark.size < crowds_[shark.cell].largest ? Placed() : Placed{shark.cell, {value_of(shark)}};
    });
  }

  void watch() {
    watch(layer::sizes, &Swimmer::size);
    watch(layer::headings, [](const Swimmer& shark) { return code_of(shark.heading); });
    watch(layer::speeds, &Swimmer::speed);
    watch(layer::numbers, &Swimmer::number);
    // At either end of its line, both headings lead to the same moves.
    watch(layer::turned_headings, [this](const Swimmer& shark) {
      const bool at_wall =
          !area_.contains(shark.cell + shark.heading) || !area_.contains(shark.cell - shark.heading);
      return code_of(at_wall ? -shark.heading : shark.heading);
    });
    watch(layer::reduced_speeds,
          [this](const Swimmer& shark) { return shark.speed % round_trip(area_, shark.heading); });
    run_.watch_each(layer::crowds, area_, sharks_, [this](const Swimmer& shark) {
      return crowds_[shark.cell].count > 1 ? Placed{shark.cell, {shark.size, code_of(shark.heading)}}
                                           : Placed();
    });
    run_.watch(layer::angler, [this](Cell at) {
      return at.column != column_
                 ? 0
                 : static_cast<int>(at.row == hooked_row_ ? Highlight::chosen : Highlight::current);
    });
  }

  void fish() {
    std::vector<Swimmer*> below;
    for (Swimmer& shark : sharks_) {
      if (shark.cell.column == column_ && shark.cell.row < area_.rows - run_.has(mistake::last_row_missed))
        below.push_back(&shark);
    }
    run_.mark(condition::shared_column, below.size() > 1);
    const int downwards = run_.has(mistake::catches_deepest) ? -1 : 1;
    if (!below.empty() && !run_.has(mistake::catches_whole_column))
      below = {
          std::ranges::min(below, {}, [&](const Swimmer* shark) { return downwards * shark->cell.row; })};
    for (Swimmer* shark : below) {
      ++catches_;
      total_ += shark->size;
      hooked_row_ = shark->cell.row;
      shark->gone = !run_.has(mistake::catch_stays);
      run_.mark(condition::caught_after_moving, column_ > 0 && shark->speed > 0);
      run_.mark(condition::caught_in_last_row, shark->cell.row == area_.rows - 1);
      run_.mark(condition::caught_in_last_column, column_ == area_.columns - 1);
      run_.event(text::catches, shark->size, shark->cell, column_ + 1, total_);
    }
    if (below.empty()) run_.note(text::catches_nothing, column_ + 1, total_);
    std::erase_if(sharks_, [](const Swimmer& shark) { return shark.gone; });
    run_.end(phase::fish);
    hooked_row_ = -1;
  }

  int steps_of(const Shark& shark) const {
    const int length = line_length(
        area_, run_.has(mistake::period_of_other_axis) ? turned_left(shark.heading) : shark.heading);
    if (run_.has(mistake::period_too_long)) return shark.speed % (2 * length);
    if (run_.has(mistake::period_one_too_long)) return shark.speed % (2 * length - 1);
    if (run_.has(mistake::period_one_way)) return shark.speed % (length - 1);
    if (run_.has(mistake::period_is_length)) return shark.speed % length;
    if (run_.has(mistake::never_turns))
      return std::min(shark.speed, room_ahead(area_, shark.cell, shark.heading));
    return run_.has(mistake::period_of_other_axis) ? shark.speed % (2 * (length - 1)) : shark.speed;
  }

  void swim(Swimmer& shark) {
    const Cell from = shark.cell;
    shark.old_heading = shark.heading;
    if (shark.speed == 0) return run_.note(text::rests, shark.size, from);
    if (run_.has(mistake::wraps_round)) {
      shark.cell = area_.wrap(from + shark.heading * steps_of(shark));
      return;
    }
    const int turns = bounce_along(area_, shark, steps_of(shark), run_.has(mistake::turn_costs_step));
    if (run_.has(mistake::bounce_forgotten)) shark.heading = shark.old_heading;
    if (run_.has_mistakes()) return;
    run_.mark(shark.heading.row != 0 ? condition::vertical_mover : condition::horizontal_mover);
    run_.mark(condition::bounce, turns > 0);
    run_.mark(condition::two_bounces, turns > 1);
    run_.mark(condition::round_trip_speed, shark.speed >= round_trip(area_, shark.heading));
    run_.mark(condition::stops_at_wall, !area_.contains(shark.cell + shark.heading));
    run_.mark(condition::lands_later, shark.cell > from);
    if (!run_.recording()) return;
    if (turns == 0)
      return run_.note(text::swims, from, shark.cell, shark.size, shark.speed, name_of(shark.heading));
    run_.note(text::bounces, from, shark.cell, shark.size, shark.speed, name_of(shark.old_heading), turns,
              name_of(shark.heading));
  }

  bool takes_cell(const Swimmer& newcomer, const Swimmer& holder) const {
    if (run_.has(mistake::first_arrival_wins)) return false;
    if (run_.has_any(mistake::last_arrival_wins, mistake::last_listed_wins)) return true;
    if (newcomer.speed == 0 && run_.has_any(mistake::resting_overwrites, mistake::listed_resting_overwrites))
      return true;
    if (run_.has(mistake::round_trip_overwrites) && newcomer.speed % round_trip(area_, newcomer.heading) == 0)
      return true;
    return run_.has(mistake::smaller_wins) ? newcomer.size < holder.size : newcomer.size > holder.size;
  }

  void arrive(Swimmer& shark) {
    Swimmer*& holder = holder_[shark.cell];
    if (holder == nullptr || (shark.speed == 0 && run_.has(mistake::resting_skips_fight))) {
      holder = &shark;
    } else if (!takes_cell(shark, *holder)) {
      shark.gone = true;
    } else if (run_.has(mistake::only_size_replaced)) {
      std::swap(holder->size, shark.size);
      shark.gone = true;
    } else {
      if (run_.has_any(mistake::winner_keeps_old_heading, mistake::listed_winner_keeps_old_heading))
        shark.heading = shark.old_heading;
      std::exchange(holder, &shark)->gone = true;
    }
  }

  void move_alone(Swimmer& shark) {
    Swimmer* wiped = std::exchange(holder_[shark.cell], nullptr);
    if (wiped != nullptr && wiped != &shark) wiped->gone = true;
    swim(shark);
    arrive(shark);
  }

  void move_together() {
    for (Swimmer& shark : sharks_) swim(shark);
    for (const Swimmer& shark : sharks_) {
      Crowd& crowd = crowds_[shark.cell];
      crowd = {crowd.count + 1, std::max(crowd.largest, shark.size)};
      const Swimmer* before = holder_[shark.cell];
      run_.mark(condition::lands_on_left_cell, before != nullptr && before->cell != shark.cell);
    }
    run_.end(phase::swim);
    holder_ = Grid<Swimmer*>(area_);
    for (Swimmer& shark : sharks_) arrive(shark);
    for (const Swimmer& eaten : sharks_) {
      if (!eaten.gone) continue;
      Swimmer& eater = *holder_[eaten.cell];
      run_.mark(condition::collision);
      run_.mark(condition::resting_in_collision, eater.speed == 0 || eaten.speed == 0);
      run_.mark(condition::winner_bounced, eater.heading != eater.old_heading);
      run_.mark(condition::three_collide, crowds_[eaten.cell].count >= 3);
      run_.event(text::eats, eater.size, eaten.size, eater.cell);
      if (run_.has(mistake::eater_grows)) eater.size += eaten.size;
    }
    crowds_ = Grid<Crowd>(area_);
  }

  void move_sharks() {
    if (run_.has(mistake::resting_vanishes))
      std::erase_if(sharks_, [](const Swimmer& shark) { return shark.speed == 0; });
    // The order matters only under a mistake. It is the input's, unless the mistake is a grid scan's.
    if (run_.has_any(mistake::first_arrival_wins, mistake::last_arrival_wins,
                     mistake::winner_keeps_old_heading, mistake::only_size_replaced,
                     mistake::resting_overwrites, mistake::round_trip_overwrites,
                     mistake::eats_before_all_moved, mistake::moves_in_place)) {
      std::ranges::sort(sharks_, {}, &Swimmer::cell);
    }
    holder_ = Grid<Swimmer*>(area_);
    for (Swimmer& shark : sharks_) holder_[shark.cell] = run_.has(mistake::moves_in_place) ? nullptr : &shark;
    if (run_.has(mistake::one_grid)) {
      for (Swimmer* shark : holder_) {
        if (shark != nullptr) move_alone(*shark);
      }
    } else if (run_.has_any(mistake::eats_before_all_moved, mistake::listed_eats_before_all_moved,
                            mistake::moves_in_place)) {
      for (Swimmer& shark : sharks_) {
        if (!shark.gone) move_alone(shark);
      }
    } else {
      move_together();
    }
    std::erase_if(sharks_, [](const Swimmer& shark) { return shark.gone; });
    if (column_ + 1 == area_.columns) run_.event(text::haul, catches_, total_);
    run_.end(phase::eat);
  }

  Area area_;
  Run& run_;
  std::vector<Swimmer> sharks_;
  Grid<Swimmer*> holder_;
  Grid<Crowd> crowds_;
  int column_ = -1;
  int hooked_row_ = -1;
  int catches_ = 0;
  int total_ = 0;
};

}  // namespace

Prediction oracle(Input in, Run& run) {
  run.mark(condition::no_sharks, in.sharks.empty());
  run.mark(condition::several_sharks, in.sharks.size() > 1);
  run.mark(condition::wide, in.tank.columns > in.tank.rows);
  run.mark(condition::tall, in.tank.rows > in.tank.columns);
  run.mark(condition::longest_side, in.tank.rows == 100 || in.tank.columns == 100);
  for (const Shark& shark : in.sharks) {
    run.mark(condition::resting, shark.speed == 0);
    run.mark(condition::starts_facing_wall, !in.tank.contains(shark.cell + shark.heading));
  }
  return Tank(in, run).play();
}

}  // namespace banrye::problems::fishing_king
