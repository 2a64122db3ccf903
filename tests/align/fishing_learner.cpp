#include <sstream>

#include "learners.hpp"

namespace banrye::testing {
namespace {

class FishingProgram {
 public:
  enum Fault { none, last_wins, keeps_heading, wrong_period, catches_all, swapped_sides, sizes_add, last };

  FishingProgram(const std::string& input, int fault, Random& habits)
      : fault_(fault),
        prints_(habits, 2, 3),
        reduces_(habits.one_in(2)),
        turns_early_(habits.one_in(2)),
        names_(habits.one_in(2) ? std::vector{1, 2, 4, 3} : habits.permutation(4)) {
    std::istringstream in(input);
    int count = 0;
    in >> rows_ >> columns_ >> count;
    sharks_.resize(count);
    for (Shark& shark : sharks_) {
      in >> shark.row >> shark.column >> shark.speed >> shark.heading >> shark.size;
      if (shark.heading > 2 && fault != swapped_sides) shark.heading = 7 - shark.heading;
      if (reduces_) shark.speed %= 2 * (shark.heading > 2 ? columns_ : rows_) - 2;
    }
  }

  LearnerRun run() {
    print(0, 0);
    for (int column = 1; column <= columns_; ++column) {
      cast(column);
      print(column, 1);
      for (Shark& shark : sharks_) swim(shark);
      eat();
      print(column, 2);
    }
    return prints_.run;
  }

 private:
  struct Shark {
    int row, column, speed, heading, size;
  };

  void cast(int column) {
    int top = rows_;
    for (const Shark& shark : sharks_) top = shark.column == column ? std::min(top, shark.row) : top;
    std::erase_if(sharks_, [&](const Shark& shark) {
      const bool caught = shark.column == column && (shark.row == top || fault_ == catches_all);
      prints_.run.answer += caught ? shark.size : 0;
      return caught;
    });
  }

  void swim(Shark& shark) const {
    int heading = shark.heading;
    const auto turn_at_wall = [&] {
      const int row = shark.row + row_steps[heading];
      const int column = shark.column + column_steps[heading];
      if (row < 1 || column < 1 || row > rows_ || column > columns_) heading += heading % 2 == 1 ? 1 : -1;
    };
    const int length = heading > 2 ? columns_ : rows_;
    for (int left = shark.speed % (fault_ == wrong_period ? length - 1 : 2 * length - 2); left > 0; --left) {
      turn_at_wall();
      shark.row += row_steps[heading];
      shark.column += column_steps[heading];
      if (turns_early_) turn_at_wall();
    }
    if (fault_ != keeps_heading) shark.heading = heading;
  }

  void eat() {
    std::vector<Shark> left;
    for (const Shark& shark : sharks_) {
      const auto rival = std::ranges::find_if(
          left, [&](const Shark& other) { return other.row == shark.row && other.column == shark.column; });
      if (rival == left.end()) {
        left.push_back(shark);
        continue;
      }
      const int both = rival->size + shark.size;
      if (fault_ == last_wins || shark.size > rival->size) *rival = shark;
      if (fault_ == sizes_add) rival->size = both;
    }
    sharks_ = left;
  }

  void print(int step, int place) {
    std::vector grids(3, grid_of(rows_, columns_, nothing));
    for (const Shark& shark : sharks_) {
      const int values[] = {shark.size, shark.speed, names_[shark.heading - 1]};
      for (int i = 0; i < 3; ++i) grids[i][shark.row - 1][shark.column - 1] = values[i];
    }
    prints_.at(step, place, grids);
  }

  int fault_;
  PrintStatements prints_;
  bool reduces_, turns_early_;
  std::vector<int> names_;
  int rows_ = 0, columns_ = 0;
  std::vector<Shark> sharks_;
};

}  // namespace

constexpr Learner fishing_learner{"17143", FishingProgram::last - 1, run_program<FishingProgram>};

}  // namespace banrye::testing
