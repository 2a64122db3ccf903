#include "kit/kit.hpp"
#include "marble-escape-2/input.hpp"

namespace banrye::problems::marble_escape_2 {
namespace {

constexpr char hole = 'O';
constexpr Cell dropped{-1, -1};

// Where the marbles rest, and the last tilt of a shortest way there.
struct Position {
  Cell red;
  Cell blue;
  int tilts = 0;
  int previous = 0;
  Cell step;
};

Cell rolled(const Grid<char>& board, Cell at, Cell step, Cell obstacle) {
  while (board[at + step] != wall && at + step != obstacle) {
    at += step;
    if (board[at] == hole) return dropped;
  }
  return at;
}

Position tilted(const Grid<char>& board, const Position& from, int index, Cell step, Run& run) {
  Position to{from.red, from.blue, from.tilts + 1, index, step};
  const Cell lead = from.red - from.blue;
  const bool red_leads = lead.row * step.row + lead.column * step.column > 0;
  const bool red_first = red_leads || run.has(mistake::red_rolls_first);
  const bool are_solid = !run.has(mistake::marbles_overlap);
  Cell& first = red_first ? to.red : to.blue;
  Cell& second = red_first ? to.blue : to.red;
  first = rolled(board, first, step, are_solid ? second : dropped);
  second = rolled(board, second, step, are_solid ? first : dropped);
  if (to.red != dropped || to.blue != dropped) return to;
  run.mark(condition::both_drop);
  if (run.has(mistake::red_checked_first) || (red_leads && run.has(mistake::red_drop_ends_tilt)))
    to.blue = from.blue;
  return to;
}

// Breadth first, as far as the first win.
std::vector<Position> reachable(const Grid<char>& board, Run& run) {
  std::vector<Position> found{{board.find('R'), board.find('B')}};
  for (int index = 0; index < std::ssize(found); ++index) {
    for (const Cell step : {north, south, west, east}) {
      const Position next = tilted(board, found[index], index, step, run);
      const auto is_same = [&](const Position& old) {
        return old.red == next.red && (old.blue == next.blue || run.has(mistake::remembers_red_only));
      };
      if (next.blue == dropped || std::ranges::any_of(found, is_same)) continue;
      found.push_back(next);
      if (next.red == dropped) return found;
    }
  }
  return found;
}

void show_win(const std::vector<Position>& found, int index, Position& shown, Run& run) {
  if (index == 0) return;
  const Position& next = found[index];
  show_win(found, next.previous, shown, run);
  run.step();
  run.event(text::tilts, next.tilts, name_of(next.step));
  if (next.red != shown.red && next.red != dropped) run.note(text::red_rolls, shown.red, next.red);
  if (next.blue != shown.blue) run.note(text::blue_rolls, shown.blue, next.blue);
  shown = next;
  if (next.red != dropped) run.end(phase::tilt);
}

void show_dead_ends(const std::vector<Position>& found, Position& shown, Run& run) {
  for (std::size_t index = 1; index < found.size(); ++index) {
    run.step();
    shown = found[index];
    const Position& from = found[shown.previous];
    run.note(text::reaches, shown.red, shown.blue, from.red, from.blue, name_of(shown.step), shown.tilts);
    run.end(phase::tilt);
  }
  run.step();
  run.event(text::hopeless, found.size());
}

Prediction oracle(Input in, Run& run) {
  const std::vector<Position> found = reachable(in.board, run);
  const bool wins = found.back().red == dropped;
  const int tilts = found.back().tilts;
  const int limit = 10 + run.has(mistake::eleven_tilts) - run.has(mistake::nine_tilts);
  const bool counts = wins && (tilts <= limit || run.has(mistake::no_limit));
  run.mark(condition::no_win, !counts);
  run.mark(condition::ten_or_more, wins && tilts >= 10);
  run.mark(condition::not_square, in.board.rows() != in.board.columns());

  Position shown = found.front();
  run.watch(layer::walls, in.board.cells(), [&](Cell at) { return in.board[at] == wall; });
  run.watch(layer::hole, [&](Cell at) { return in.board[at] == hole ? hole : 0; });
  run.watch(layer::red, shown.red);
  run.watch(layer::blue, shown.blue);
  if (wins) {
    show_win(found, static_cast<int>(found.size()) - 1, shown, run);
    run.event(text::wins, in.board.find(hole), tilts);
    if (!counts) run.event(text::too_late);
  } else {
    show_dead_ends(found, shown, run);
  }
  run.end(phase::outcome);
  return counts ? tilts : -1;
}

Input any_board(Draw& draw) {
  const int rows = draw.extent(3, 7, 10);
  const int columns = std::max(draw.extent(3, 7, 10), rows == 3 ? 5 : rows == 4 ? 4 : 3);
  Input in{draw.letters(rows, columns, draw.pick({".......#", "...#"}))};
  in.board.set_border(wall);
  const std::vector<Cell> places = draw.cells({rows - 2, columns - 2}, 3);
  for (int index = 0; index < 3; ++index) in.board[places[index] + south + east] = unique_letters[index];
  return in;
}

Input winding(Draw& draw) {
  const auto tilts_to_win = [](const Input& in) {
    Run run;
    const Position last = reachable(in.board, run).back();
    return last.red == dropped ? last.tilts : 0;
  };
  return draw.best_of(
      40, [&] { return any_board(draw); }, tilts_to_win);
}

Input close_call(Draw& draw) {
  const Mistake* slip = draw.listed({&mistake::red_drop_ends_tilt, &mistake::marbles_overlap,
                                     &mistake::red_rolls_first, &mistake::remembers_red_only});
  return until(shows(slip, oracle), 60, [&] { return any_board(draw); });
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(contents, {.format = format,
                                    .oracle = oracle,
                                    .families = {{family::random, any_board},
                                                 {family::winding, winding},
                                                 {family::close_call, close_call}}});
}

}  // namespace banrye::problems::marble_escape_2
