#include "fishbowl-tidying/input.hpp"
#include "kit/kit.hpp"

namespace banrye::problems::fishbowl_tidying {
namespace {

int spread_of(const std::vector<int>& row) { return std::ranges::max(row) - std::ranges::min(row); }

class Bowls {
 public:
  Bowls(std::vector<int>& row, Run& run) : row_(row), run_(run) {
    while (height_ * (height_ + 1) <= std::ssize(row)) ++height_;
    lay_out();
    run.watch(layer::pile, {height_, static_cast<int>(row.size())}, [this](Cell at) {
      const int y = height_ - 1 - at.row;
      return at.column < std::ssize(columns_) && y < std::ssize(columns_[at.column]) ? columns_[at.column][y]
                                                                                     : 0;
    });
    run.watch(layer::row, row);
  }

  void feed() {
    const int least = std::ranges::min(row_);
    int fed = 0;
    for (int& fish : row_) {
      if (fish != least || (fed > 0 && run_.has(mistake::feeds_one))) continue;
      ++fish;
      ++fed;
    }
    lay_out();
    run_.mark(condition::several_minimums, fed > 1);
    run_.note(text::feeds, least, fed);
    run_.end(phase::feed);
  }

  void roll() {
    for (int width = 1;;) {
      const int height = static_cast<int>(columns_[0].size());
      const int rest = static_cast<int>(columns_.size()) - width;
      run_.mark(condition::exact_fit, rest == 0);
      if (height > rest || (height == rest && run_.has(mistake::stops_at_exact_fit))) return;
      for (int x = width - 1; x >= 0; --x) {
        for (int y = 0; y < height; ++y) columns_[width + y].push_back(columns_[x][y]);
      }
      columns_.erase(columns_.begin(), columns_.begin() + width);
      run_.note(text::rolls, width, height, rest);
      run_.end(phase::roll);
      width = height;
    }
  }

  void fold() {
    const int half = static_cast<int>(columns_.size()) / 2;
    for (int x = 0; x < half; ++x) {
      if (!run_.has(mistake::mirrors_the_half)) std::ranges::reverse(columns_[x]);
      for (const int fish : columns_[x]) columns_[2 * half - 1 - x].push_back(fish);
    }
    columns_.erase(columns_.begin(), columns_.begin() + half);
    run_.end(phase::fold);
  }

  void level() {
    const auto before = columns_;
    const auto& seen = run_.has(mistake::levels_in_place) ? columns_ : before;
    for (int x = 0; x < std::ssize(seen); ++x) {
      for (int y = 0; y < std::ssize(seen[x]); ++y) {
        for (const Cell step : sides) {
          const int to_x = x + step.column;
          const int to_y = y - step.row;
          if (to_x < 0 || to_x >= std::ssize(seen) || to_y < 0 || to_y >= std::ssize(seen[to_x])) continue;
          const int difference = seen[x][y] - seen[to_x][to_y];
          if (difference < 5) continue;
          columns_[x][y] -= difference / 5;
          columns_[to_x][to_y] += difference / 5;
          run_.note(text::gives, shown(x, y), shown(to_x, to_y), difference, difference / 5);
        }
      }
    }
    run_.end(phase::level);
  }

  void flatten() {
    row_.clear();
    for (auto& column : columns_) {
      if (run_.has(mistake::flattens_downwards)) std::ranges::reverse(column);
      row_.insert(row_.end(), column.begin(), column.end());
    }
    lay_out();
  }

 private:
  Cell shown(int x, int y) const { return {height_ - 1 - y, x}; }
  void lay_out() {
    columns_.resize(row_.size());
    for (std::size_t x = 0; x < row_.size(); ++x) columns_[x].assign(1, row_[x]);
  }

  std::vector<int>& row_;
  Run& run_;
  // From the left, each from the bottom up.
  std::vector<std::vector<int>> columns_;
  // Of the tallest pile, folded or rolled.
  int height_ = 4;
};

Prediction oracle(Input in, Run& run) {
  Bowls bowls(in.row, run);
  for (int rounds = 0;; ++rounds) {
    run.mark(condition::several_rounds, rounds > 1);
    run.event(text::spread, std::ranges::min(in.row), std::ranges::max(in.row), spread_of(in.row));
    if (rounds > 0) run.end(phase::flatten);
    if (spread_of(in.row) <= in.allowed) {
      if (rounds == 0) run.end(phase::flatten);
      return rounds;
    }
    run.step();
    bowls.feed();
    bowls.roll();
    bowls.level();
    bowls.flatten();
    run.end(phase::flatten);
    bowls.fold();
    bowls.fold();
    bowls.level();
    bowls.flatten();
  }
}

Text disputed(const Input& in) { return spread_of(in.row) <= in.allowed ? say(text::already_level) : Text(); }

Input uneven(Draw& draw, std::vector<int> row) {
  if (spread_of(row) == 0) row[0] += row[0] == 1 ? 1 : -1;
  const int allowed = draw.is_max() ? 0 : draw.edgy(0, std::min(10, spread_of(row) - 1));
  return {std::move(row), allowed};
}

int any_length(Draw& draw) { return 4 * draw.extent(1, 4, 25); }

Input any_row(Draw& draw) {
  const int length = any_length(draw);
  return uneven(draw, draw.numbers(length, 1, draw.is_small() ? draw.pick({20, 50, 300}) : most_fish));
}

// The answer tells little about the shape of the pile unless the fish have far to go.
Input exact_fit(Draw& draw) {
  const int length = draw.listed({12, 16, 20, 24, 28, 32, 36, 44, 48, 56, 64, 72, 80, 88, 92, 96});
  std::vector<int> row = draw.numbers(length, 1, most_fish);
  std::ranges::sort(row);
  return uneven(draw, row);
}

Input extremes(Draw& draw) {
  std::vector<int> row(any_length(draw), 1);
  std::fill_n(row.begin(), draw.edgy(1, static_cast<int>(row.size()) - 1), most_fish);
  if (draw.one_in(2)) std::ranges::reverse(row);
  return uneven(draw, row);
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(
      contents, {.format = format,
                 .oracle = oracle,
                 .families = {{family::random, any_row},
                              {family::close,
                               [](Draw& draw) { return uneven(draw, draw.numbers(any_length(draw), 1, 7)); }},
                              {family::exact_fit, exact_fit},
                              {family::extremes, extremes}},
                 .disputed = disputed});
}

}  // namespace banrye::problems::fishbowl_tidying
