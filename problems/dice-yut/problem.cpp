#include "dice-yut/input.hpp"
#include "kit/kit.hpp"

namespace banrye::problems::dice_yut {
namespace {

struct Spot {
  int worth;
  int next;
  // Where the replay draws it.
  Cell at;
  int shortcut = 0;
};

constexpr int start = 0;
constexpr int outer_thirty = 15;
constexpr int forty = 20;
constexpr int inner_thirty = 30;
constexpr int finish = 32;

// The start, the outer track, the shortcuts from 10, 20 and 30, the middle, and the end.
constexpr std::array<Spot, finish + 1> spots{
    {{0, 1, {0, 2}},       {2, 2, {0, 1}},   {4, 3, {0, 0}},   {6, 4, {1, 0}},   {8, 5, {2, 0}},
     {10, 6, {3, 0}, 21},  {12, 7, {4, 0}},  {14, 8, {5, 0}},  {16, 9, {6, 0}},  {18, 10, {6, 2}},
     {20, 11, {6, 4}, 24}, {22, 12, {6, 6}}, {24, 13, {6, 8}}, {26, 14, {5, 8}}, {28, 15, {4, 8}},
     {30, 16, {3, 8}, 26}, {32, 17, {2, 8}}, {34, 18, {1, 8}}, {36, 19, {0, 8}}, {38, 20, {0, 6}},
     {40, 32, {0, 4}},     {13, 22, {3, 1}}, {16, 23, {3, 2}}, {19, 29, {3, 3}}, {22, 25, {5, 4}},
     {24, 29, {4, 4}},     {28, 27, {3, 7}}, {27, 28, {3, 6}}, {26, 29, {3, 5}}, {25, 30, {3, 4}},
     {30, 31, {2, 4}},     {35, 20, {1, 4}}, {0, 32, {0, 3}}}};

struct Piece {
  int spot = start;
  // The first spot of the shortcut that it took, if any. Only mistakes care.
  int route = 0;
};
using Pieces = std::array<Piece, 4>;

struct Play {
  int score = -1;
  std::array<int, turns> movers{};
};

Piece moved(Piece piece, int roll, const Run& run) {
  const bool misread = piece.spot == inner_thirty && run.has(mistake::inner_thirty_branches);
  if (const int shortcut = spots[misread ? outer_thirty : piece.spot].shortcut; shortcut != 0) {
    piece = {shortcut, shortcut};
    --roll;
  }
  for (; roll > 0; --roll) piece.spot = spots[piece.spot].next;
  return piece;
}

bool blocks(Piece other, Piece piece, const Run& run) {
  if (piece.spot == finish) return other.spot == finish && run.has(mistake::end_holds_one);
  if (other.spot != piece.spot)
    return run.has(mistake::cells_known_by_worth) && spots[other.spot].worth == spots[piece.spot].worth;
  if (run.has(mistake::routes_never_meet)) return other.route == piece.route;
  return piece.spot != forty || !run.has(mistake::two_forties) || (other.route == 0) == (piece.route == 0);
}

struct Search {
  const std::vector<int>& rolls;
  const Run& run;
  Pieces pieces{};
  Play play{};
  Play best{};

  void from(int turn, int score) {
    if (turn == turns) {
      if (score > best.score) best = {score, play.movers};
      return;
    }
    for (int mover = 0; mover < std::ssize(pieces); ++mover) {
      const Piece before = pieces[mover];
      if (before.spot == finish) continue;
      const Piece after = moved(before, rolls[turn], run);
      if (std::ranges::none_of(pieces, [&](Piece other) { return blocks(other, after, run); })) {
        pieces[mover] = after;
        play.movers[turn] = mover;
        from(turn + 1, score + spots[after.spot].worth);
        pieces[mover] = before;
      } else if (run.has(mistake::blocked_roll_skipped)) {
        from(turn + 1, score);
      }
      // The rest are on the start too, and would play the same.
      if (before.spot == start) break;
    }
  }
};

void show(const Pieces& pieces, Run& run) {
  constexpr Area board{7, 9};
  run.watch_each(layer::worths, board, spots, [](const Spot& spot) { return Placed{spot.at, {spot.worth}}; });
  run.watch(layer::ends, [](Cell at) {
    return at == spots[start].at ? 'S' : at == spots[finish].at ? 'E' : 0;
  });
  run.watch_each(layer::pieces, board, pieces, [](const Piece& piece, int index) {
    return Placed{spots[piece.spot].at, {index + 1}};
  });
  for (int first = start; first < finish; ++first) {
    if (first != start && spots[first].shortcut == 0) continue;
    std::vector<Cell> route{spots[first].at};
    for (int spot = moved({first}, 1, run).spot; spot != finish; spot = spots[spot].next)
      route.push_back(spots[spot].at);
    route.push_back(spots[finish].at);
    run.show_route(text::routes, route);
  }
}

Prediction oracle(Input in, Run& run) {
  Search search{in.rolls, run};
  search.from(0, 0);
  if (run.has_mistakes()) return std::max(search.best.score, 0);

  Pieces pieces{};
  if (run.recording()) show(pieces, run);
  int total = 0;
  for (int turn = 0; turn < turns; ++turn) {
    run.step();
    const int mover = search.best.movers[turn];
    const Spot& from = spots[pieces[mover].spot];
    pieces[mover] = moved(pieces[mover], in.rolls[turn], run);
    const Spot& to = spots[pieces[mover].spot];
    total += to.worth;
    run.mark(condition::takes_shortcut, from.shortcut != 0);
    run.mark(condition::stops_on_forty, pieces[mover].spot == forty);
    run.mark(condition::finishes, pieces[mover].spot == finish);
    if (from.shortcut != 0) run.note(text::turns_in, mover + 1, from.worth, from.at);
    if (pieces[mover].spot == finish) {
      run.event(text::finishes, in.rolls[turn], mover + 1, total, from.at, to.at);
    } else {
      run.event(text::moves, in.rolls[turn], mover + 1, to.worth, total, from.at, to.at);
    }
    run.end(phase::move);
  }
  return total;
}

Input any_rolls(Draw& draw) { return {draw.numbers(turns, 1, 5)}; }
Input same_rolls(Draw& draw) { return {std::vector<int>(turns, draw.listed({1, 2, 3, 4, 5}))}; }

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(contents, {.format = format,
                                    .oracle = oracle,
                                    .families = {{family::random, any_rolls}, {family::same, same_rolls}}});
}

}  // namespace banrye::problems::dice_yut
