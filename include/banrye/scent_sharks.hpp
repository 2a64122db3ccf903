// Sharks that mark a square board with scent and drive each other off it.
//
// Every second all sharks step at once: to the first unscented neighbour in their order of preference, or
// else to the first that has their own scent. Of sharks that meet, only the lowest index stays. Each survivor
// marks its cell, as it did at time 0, and the mark is smelt for the next `scent_seconds` seconds.
//
// Preconditions: 2 <= side <= 30,000; scent_seconds >= 1; horizon >= 0; at least one shark; sharks are in
// different cells and each has an empty neighbour; every order of preference holds all four headings.
// Cost: a second costs its live sharks, so O(side^2 + sharks * horizon) time at worst; 8 bytes a cell and 16
// a shark.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "banrye/grid.hpp"
#include "banrye/progress.hpp"

namespace banrye {

struct ScentShark {
  GridCell cell;
  Heading heading = Heading::up;
  // preferences[h] is the order in which it tries its neighbours while its heading is Heading(h).
  std::array<std::array<Heading, 4>, 4> preferences{};

  friend bool operator==(const ScentShark&, const ScentShark&) = default;
};

struct ScentBoard {
  int side = 0;
  int scent_seconds = 0;
  std::vector<ScentShark> sharks;

  friend bool operator==(const ScentBoard&, const ScentBoard&) = default;
};

// In that second, counted from 1, `shark` met `winner` in that cell and left the board.
struct SharkDeparture {
  int second = 0;
  int shark = 0;
  int winner = 0;
  GridCell cell;

  friend bool operator==(const SharkDeparture&, const SharkDeparture&) = default;
};

// The second after which shark 0 is alone, or nothing if it still has company after second `horizon`.
std::optional<int> seconds_until_alone(const ScentBoard& board, int horizon, const Progress& progress = {});

// The sharks that leave in the first `horizon` seconds, ordered by second and then by index.
std::vector<SharkDeparture> shark_departures(const ScentBoard& board, int horizon,
                                             const Progress& progress = {});

}  // namespace banrye
