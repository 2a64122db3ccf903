#include <climits>

#include "adult-shark/adult_shark.hpp"

namespace banrye::problems::adult_shark {
namespace {

constexpr int for_ever = INT_MAX;

struct Scent {
  // 0 where nobody has been. It outlives the scent, which is gone once time_left is 0.
  int owner = 0;
  int time_left = 0;
};

struct Swimmer : Shark {
  int number;
  // Where it was, and how it was heading, before its last move.
  Cell origin = cell;
  int old_heading = heading;
  // The number whose scent it leaves in its cell, which only a mistake makes another's.
  int marks_as = number;
};

// The sharks that have moved to a cell, and not yet met.
struct Crowd {
  int count = 0;
  int lowest = 0;
};

class Game {
 public:
  Game(const Input& in, Run& run)
      : in_(in),
        run_(run),
        scents_(in.side, in.side),
        crowds_(in.side, in.side),
        has_left_(in.sharks.size() + 1) {
    for (const Shark& shark : in.sharks) sharks.push_back({shark, static_cast<int>(sharks.size()) + 1});
    if (run.recording()) watch();
    if (!run.has(mistake::no_first_scent)) mark_cells(scents_);
    run.note(text::starts, sharks.size(), in.scent_seconds);
    end(phase::start);
  }

  // Those still on the board, by number.
  std::vector<Swimmer> sharks;
  int second = 0;
  bool three_met = false;

  // False if a shark has nowhere to go. That takes a mistake, and programs differ in what they then do.
  bool play_until(int last_second) {
    while (sharks.size() > 1 && second < last_second) {
      ++second;
      run_.second();
      for (Swimmer& shark : sharks) {
        if (!move(shark)) return false;
        if (crowds_[shark.cell].count++ == 0) crowds_[shark.cell].lowest = shark.number;
      }
      end(phase::move);
      settle_meetings();
      end(phase::meet);
      if (run_.recording()) explain_fading();
      for (Scent& scent : scents_) scent.time_left -= scent.time_left > 0 ? 1 : 0;
      end(phase::fade);
      mark_cells(scents_);
      if (sharks.size() == 1) run_.event(text::alone, second, sharks[0].cell);
      if (sharks.size() > 1 && second == last_second) run_.event(text::never_alone, second, sharks.size());
      end(phase::mark);
    }
    return true;
  }

 private:
  static bool is_own(Scent scent, const Swimmer& shark) {
    return scent.time_left > 0 && scent.owner == shark.number;
  }

  // A shared cell shows its lowest number, or with `last` its highest.
  void watch_sharks(const Layer& numbers, const Layer& headings, bool last) {
    for (const Layer* layer : {&numbers, &headings}) {
      run_.watch_each(
          *layer, scents_.cells(), sharks, [this, last, is_number = layer == &numbers](const Swimmer& shark) {
            const bool is_hidden =
                !last && crowds_[shark.cell].count > 1 && crowds_[shark.cell].lowest != shark.number;
            return is_hidden ? Placed() : Placed{shark.cell, {is_number ? shark.number : shark.heading + 1}};
          });
    }
  }

  void watch_scents(const Layer& owners, const Layer& times, const Grid<Scent>& scents) {
    run_.watch(owners, [&scents](Cell at) { return scents[at].time_left > 0 ? scents[at].owner : 0; });
    run_.watch(times, [&scents](Cell at) { return scents[at].time_left; });
  }

  void watch() {
    watch_sharks(layer::sharks, layer::headings, false);
    watch_scents(layer::owners, layer::times, scents_);
    run_.details_of(layer::times).full = in_.scent_seconds;
    run_.watch_each(layer::crowds, scents_.cells(), sharks, [this](const Swimmer& shark) {
      return crowds_[shark.cell].count > 1 ? Placed{shark.cell, {shark.number, shark.heading + 1}} : Placed();
    });
    watch_sharks(layer::last_sharks, layer::last_headings, true);
    watch_scents(layer::early_owners, layer::early_times, marked_early_);
  }

  // A right program may leave fresh scents before it fades the old ones.
  void end(const Phase& phase) {
    if (!run_.recording()) return;
    marked_early_ = scents_;
    if (&phase == &phase::meet) mark_cells(marked_early_);
    run_.end(phase);
  }

  // The first direction, or the last, that leads to a cell of the board whose scent suits.
  template <class Suits>
  std::optional<int> find_direction(const Swimmer& shark, const Order& order, bool last, Suits suits) const {
    std::optional<int> found;
    for (const int way : order) {
      const Cell to = shark.cell + steps[way];
      if (scents_.contains(to) && suits(scents_[to]) && (last || !found)) found = way;
    }
    return found;
  }

