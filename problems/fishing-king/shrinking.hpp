// Simpler tanks, for the shrinker. Each offer_ function returns true once one is accepted.
#pragma once

#include <algorithm>

#include "common/swimming/fewer_sharks.hpp"
#include "fishing-king/fishing_king.hpp"

namespace banrye::problems::fishing_king {

struct Axis {
  int SharkTank::*length;
  int GridCell::*coordinate;
};

inline constexpr Axis rows{&SharkTank::rows, &GridCell::row};
inline constexpr Axis columns{&SharkTank::columns, &GridCell::column};

// Without the rows or columns [first, end), and the sharks in them.
inline SharkTank without(SharkTank tank, Axis axis, int first, int end) {
  std::erase_if(tank.sharks, [&](const BouncingShark& shark) {
    return first <= shark.cell.*axis.coordinate && shark.cell.*axis.coordinate < end;
  });
  for (BouncingShark& shark : tank.sharks) {
    if (shark.cell.*axis.coordinate >= end) shark.cell.*axis.coordinate -= end - first;
  }
  tank.*axis.length -= end - first;
  return tank;
}

inline std::int64_t greatest_speed(const SharkTank& tank) {
  int top = 0;
  for (const BouncingShark& shark : tank.sharks) top = std::max(top, shark.speed);
  return top;
}

// No speed above `most`. Where it can, it takes off whole round trips, which leaves the run as it was.
inline SharkTank slowed(SharkTank tank, std::int64_t most) {
  for (BouncingShark& shark : tank.sharks) {
    if (shark.speed <= most) continue;
    const int trip = round_trip(tank, shark.heading);
    const int trips = static_cast<int>((shark.speed - most + trip - 1) / trip);
    shark.speed = shark.speed >= trips * trip ? shark.speed - trips * trip : static_cast<int>(most);
  }
  return tank;
}

inline bool offer_fewer_lines(const SharkTank& tank, const Offer<SharkTank>& offer) {
  for (int run = std::max(tank.rows, tank.columns) / 2; run > 0; run /= 2) {
    for (const Axis axis : {columns, rows}) {
      if (tank.*axis.length - run < rows_limit.min) continue;
      for (int end = tank.*axis.length; end >= run; end -= run) {
        if (offer(without(tank, axis, end - run, end))) return true;
      }
    }
  }
  return false;
}

// Takes off every whole round trip, or all but one, from all the sharks and then from each.
inline bool offer_fewer_trips(const SharkTank& tank, const Offer<SharkTank>& offer) {
  const auto offer_for = [&](std::size_t first, std::size_t end, int trips_kept) {
    SharkTank slower = tank;
    for (std::size_t index = first; index < end; ++index) {
      BouncingShark& shark = slower.sharks[index];
      const int trip = round_trip(tank, shark.heading);
      shark.speed = std::min(shark.speed, shark.speed % trip + trips_kept * trip);
    }
    return offer(slower);
  };
  if (offer_for(0, tank.sharks.size(), 0) || offer_for(0, tank.sharks.size(), 1)) return true;
  for (std::size_t index = 0; index < tank.sharks.size(); ++index) {
    if (offer_for(index, index + 1, 0)) return true;
  }
  return false;
}

// Sizes 1, 2, 3... in the same order.
inline bool offer_ranked_sizes(const SharkTank& tank, const Offer<SharkTank>& offer) {
  std::vector<int> sizes;
  sizes.reserve(tank.sharks.size());
  for (const BouncingShark& shark : tank.sharks) sizes.push_back(shark.size);
  std::sort(sizes.begin(), sizes.end());
  SharkTank ranked = tank;
  for (BouncingShark& shark : ranked.sharks)
    shark.size = static_cast<int>(std::upper_bound(sizes.begin(), sizes.end(), shark.size) - sizes.begin());
  return offer(ranked);
}

inline void offer_simpler(const SharkTank& tank, const Offer<SharkTank>& offer) {
  for (const auto step :
       {swimming::offer_fewer_sharks<SharkTank>, offer_fewer_trips, offer_ranked_sizes, offer_fewer_lines}) {
    if (step(tank, offer)) return;
  }
}

}  // namespace banrye::problems::fishing_king
