#include <array>
#include <sstream>

#include "learners.hpp"

namespace banrye::testing {
namespace {

class DustProgram {
 public:
  enum Fault { none, in_place, skips_five, into_purifier, loses_four_parts, dirty_air, no_lower_loop, last };

  DustProgram(const std::string& input, int fault, Random& habits)
      : fault_(fault),
        prints_(habits, 2, 1),
        purifier_mark_(habits.pick({-1, -1, 0})),
        prints_scratch_(habits.one_in(6)),
        prints_between_loops_(habits.one_in(8)) {
    std::istringstream in(input);
    int rows = 0;
    int columns = 0;
    in >> rows >> columns >> seconds_;
    dust_ = grid_of(rows, columns, 0);
    for (int row = 0; row < rows; ++row) {
      for (int& value : dust_[row]) in >> value;
      if (dust_[row][0] < 0) lower_ = row;
    }
    dust_[lower_][0] = dust_[lower_ - 1][0] = purifier_mark_;
  }

  LearnerRun run() {
    prints_.at(0, 0, {dust_});
    for (int step = 1; step <= seconds_; ++step) {
      spread(step);
      prints_.at(step, 1, {dust_});
      blow(lower_ - 1, {4, 1, 3, 2});
      if (prints_between_loops_) prints_.at(step, 2, {dust_});
      if (fault_ != no_lower_loop) blow(lower_, {4, 2, 3, 1});
      prints_.at(step, 2, {dust_});
    }
    for (const auto& row : dust_) {
      for (const int value : row) prints_.run.answer += std::max(value, 0);
    }
    return prints_.run;
  }

 private:
  bool is_purifier(int row, int column) const { return column == 0 && (row == lower_ || row == lower_ - 1); }

  void spread(int step) {
    const Grid before = dust_;
    const int columns = static_cast<int>(dust_[0].size());
    Grid changes = grid_of(static_cast<int>(dust_.size()), columns, 0);
    for (int cell = 0; cell < std::ssize(dust_) * columns; ++cell) {
      const int amount = (fault_ == in_place ? dust_ : before)[cell / columns][cell % columns];
      const int part = fault_ == skips_five && amount == 5 ? 0 : amount / 5;
      for (int way = 1; way <= 4; ++way) {
        const int row = cell / columns + row_steps[way];
        const int column = cell % columns + column_steps[way];
        const bool open = inside(dust_, row, column) && !is_purifier(row, column);
        const bool leaks =
            fault_ == loses_four_parts || (fault_ == into_purifier && is_purifier(row, column));
        for (Grid* grid : {&dust_, &changes}) {
          if (open) (*grid)[row][column] += part;
          if (open || leaks) (*grid)[cell / columns][cell % columns] -= part;
        }
      }
    }
    if (prints_scratch_) prints_.at(step, 1, {changes});
  }

  void blow(int row, std::array<int, 4> ways) {
    int column = 0;
    int carried = fault_ == dirty_air ? dust_[row][1] : 0;
    for (const int way : ways) {
      while (inside(dust_, row + row_steps[way], column + column_steps[way])) {
        row += row_steps[way];
        column += column_steps[way];
        if (is_purifier(row, column)) return;
        std::swap(carried, dust_[row][column]);
      }
    }
  }

  int fault_;
  PrintStatements prints_;
  int purifier_mark_;
  bool prints_scratch_, prints_between_loops_;
  int seconds_ = 0, lower_ = 0;
  Grid dust_;
};

}  // namespace

constexpr Learner dust_learner{"17144", DustProgram::last - 1, run_program<DustProgram>};

}  // namespace banrye::testing