  std::optional<int> unscented_direction(const Swimmer& shark) const {
    const Cell ahead = shark.cell + steps[shark.heading];
    if (run_.has(mistake::straight_ahead_first) && scents_.contains(ahead) && scents_[ahead].time_left == 0)
      return shark.heading;
    return find_direction(
        shark, shark.orders[shark.heading], run_.has(mistake::last_unscented), [&](Scent scent) {
          return scent.time_left == 0 || (run_.has(mistake::own_scent_as_empty) && is_own(scent, shark));
        });
  }

  std::optional<int> retreat_direction(const Swimmer& shark) const {
    if (run_.has(mistake::retreat_reverses))
      return scents_.contains(shark.cell - steps[shark.heading]) ? std::optional(shark.heading ^ 1)
                                                                 : std::nullopt;
    const Order& order = run_.has(mistake::retreat_fixed_order) ? plain_order : shark.orders[shark.heading];
    return find_direction(shark, order, run_.has(mistake::retreat_last_own), [&](Scent scent) {
      return run_.has(mistake::retreat_any_scent) || is_own(scent, shark);
    });
  }

  // No scent changes here, so all choose from the same board.
  bool move(Swimmer& shark) {
    auto way = unscented_direction(shark);
    const bool boxed_in = !way;
    shark.origin = shark.cell;
    shark.old_heading = shark.heading;
    shark.marks_as = shark.number;
    if (boxed_in && run_.has(mistake::retreat_stays)) return true;
    if (boxed_in) way = retreat_direction(shark);
    if (!way) return false;
    shark.cell += steps[*way];
    if (!run_.has(mistake::heading_never_changes) && !(boxed_in && run_.has(mistake::retreat_keeps_heading)))
      shark.heading = *way;
    if (!run_.has_mistakes()) explain_move(shark, boxed_in);
    return true;
  }

  void explain_move(const Swimmer& shark, bool boxed_in) {
    const Order& order = shark.orders[shark.old_heading];
    run_.mark(condition::boxed_in, boxed_in);
    run_.mark(condition::enters_faded_cell, !boxed_in && scents_[shark.cell].owner != 0);
    // A boxed-in shark would have preferred any neighbour without its scent.
    for (const int way : order) {
      if (way == shark.heading && !boxed_in) break;
      if (way == shark.heading || !scents_.contains(shark.origin + steps[way])) continue;
      const Scent scent = scents_[shark.origin + steps[way]];
      run_.mark(boxed_in ? condition::retreat_has_choice : condition::passes_own_scent, is_own(scent, shark));
      run_.mark(condition::avoids_dying_scent, scent.time_left == 1);
      run_.mark(condition::avoids_departed_scent, has_left_[scent.owner]);
    }
    if (!run_.recording()) return;
    const auto name = [](int way) -> const Message& { return name_of(steps[way]); };
    run_.note(boxed_in ? text::takes_own : text::takes_unscented, shark.number, name(shark.heading),
              name(shark.old_heading), name(order[0]), name(order[1]), name(order[2]), name(order[3]),
              shark.origin, shark.cell);
  }

  bool beats(const Swimmer& one, const Swimmer& other) const {
    if (run_.has(mistake::first_arrival_wins)) return one.origin < other.origin;
    if (run_.has(mistake::last_arrival_wins)) return one.origin > other.origin;
    return run_.has(mistake::larger_wins) ? one.number > other.number : one.number < other.number;
  }

  void meet(Swimmer& shark) {
    std::vector<Swimmer> crowd;
    std::ranges::copy_if(sharks, std::back_inserter(crowd),
                         [&](auto& one) { return one.cell == shark.cell; });
    const Swimmer winner = std::ranges::min(crowd, [&](auto& one, auto& other) { return beats(one, other); });
    if (shark.number != winner.number) return drive_out(shark, winner);
    if (run_.has(mistake::loser_marks)) shark.marks_as = crowd.back().number;
    const Swimmer first = std::ranges::min(crowd, {}, &Swimmer::origin);
    if (shark.number == first.number) return;
    run_.mark(condition::winner_comes_later);
    if (run_.has(mistake::winner_keeps_old_heading)) shark.heading = shark.old_heading;
    if (run_.has(mistake::winner_takes_heading)) shark.heading = first.heading;
  }

  void settle_meetings() {
    for (Swimmer& shark : sharks) {
      if (crowds_[shark.cell].count > 1) meet(shark);
    }
    for (const Swimmer& shark : sharks) crowds_[shark.cell] = {};
    const std::size_t leaving =
        std::erase_if(sharks, [&](const Swimmer& shark) -> bool { return has_left_[shark.number]; });
    run_.mark(condition::several_leave, leaving > 1);
    run_.mark(condition::run_goes_on, leaving > 0 && sharks.size() > 1);
  }

