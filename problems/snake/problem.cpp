#include "kit/kit.hpp"
#include "snake/input.hpp"

namespace banrye::problems::snake {
namespace {

Cell turned(Cell heading, char way) { return way == 'L' ? turned_left(heading) : turned_right(heading); }

struct Game {
  Grid<int> apples;
  Grid<int> body;
  // Every cell that the head has been on. The snake is the part from `tail` on.
  std::vector<Cell> trail{Cell{}};
  std::size_t tail = 0;
  Cell head;
  Cell heading = east;
};

// False if the snake crashes.
bool crawl(Game& game, Run& run) {
  const Cell from = game.head;
  const Cell to = from + game.heading;
  const Cell tail = game.trail[game.tail];
  if (!game.body.contains(to)) {
    run.event(text::hits_wall, from);
    return false;
  }
  if (game.body[to] != 0 && (to != tail || !run.has(mistake::tail_moves_first))) {
    run.mark(condition::hits_body);
    run.mark(condition::hits_tail, to == tail);
    run.event(text::hits_body, from, to);
    run.highlight(to, Highlight::rejected);
    return false;
  }
  game.trail.push_back(to);
  game.head = to;
  game.body[to] = 1;
  if (game.apples[to] != 0) {
    if (!run.has(mistake::apple_stays)) game.apples[to] = 0;
    run.mark(condition::eats);
    run.event(text::eats, from, to, game.trail.size() - game.tail);
  } else {
    if (to != tail || !run.has(mistake::tail_moves_first)) game.body[tail] = 0;
    ++game.tail;
    run.note(text::crawls, from, to, tail);
  }
  return true;
}

Prediction oracle(Input in, Run& run) {
  Game game{Grid<int>(in.side, in.side), Grid<int>(in.side, in.side)};
  for (const Cell apple : in.apples) game.apples[apple] = 1;
  if (run.has(mistake::apples_transposed)) game.apples = game.apples.transposed();
  if (!run.has(mistake::start_not_marked)) game.body[game.head] = 1;
  for (std::size_t at = 1; at < in.turns.size() && run.has(mistake::time_is_duration); ++at)
    in.turns[at].second += in.turns[at - 1].second;
  run.mark(condition::late_turn, in.turns.back().second > 100);
  run.watch(layer::body, game.body);
  run.watch(layer::apples, game.apples);
  run.watch(layer::head, game.head);
  run.watch(layer::heading, game.head, game.heading);

  auto next = in.turns.begin();
  const auto turn_if_due = [&](int second) {
    if (next == in.turns.end() || next->second != second) return;
    game.heading = turned(game.heading, next->way);
    run.note(text::turns, game.head, second, next->way, name_of(game.heading));
    run.end(phase::turn);
    ++next;
  };
  for (int second = 1;; ++second) {
    run.second();
    run.mark(condition::outlives_turns, next == in.turns.end());
    if (run.has(mistake::turns_early)) turn_if_due(second);
    const bool survives = crawl(game, run);
    run.end(phase::move);
    if (!survives) {
      // Right programs stop at different points of the fatal move.
      run.compare_up_to(second - 1);
      return second - run.has(mistake::last_second_not_counted);
    }
    turn_if_due(second);
    if (next == in.turns.end() && run.has(mistake::stops_after_last_turn)) return second;
  }
}

// The head turns before each wall, and elsewhere with the given chance, to the side that has room.
Input steered(Draw& draw, int side, int apples, int turns, int percent) {
  const Area board{side, side};
  Input in{side, draw.cells(board, apples + 1)};
  std::erase(in.apples, Cell{});
  in.apples.resize(std::min<std::size_t>(in.apples.size(), apples));
  Cell head;
  Cell heading = east;
  for (int second = 1; std::ssize(in.turns) < turns; ++second) {
    head += heading;
    if (board.contains(head + heading) && !draw.percent(percent)) continue;
    char way = draw.pick({'D', 'L'});
    if (!board.contains(head + turned(heading, way))) way = way == 'D' ? 'L' : 'D';
    heading = turned(heading, way);
    in.turns.push_back({second, way});
  }
  return in;
}

Input any_game(Draw& draw) {
  const int side = draw.extent(2, 7, 100);
  const int apples = draw.extent(0, 2 * side, 100);
  const int turns = draw.extent(1, 7, 100);
  Input in = steered(draw, side, apples, turns, draw.is_small() ? 40 : 5);
  if (draw.one_in(4)) in.turns.back().way = draw.pick({'D', 'L'});
  return in;
}

Input near_miss(Draw& draw) {
  const Mistake* slip = draw.listed({&mistake::tail_moves_first, &mistake::apple_stays,
                                     &mistake::start_not_marked, &mistake::apples_transposed});
  const auto make = [&] {
    const int side = draw.between(3, 5);
    const int apples = draw.between(2, 2 * side);
    return steered(draw, side, apples, draw.between(4, 10), 70);
  };
  return draw.best_of(150, make, shows(slip, oracle));
}

Input laps(Draw& draw) {
  const int side = draw.extent(2, 6, 100);
  const int apples = draw.extent(0, 2 * side, 100);
  return steered(draw, side, apples, draw.extent(3, 9, 100), 0);
}

Input late_turn(Draw& draw) {
  Input in = any_game(draw);
  in.turns.back().second = 10'000;
  return in;
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(contents, {.format = format,
                                    .oracle = oracle,
                                    .families = {{family::random, any_game},
                                                 {family::near_miss, near_miss},
                                                 {family::laps, laps},
                                                 {family::late_turn, late_turn}}});
}

}  // namespace banrye::problems::snake
