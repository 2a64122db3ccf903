// How a shark chooses its direction, by the statement or by a misreading of it.
#pragma once

#include <algorithm>
#include <optional>

#include "adult-shark/conditions.hpp"
#include "adult-shark/move_mistakes.hpp"
#include "adult-shark/state.hpp"

namespace banrye::problems::adult_shark {

inline bool is_own(const Scent* scent, const Shark& shark) {
  return scent != nullptr && scent->time_left > 0 && scent->owner == shark.number;
}

// The first direction, or the last, that leads to a cell of the board which `suits`.
template <class Suits>
std::optional<Heading> find_direction(const State& state, const Shark& shark,
                                      const std::array<Heading, 4>& order, bool last, Suits suits) {
  std::optional<Heading> found;
  for (const Heading heading : order) {
    const Scent* scent = state.scent_towards(shark.cell, heading);
    if (scent == nullptr || !suits(*scent)) continue;
    found = heading;
    if (!last) break;
  }
  return found;
}

inline std::optional<Heading> unscented_direction(const State& state, const Shark& shark, Quirks quirks) {
  if (quirks.has(straight_ahead_first)) {
    const Scent* ahead = state.scent_towards(shark.cell, shark.heading);
    if (ahead != nullptr && ahead->time_left == 0) return shark.heading;
  }
  return find_direction(state, shark, state.order_of(shark, shark.heading), quirks.has(last_unscented),
                        [&](const Scent& scent) {
                          return scent.time_left == 0 ||
                                 (quirks.has(own_scent_as_empty) && is_own(&scent, shark));
                        });
}

inline std::optional<Heading> retreat_direction(const State& state, const Shark& shark, Quirks quirks) {
  if (quirks.has(retreat_reverses)) {
    const Heading back = headings::opposite(shark.heading);
    return state.scent_towards(shark.cell, back) != nullptr ? std::optional(back) : std::nullopt;
  }
  const auto& order = quirks.has(retreat_fixed_order) ? headings::all : state.order_of(shark, shark.heading);
  return find_direction(state, shark, order, quirks.has(retreat_last_own), [&](const Scent& scent) {
    return quirks.has(retreat_any_scent) || is_own(&scent, shark);
  });
}

// Marks the facts of the move that the shark has just made by the statement's rules.
inline void observe_choice(const State& state, const Shark& shark, Observer& observer) {
  if (shark.boxed_in) {
    const auto own = [&](Heading heading) {
      return is_own(state.scent_towards(shark.origin, heading), shark);
    };
    observer.mark(facts::boxed_in);
    observer.mark(facts::retreat_has_choice,
                  std::count_if(headings::all.begin(), headings::all.end(), own) > 1);
  } else {
    observer.mark(facts::enters_faded_cell, state.scents[state.index_of(shark.cell)].owner != 0);
  }
  for (const Heading heading : state.order_of(shark, shark.old_heading)) {
    // A boxed-in shark would have preferred any neighbour without its scent.
    if (heading == shark.heading && !shark.boxed_in) break;
    const Scent* scent = state.scent_towards(shark.origin, heading);
    if (scent == nullptr || heading == shark.heading) continue;
    observer.mark(facts::passes_own_scent, !shark.boxed_in && is_own(scent, shark));
    observer.mark(facts::avoids_dying_scent, scent->time_left == 1);
    observer.mark(facts::avoids_departed_scent, state.departed[scent->owner]);
  }
}

}  // namespace banrye::problems::adult_shark
