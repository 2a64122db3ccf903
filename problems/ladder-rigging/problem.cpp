#include "kit/kit.hpp"
#include "ladder-rigging/input.hpp"

namespace banrye::problems::ladder_rigging {
namespace {

constexpr int given = 1;
constexpr int added = 2;

// A row for each level, and a column for each gap between poles.
Grid<int> ladder_of(const Input& in) {
  Grid<int> ladder(in.levels, in.poles - 1);
  for (const Rung& rung : in.rungs) ladder[{rung.level, rung.pole}] = given;
  return ladder;
}

bool touches_rung(const Grid<int>& ladder, Cell at) {
  return ladder.holds(at + west, given) || ladder.holds(at + east, given);
}

std::vector<int> in_order(int count) {
  std::vector<int> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 1);
  return numbers;
}

// The given ladder is a track from the top of each pole. An added rung swaps the riders of two tracks.
struct Search {
  struct Place {
    Cell at;
    int left_track;
    int right_track;
  };

  const Run& run;
  std::vector<Place> places;
  std::vector<int> track_ending_on;
  std::vector<int> rider;
  std::vector<Cell> chosen;

  Search(const Grid<int>& ladder, const Run& its_run)
      : run(its_run), track_ending_on(in_order(ladder.columns() + 1)), rider(track_ending_on) {
    for (const Cell at : ladder.cells()) {
      int& left = track_ending_on[at.column];
      int& right = track_ending_on[at.column + 1];
      if (ladder[at] == given) {
        std::swap(left, right);
      } else if (!touches_rung(ladder, at) || run.has(mistake::rungs_touch)) {
        places.push_back({at, left - 1, right - 1});
      }
    }
  }

  bool may_follow(Cell last, Cell at) const {
    if (run.has(mistake::one_to_a_level) && at.row == last.row) return false;
    if (run.has(mistake::never_goes_left) && at.column < last.column) return false;
    return at != last + east || run.has(mistake::rungs_touch);
  }

  bool can_add(int count, std::size_t first) {
    int astray = 0;
    for (int pole = 0; pole < std::ssize(rider); ++pole)
      astray += rider[track_ending_on[pole] - 1] != pole + 1;
    if (count == 0 || astray > 2 * count) return astray == 0;
    for (std::size_t index = first; index < places.size(); ++index) {
      const Place& place = places[index];
      if (!chosen.empty() && !may_follow(chosen.back(), place.at)) continue;
      std::swap(rider[place.left_track], rider[place.right_track]);
      chosen.push_back(place.at);
      if (can_add(count - 1, index + 1)) return true;
      chosen.pop_back();
      std::swap(rider[place.left_track], rider[place.right_track]);
    }
    return false;
  }

  int fewest() {
    for (int count = run.has(mistake::misses_zero); count <= 3 - run.has(mistake::stops_at_two); ++count) {
      if (can_add(count, 0)) return count;
    }
    return -1;
  }
};

// The replay gives poles the even columns, and gaps the odd ones.
void show_descent(Grid<int> ladder, const std::vector<Cell>& chosen, int answer, Run& run) {
  const auto shown = [](Cell gap) { return Cell{gap.row, 2 * gap.column + 1}; };
  std::vector<int> order = in_order(ladder.columns() + 1);
  Grid<int> tokens(ladder.rows(), 2 * ladder.columns() + 1);
  run.watch(layer::tokens, tokens);
  run.watch(layer::rungs, [&](Cell at) { return at.column % 2 == 1 ? ladder[{at.row, at.column / 2}] : 0; });
  for (int column = 0; column < tokens.columns(); ++column)
    run.view_of(layer::tokens).column_labels.push_back(column % 2 == 0 ? Text(column / 2 + 1) : Text(" "));
  run.step();
  if (answer == 0) run.event(text::needless);
  if (answer == -1) run.event(text::hopeless);
  for (const Cell at : chosen) {
    ladder[at] = added;
    run.event(text::adds, shown(at), at.row + 1, at.column + 1, at.column + 2);
  }
  run.end(phase::add);
  for (int level = 0; level < ladder.rows(); ++level) {
    run.step();
    for (int gap = 0; gap < ladder.columns(); ++gap) {
      if (ladder[{level, gap}] == 0) continue;
      run.note(text::crosses, shown({level, gap}), order[gap], order[gap + 1]);
      std::swap(order[gap], order[gap + 1]);
    }
    for (int pole = 0; pole < std::ssize(order); ++pole) tokens[{level, 2 * pole}] = order[pole];
    if (level + 1 == ladder.rows()) run.event(text::arrives, order);
    run.end(phase::descend);
  }
}

int odd_gaps(const Input& in) {
  std::vector<int> parity(in.poles);
  for (const Rung& rung : in.rungs) parity[rung.pole] ^= 1;
  return static_cast<int>(std::ranges::count(parity, 1));
}

Prediction oracle(Input in, Run& run) {
  if (run.has(mistake::wants_even_gaps) && odd_gaps(in) > 3) return -1;
  Search search(ladder_of(in), run);
  const int answer = search.fewest();
  run.mark(condition::impossible, answer == -1);
  run.mark(condition::needs_none, answer == 0);
  run.mark(condition::needs_three, answer == 3);
  run.mark(condition::no_rungs, in.rungs.empty());
  if (run.recording()) show_descent(ladder_of(in), search.chosen, answer, run);
  return answer;
}

Input bare(Draw& draw) { return {draw.extent(2, 6, 10), draw.extent(1, 6, draw.is_max() ? 30 : 16)}; }

void add_rungs(Input& in, Draw& draw, int levels, int percent) {
  for (int level = 0; level < levels; ++level) {
    for (int pole = 0; pole + 1 < in.poles; ++pole) {
      if (draw.percent(percent)) in.rungs.push_back({level, pole++});
    }
  }
}

Input any_ladder(Draw& draw) {
  Input in = bare(draw);
  add_rungs(in, draw, in.levels, draw.pick({15, 30, 50}));
  draw.shuffle(in.rungs);
  return in;
}

// The lower half undoes the upper, until some rungs are taken out.
Input mirrored(Draw& draw) {
  Input in = bare(draw);
  add_rungs(in, draw, in.levels / 2, 60);
  for (const Rung rung : std::vector(in.rungs)) in.rungs.push_back({in.levels - 1 - rung.level, rung.pole});
  draw.shuffle(in.rungs);
  in.rungs.resize(std::max<int>(0, std::ssize(in.rungs) - draw.listed({3, 2, 4, 1, 0})));
  return in;
}

Input three_needed(Draw& draw) {
  return draw.best_of(
      30, [&] { return any_ladder(draw); },
      [](const Input& in) { return Search(ladder_of(in), Run()).fewest() == 3; });
}

Input full(Draw& draw) {
  Input in = bare(draw);
  add_rungs(in, draw, in.levels, 100);
  return in;
}

// Four separate swaps need four rungs, so a search has to try everything. With all 30 levels, that is too
// slow for a plain search in Python that the original accepts.
Input sparse(Draw& draw) {
  Input in = bare(draw);
  in.levels = std::min(in.levels, 20);
  for (int pole = 1; pole + 1 < in.poles; pole += 2)
    in.rungs.push_back({draw.between(0, in.levels - 1), pole});
  return in;
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(contents, {.format = format,
                                    .oracle = oracle,
                                    .families = {{family::random, any_ladder},
                                                 {family::mirrored, mirrored},
                                                 {family::three_needed, three_needed},
                                                 {family::full, full},
                                                 {family::sparse, sparse}}});
}

}  // namespace banrye::problems::ladder_rigging
