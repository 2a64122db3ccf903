// Records the teen shark's best hunt as a trace, one step a meal.
#pragma once

#include "core/trace.hpp"
#include "teen-shark/spec.hpp"

namespace banrye::problems::teen_shark {

struct Position {
  Board board;
  int shark = 0;
  int heading = 0;
  int sum = 0;
  int meals = 0;
};

class Drawing {
 public:
  Drawing(Trace& trace, const Board& board);

  void shark_eats(const Position& position, int number);
  void fish_moved(const Position& position, int from, int to, int old_direction);
  void round_ends(const Position& position);
  void option(const Position& position, int cell, int best_sum);
  void hunt_ends(const Position& position);

 private:
  void show(const Position& position, const Phase& phase);

  Trace& trace_;
  int fish_layer_;
  int direction_layer_;
  int shark_layer_;
  int shark_heading_layer_;
};

}  // namespace banrye::problems::teen_shark
