#include <array>
#include <sstream>

#include "learners.hpp"

namespace banrye::testing {
namespace {

class ScentProgram {
 public:
  enum Fault {
    none,
    higher_wins,
    keeps_heading,
    fixed_order,
    stays_when_boxed,
    no_refresh,
    marks_at_once,
    never_fades,
    last
  };

  ScentProgram(const std::string& input, int fault, Random& habits)
      : fault_(fault),
        prints_(habits, 3, 4),
        storage_(habits.between(0, 4)),
        from_zero_(habits.one_in(4)),
        stale_(habits.one_in(3)),
        marks_first_(habits.one_in(3)) {
    std::istringstream in(input);
    int count = 0;
    in >> side_ >> count >> seconds_;
    sharks_.resize(count);
    owners_ = expiries_ = grid_of(side_, side_, 0);
    for (int cell = 0, id = 0; cell < side_ * side_ && in >> id; ++cell) {
      if (id > 0) sharks_[id - 1] = {id, cell / side_, cell % side_};
    }
    for (Shark& shark : sharks_) in >> shark.heading;
    for (Shark& shark : sharks_) {
      for (int& heading : shark.orders) in >> heading;
    }
  }

  LearnerRun run() {
    for (const Shark& shark : sharks_) mark(shark, 0);
    print(0, 0);
    int step = 0;
    while (sharks_.size() > 1 && step < 1000) {
      ++step;
      move();
      print(step, 1);
      if (marks_first_) mark_all(step);
      if (marks_first_) print(step, 2);
      if (fault_ == never_fades) renew_scents();
      now_ = step;
      if (!marks_first_) print(step, 2);
      if (!marks_first_) mark_all(step);
      print(step, 3);
    }
    prints_.run.answer = sharks_.size() > 1 ? -1 : step;
    return prints_.run;
  }

 private:
  struct Shark {
    int id, row, column, heading;
    std::array<int, 16> orders;
  };

  void mark(const Shark& shark, int step) {
    if (fault_ == no_refresh && expiries_[shark.row][shark.column] > step) return;
    owners_[shark.row][shark.column] = shark.id;
    expiries_[shark.row][shark.column] = step + seconds_;
  }

  void mark_all(int step) {
    for (const Shark& shark : sharks_) mark(shark, step);
  }

  void renew_scents() {
    for (auto& row : expiries_) {
      for (int& expiry : row) expiry += expiry > 0 ? 1 : 0;
    }
  }

  void move_one(Shark& shark) {
    for (const int wanted : {0, shark.id}) {
      for (int i = 0; i < 4 && (wanted == 0 || fault_ != stays_when_boxed); ++i) {
        const int way =
            fault_ == fixed_order && wanted > 0 ? i + 1 : shark.orders[(shark.heading - 1) * 4 + i];
        const int row = shark.row + row_steps[way];
        const int column = shark.column + column_steps[way];
        if (!inside(owners_, row, column) ||
            (expiries_[row][column] > now_ ? owners_[row][column] : 0) != wanted)
          continue;
        shark = {shark.id, row, column, fault_ == keeps_heading ? shark.heading : way, shark.orders};
        if (fault_ == marks_at_once) mark(shark, now_ + 1);
        return;
      }
    }
  }

  void move() {
    for (Shark& shark : sharks_) move_one(shark);
    const std::vector<Shark> all = sharks_;
    std::erase_if(sharks_, [&](const Shark& shark) {
      return std::ranges::any_of(all, [&](const Shark& other) {
        return other.row == shark.row && other.column == shark.column &&
               (fault_ == higher_wins ? other.id > shark.id : other.id < shark.id);
      });
    });
  }

  void print(int step, int place) {
    std::vector grids(4, grid_of(side_, side_, nothing));
    for (const Shark& shark : sharks_) {
      grids[0][shark.row][shark.column] = shark.id - (from_zero_ ? 1 : 0);
      grids[3][shark.row][shark.column] = shark.heading - (from_zero_ ? 1 : 0);
    }
    for (int cell = 0; cell < side_ * side_; ++cell) {
      const int expiry = expiries_[cell / side_][cell % side_];
      if (expiry == 0 || (expiry <= now_ && !stale_)) continue;
      const int stored[] = {expiry - now_, expiry - now_, expiry, expiry - seconds_ + 1, expiry - 1};
      grids[1][cell / side_][cell % side_] = owners_[cell / side_][cell % side_] - (from_zero_ ? 1 : 0);
      grids[2][cell / side_][cell % side_] = stored[storage_];
    }
    prints_.at(step, place, grids);
  }

  int fault_;
  PrintStatements prints_;
  int storage_;
  bool from_zero_, stale_, marks_first_;
  int side_ = 0, seconds_ = 0, now_ = 0;
  std::vector<Shark> sharks_;
  Grid owners_, expiries_;
};

}  // namespace

constexpr Learner scent_learner{"19237", ScentProgram::last - 1, run_program<ScentProgram>};

}  // namespace banrye::testing
