#include "kit/kit.hpp"
#include "shark-blizzard/input.hpp"

namespace banrye::problems::shark_blizzard {
namespace {

struct Stretch {
  int first;
  int length;
};

// The marbles are in the spiral's order, with 0 for a gap that has not closed yet.
struct Game {
  std::vector<Cell> spiral;
  std::vector<int> marbles;
  int score = 0;

  std::vector<Stretch> runs() const {
    std::vector<Stretch> found;
    for (int index = 0; index < std::ssize(marbles); ++index) {
      if (index == 0 || marbles[index] != marbles[index - 1]) found.push_back({index, 0});
      ++found.back().length;
    }
    return found;
  }

  void close_gaps(Run& run) {
    if (std::erase(marbles, 0) > 0) run.end(phase::close);
    run.mark(condition::emptied, marbles.empty());
  }

  void strike(Cell centre, Strike command, Run& run) {
    const Cell step = std::array{north, south, west, east}[command.direction - 1];
    int destroyed = 0;
    for (int index = 0; index < std::ssize(marbles); ++index) {
      const int distance = manhattan(spiral[index], centre);
      if (distance > command.reach || spiral[index] != centre + step * distance) continue;
      marbles[index] = 0;
      ++destroyed;
      run.highlight(spiral[index]);
    }
    run.note(text::strikes, command.reach, name_of(step), destroyed);
    run.end(phase::strike);
  }

  // Returns whether any run burst.
  bool burst(Run& run) {
    const int score_before = score;
    for (const Stretch stretch : runs()) {
      const bool is_last = stretch.first + stretch.length == std::ssize(marbles);
      if (stretch.length < 4 || (is_last && run.has(mistake::last_run_never_bursts))) continue;
      score += stretch.length * marbles[stretch.first];
      run.mark(condition::bursts);
      run.mark(condition::last_bursts, is_last);
      run.event(text::bursts, spiral[stretch.first], stretch.length, marbles[stretch.first], score);
      for (int index = stretch.first; index < stretch.first + stretch.length; ++index) {
        marbles[index] = 0;
        run.highlight(spiral[index]);
      }
      if (run.has(mistake::one_run_at_a_time)) break;
    }
    if (score > score_before) run.end(phase::burst);
    return score > score_before;
  }

  void rewrite(Run& run) {
    std::vector<Stretch> stretches = runs();
    if (!stretches.empty() && run.has(mistake::last_run_dropped)) stretches.pop_back();
    std::vector<int> pairs;
    for (const Stretch stretch : stretches) {
      pairs.insert(pairs.end(), {stretch.length, marbles[stretch.first]});
      if (run.has(mistake::pair_reversed)) std::reverse(pairs.end() - 2, pairs.end());
    }
    run.mark(condition::overflows, pairs.size() > spiral.size());
    pairs.resize(std::min(pairs.size(), spiral.size()));
    marbles = std::move(pairs);
    run.note(text::rewritten, stretches.size(), marbles.size());
    run.end(phase::rewrite);
  }
};

Prediction oracle(Input in, Run& run) {
  const int side = in.board.rows();
  Game game{spiral_of(side), {}};
  for (const Cell at : game.spiral) {
    if (in.board[at] != 0) game.marbles.push_back(in.board[at]);
  }
  run.watch_each(layer::marbles, in.board.cells(), game.marbles, [&game](int marble, int index) {
    return Placed{game.spiral[index], {marble}};
  });
  run.watch(layer::in_order, game.marbles, game.spiral.size());
  run.show_route(text::spiral, game.spiral);

  for (const Strike command : in.strikes) {
    run.step();
    game.strike({side / 2, side / 2}, command, run);
    game.close_gaps(run);
    for (int wave = 0; game.burst(run); ++wave) {
      run.mark(condition::chain, wave > 0);
      game.close_gaps(run);
      if (run.has(mistake::no_chains)) break;
    }
    game.rewrite(run);
  }
  return game.score;
}

Text disputed(const Input& in) { return in.board.sum() == 0 ? Text(text::no_marbles) : Text(); }

// Without the outer ring, or without the last marbles.
void smaller(const Input& in, const Offer<Input>& offer) {
  const int side = in.board.rows();
  Input inner{Grid<int>(side - 2, side - 2), in.strikes};
  for (const Cell at : inner.board.cells()) inner.board[at] = in.board[at + south + east];
  for (Strike& command : inner.strikes) command.reach = std::min(command.reach, side / 2 - 1);
  if (side > 3 && offer(inner)) return;
  const std::vector<Cell> spiral = spiral_of(side);
  const int count = side * side - in.board.count(0);
  for (int dropped = count / 2; dropped > 0; dropped /= 2) {
    Input fewer = in;
    for (int index = count - dropped; index < count; ++index) fewer.board[spiral[index]] = 0;
    if (offer(fewer)) return;
  }
}

// Each run has one of the lengths, and one of the first `kinds` numbers.
Input strung(Draw& draw, int most_marbles, int kinds, const std::vector<int>& lengths) {
  const int side = 2 * draw.extent(1, 3, 24) + 1;
  Input in{Grid<int>(side, side), std::vector<Strike>(draw.extent(1, 6, 100))};
  std::vector<Cell> cells = spiral_of(side);
  const int most = std::min(most_marbles, side * side - 1);
  cells.resize(draw.is_max() || draw.one_in(3) ? most : draw.between(1, most));
  const std::vector<int> numbers = draw.permutation(3, 1);
  int kind = 0;
  int left = 0;
  for (const Cell at : cells) {
    if (left == 0) {
      kind = (kind + draw.between(1, kinds - 1)) % kinds;
      left = draw.pick(lengths);
    }
    in.board[at] = numbers[kind];
    --left;
  }
  for (Strike& command : in.strikes) command = {draw.between(1, 4), draw.edgy(1, side / 2)};
  return in;
}

constexpr int full_board = 49 * 49;

Input short_runs(Draw& draw) { return strung(draw, full_board, 3, {1, 1, 2, 2, 3}); }
Input chains(Draw& draw) { return strung(draw, full_board, 2, {1, 2, 2, 3, 3}); }

Input few(Draw& draw) {
  Input in = strung(draw, draw.listed({1, 1, 2, 5}), 2, {1, 2});
  in.strikes[0].direction = draw.listed({3, 3, 3, 2});
  return in;
}

Input telling(Draw& draw) {
  const Mistake* slip = draw.listed({&mistake::last_run_never_bursts, &mistake::last_run_dropped});
  return until(shows(slip, oracle), draw.is_small() ? 301 : 1, [&] { return chains(draw); });
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(contents, {.format = format,
                                    .oracle = oracle,
                                    .families = {{family::random, short_runs},
                                                 {family::chains, chains},
                                                 {family::telling, telling},
                                                 {family::few, few}},
                                    .disputed = disputed,
                                    .smaller = smaller});
}

}  // namespace banrye::problems::shark_blizzard
