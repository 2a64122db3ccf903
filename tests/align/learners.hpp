// Simulations as learners write them, with their habits and their faults. They share nothing with the traces.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "core/random.hpp"

namespace banrye::testing {

using Grid = std::vector<std::vector<int>>;

// In a grid, a cell with nothing in it.
inline constexpr int nothing = -1'000'000;

// Prints past the first few dozen seconds add time to the tests, and nothing else.
inline constexpr int steps_compared = 30;

struct Snapshot {
  int step;
  // Which print statement made it; 0 is the one before the loop.
  int place;
  std::vector<Grid> grids;
};

struct LearnerRun {
  std::vector<Snapshot> snapshots;
  // At every place and of every grid, printed or not.
  std::vector<Snapshot> states;
  int answer = 0;
};

// Runs with one seed have the same habits, whatever their fault. Fault 0 is none.
struct Learner {
  std::string_view problem;
  int faults;
  LearnerRun (*run)(const std::string& input, int fault, Random habits);
};

inline constexpr int row_steps[] = {0, -1, 1, 0, 0};
inline constexpr int column_steps[] = {0, 0, 0, -1, 1};

inline Grid grid_of(int rows, int columns, int value) {
  return {static_cast<std::size_t>(rows), std::vector(columns, value)};
}

inline bool inside(const Grid& grid, int row, int column) {
  return row >= 0 && column >= 0 && row < std::ssize(grid) && column < std::ssize(grid[0]);
}

// Which of the print statements are there, and which grids they print.
class PrintStatements {
 public:
  PrintStatements(Random& habits, int places, int grids) : shown_(habits.permutation(grids)) {
    places_ = 1 << habits.between(1, places);
    if (habits.one_in(4)) places_ |= 1 << habits.between(1, places);
    if (habits.one_in(2)) places_ |= 1;
    shown_.resize(habits.between(1, grids));
    if (!habits.one_in(10) && std::ranges::count(shown_, 0) == 0) shown_[0] = 0;
  }

  void at(int step, int place, const std::vector<Grid>& grids) {
    if (step <= steps_compared) run.states.push_back({step, place, grids});
    if ((places_ >> place & 1) == 0) return;
    run.snapshots.push_back({step, place, {}});
    for (const int index : shown_) run.snapshots.back().grids.push_back(grids[index]);
  }

  LearnerRun run;

 private:
  int places_;
  std::vector<int> shown_;
};

template <class Program>
LearnerRun run_program(const std::string& input, int fault, Random habits) {
  return Program(input, fault, habits).run();
}

extern const Learner scent_learner;
extern const Learner fishing_learner;
extern const Learner dust_learner;

}  // namespace banrye::testing
