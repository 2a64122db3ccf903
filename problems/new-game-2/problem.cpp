#include "kit/kit.hpp"
#include "new-game-2/input.hpp"

namespace banrye::problems::new_game_2 {
namespace {

constexpr int last_turn = 1000;
constexpr int few_turns = 8;

Cell step_of(int direction) { return std::array{east, west, north, south}.at(direction - 1); }
int opposite(int direction) { return direction % 2 == 1 ? direction + 1 : direction - 1; }

class Game {
 public:
  Game(Input in, Run& run) : in_(std::move(in)), stacks_(in_.board.cells()), run_(run) {
    for (int number = 1; number <= std::ssize(in_.pieces); ++number) stacks_[piece(number).cell] = {number};
  }

  void watch() {
    run_.watch_stacks(layer::pieces, stacks_.cells(), [this](Cell at) {
      Stack pieces;
      for (const int number : stacks_[at]) pieces.insert(pieces.end(), {number, piece(number).direction});
      return pieces;
    });
    run_.watch(layer::colour, in_.board);
  }

  // The turn in which the game ends, or -1.
  int play(int turns) {
    const int count = static_cast<int>(in_.pieces.size());
    for (int turn = 1; turn <= turns; ++turn) {
      run_.step();
      for (int number = 1; number <= count; ++number) {
        move(number);
        const Cell at = piece(number).cell;
        const bool is_over = is_tall(at) && !run_.has(mistake::checks_after_turn);
        if (is_over) run_.event(text::ends, at, stacks_[at].size(), turn);
        if (!is_over && turn == turns && number == count) run_.event(text::endless);
        run_.highlight(at, Highlight::current);
        run_.end(phase::move);
        if (is_over) return turn;
      }
      const auto is_in_tall_stack = [this](const Piece& one) { return is_tall(one.cell); };
      if (run_.has(mistake::checks_after_turn) && std::ranges::any_of(in_.pieces, is_in_tall_stack))
        return turn;
    }
    return -1;
  }

 private:
  Piece& piece(int number) { return in_.pieces[number - 1]; }
  bool is_blocked(Cell at) const { return !in_.board.contains(at) || in_.board[at] == blue; }
  bool is_tall(Cell at) const {
    return run_.has(mistake::exactly_four) ? stacks_[at].size() == 4 : stacks_[at].size() >= 4;
  }

  void move(int number) {
    const Cell from = piece(number).cell;
    int& direction = piece(number).direction;
    if (run_.has(mistake::only_bottom_moves) && stacks_[from].front() != number) return;
    const bool reverses = is_blocked(from + step_of(direction));
    if (reverses) {
      direction = opposite(direction);
      run_.note(text::reverses, from, number, name_of(step_of(direction)));
    }
    const Cell to = from + step_of(direction);
    if (is_blocked(to)) {
      if (run_.has(mistake::reversal_undone)) direction = opposite(direction);
      run_.mark(condition::blocked);
      run_.note(text::stays, from);
      return;
    }
    carry(number, from, to,
          in_.board[to] == red && !(reverses && run_.has(mistake::red_ignored_after_reversal)));
  }

  void carry(int number, Cell from, Cell to, bool flips) {
    std::vector<int>& source = stacks_[from];
    std::vector<int>& target = stacks_[to];
    const auto lowest = std::ranges::find(source, number);
    run_.mark(condition::carries, source.back() != number);
    run_.mark(condition::flips, source.back() != number && flips);
    const auto arrived = target.insert(target.end(), lowest, source.end());
    source.erase(lowest, source.end());
    if (flips) std::reverse(run_.has(mistake::flips_whole_stack) ? target.begin() : arrived, target.end());
    for (const int moved : target) piece(moved).cell = to;
    run_.note(flips ? text::to_red : text::to_white, from, to, number, target);
  }

  Input in_;
  Grid<std::vector<int>> stacks_;
  Run& run_;
};

Prediction oracle(Input in, Run& run) {
  Game game(std::move(in), run);
  game.watch();
  const int answer = game.play(last_turn - run.has(mistake::stops_at_999));
  run.mark(condition::endless, answer == -1);
  return answer;
}

int ending_of(const Input& in, int turns, const Mistake* misreading = nullptr) {
  Run run({misreading}, nullptr);
  return Game(in, run).play(turns);
}

Input set_up(Draw& draw, int side, int pieces) {
  Input in{draw.grid_of(side, side, {white, white, white, red, red, red, blue})};
  for (const Cell at : draw.cells(in.board.cells(), pieces)) in.pieces.push_back({at, draw.between(1, 4)});
  return in;
}

Input any_game(Draw& draw) {
  const int side = draw.extent(4, 6, 12);
  return set_up(draw, side, draw.extent(4, 8, 10));
}

Input short_game(Draw& draw) {
  const int turns = draw.is_small() ? few_turns : 200;
  return draw.best_of(
      25, [&] { return any_game(draw); }, [&](const Input& in) { return ending_of(in, turns); });
}

Input delicate(Draw& draw) {
  const Mistake* misreading =
      draw.listed({&mistake::checks_after_turn, &mistake::exactly_four, &mistake::red_ignored_after_reversal,
                   &mistake::flips_whole_stack, &mistake::reversal_undone, &mistake::reversal_undone});
  const auto tells = [&](const Input& in) {
    const int ending = ending_of(in, few_turns);
    return ending != -1 && ending != ending_of(in, few_turns, misreading);
  };
  return draw.best_of(
      120, [&] { return set_up(draw, 4, draw.between(5, 8)); }, tells);
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(contents, {.format = format,
                                    .oracle = oracle,
                                    .families = {{family::random, any_game},
                                                 {family::short_game, short_game},
                                                 {family::delicate, delicate}}});
}

}  // namespace banrye::problems::new_game_2
