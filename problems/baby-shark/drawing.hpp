// Records a run of the baby shark oracle as a trace, one step a meal.
#pragma once

#include "baby-shark/spec.hpp"
#include "core/trace.hpp"

namespace banrye::problems::baby_shark {

inline constexpr int unreached = -1;

struct Shark {
  int cell;
  int size = 2;
  int meals = 0;  // since it last grew
  int seconds = 0;
};

struct Choice {
  // From the meal back to the cell next to the shark.
  std::vector<int> route;
  // The other edible fish that are just as near.
  std::vector<int> rivals;
};

class Drawing {
 public:
  Drawing(Trace& trace, const std::vector<int>& fish, int side, const Shark& shark);

  void chooses(const Shark& shark, const Choice& choice, const std::vector<int>& distances);
  void eats(const Shark& shark);
  void stops(const Shark& shark);

 private:
  void place(const Shark& shark);

  Trace& trace_;
  int side_;
  int start_;
  int step_ = 0;
  int fish_layer_;
  int marked_layer_;
  int shark_layer_;
  int distance_layer_;
  int route_layer_;
};

}  // namespace banrye::problems::baby_shark