  void drive_out(const Swimmer& loser, const Swimmer& winner) {
    has_left_[loser.number] = true;
    three_met = three_met || crowds_[loser.cell].count >= 3;
    run_.mark(condition::meeting);
    run_.mark(condition::three_meet, three_met);
    run_.mark(condition::meeting_without_first, winner.number != 1);
    run_.event(text::driven_out, loser.number, winner.number, loser.cell);
    run_.highlight(loser.cell);
    for (Scent& scent : scents_) {
      if (run_.has(mistake::loser_scents_erased) && is_own(scent, loser)) scent.time_left = 0;
      if (run_.has(mistake::loser_scents_stay) && is_own(scent, loser)) scent.time_left = for_ever;
    }
  }

  void explain_fading() {
    constexpr int most_listed = 4;
    const auto fading = std::ranges::count(scents_, 1, &Scent::time_left);
    if (fading > most_listed) return run_.note(text::scents_gone, fading);
    for (const Cell at : scents_.cells()) {
      if (scents_[at].time_left != 1) continue;
      run_.note(std::ranges::count(sharks, at, &Swimmer::cell) > 0 ? text::scent_renewed : text::scent_gone,
                scents_[at].owner, at);
    }
  }

  int fresh_scent_seconds() const {
    if (run_.has(mistake::scent_never_fades) ||
        (run_.has(mistake::brief_scent_never_fades) && in_.scent_seconds == 1))
      return for_ever;
    const int longer = run_.has(mistake::scent_too_long) +
                       run_.has(second == 0 ? mistake::first_scent_too_long : mistake::later_scent_too_long);
    const int shorter = run_.has(mistake::scent_too_short) +
                        run_.has(second == 0 ? mistake::first_scent_too_short : mistake::fresh_scent_aged);
    return std::max(0, in_.scent_seconds + longer - shorter);
  }

  void mark_cells(Grid<Scent>& scents) const {
    const int seconds = fresh_scent_seconds();
    for (const Swimmer& shark : sharks) {
      Scent& scent = scents[shark.cell];
      if (scent.time_left == 0 || !run_.has(mistake::scent_not_renewed)) scent = {shark.marks_as, seconds};
    }
  }

  const Input& in_;
  Run& run_;
  Grid<Scent> scents_;
  Grid<Scent> marked_early_;
  Grid<Crowd> crowds_;
  std::vector<bool> has_left_;
};

}  // namespace

Prediction oracle(Input in, Run& run) {
  run.mark(in.scent_seconds == 1 ? condition::brief_scent : condition::lasting_scent);
  run.mark(condition::several_sharks, in.sharks.size() >= 3);
  run.mark(condition::more_sharks_than_rows, std::ssize(in.sharks) > in.side);
  run.mark(condition::largest_board, in.side == largest_side);
  if (run.has(mistake::never_alone) || (run.has(mistake::lost_with_scent) && in.scent_seconds == 1))
    return -1;
  // Swapping left and right in every move is playing on the board's mirror image.
  for (Shark& shark : in.sharks) {
    if (run.has(mistake::left_right_swapped)) shark.cell.column = in.side - 1 - shark.cell.column;
  }
  const int drift = run.has(mistake::second_too_many) - run.has(mistake::second_too_few);
  const int horizon = in.horizon + run.has(mistake::gives_up_late) - run.has(mistake::gives_up_early);
  Game game(in, run);
  // Whether a miscounted second also moves the limit depends on the program.
  if (!game.play_until(drift != 0 ? horizon + 1 : horizon)) return no_prediction;
  if (drift != 0 && game.second >= horizon && game.sharks.size() == 1) return no_prediction;
  if (game.sharks.size() > 1 || (game.three_met && run.has(mistake::crowd_counted_once))) {
    run.mark(condition::never_ends);
    run.mark(condition::ends_just_too_late,
             !run.has_mistakes() && seconds_until_alone(for_library(in), horizon + 1));
    return -1;
  }
  run.mark(condition::ends);
  run.mark(condition::ends_at_once, game.second == 1);
  run.mark(condition::ends_in_last_second, game.second == in.horizon);
  return game.second + drift;
}

Input after(const Input& in, int seconds) {
  Run run;
  Game game(in, run);
  game.play_until(seconds);
  return {in.side, in.scent_seconds, {game.sharks.begin(), game.sharks.end()}};
}

}  // namespace banrye::problems::adult_shark
