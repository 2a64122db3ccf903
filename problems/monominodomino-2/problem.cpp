#include "kit/kit.hpp"
#include "monominodomino-2/input.hpp"

namespace banrye::problems::monominodomino_2 {
namespace {

constexpr int depth = 6;
constexpr int lanes = 4;

// Rows are lines from the entry, so the blue well is kept transposed.
struct Well {
  bool is_blue;
  Grid<int> tiles{depth, lanes};

  Cell flipped(Cell at) const { return is_blue ? Cell{at.column, at.row} : at; }
  const Message& name() const { return text::well_names[is_blue ? 1 : 0]; }
  int tiles_in(int line) const {
    const auto first = tiles.begin() + line * lanes;
    return static_cast<int>(std::count(first, first + lanes, 1));
  }
  void remove(int line) {
    std::copy_backward(tiles.begin(), tiles.begin() + line * lanes, tiles.begin() + (line + 1) * lanes);
    std::fill_n(tiles.begin(), lanes, 0);
  }
};

void slide(const Piece& piece, Well& well, Run& run) {
  const Cell shape = well.flipped(piece.second() - piece.first);
  const auto fits = [&](Cell at) { return well.tiles.holds(at, 0) && well.tiles.holds(at + shape, 0); };
  Cell at{0, well.flipped(piece.first).column};
  if (run.has(mistake::passes_through)) {
    at.row = depth - 1;
    while (at.row > 0 && !fits(at)) at += north;
  }
  while (fits(at + south)) at += south;
  well.tiles[at] = well.tiles[at + shape] = 1;
  run.note(text::lands, well.name(), well.flipped(at).row + 1, well.flipped(at).column + 1);
}

void clear_full_lines(Well& well, int& score, Run& run) {
  int cleared = 0;
  for (int line = depth - 1; line >= 0; --line) {
    while (well.tiles_in(line) == lanes) {
      well.remove(line);
      ++cleared;
      if (run.has(mistake::second_line_missed)) break;
    }
  }
  if (cleared == 0) return;
  score += cleared;
  run.mark(condition::clears);
  run.mark(condition::clears_two, cleared == 2);
  run.event(text::clears, well.name(), cleared, score);
}

// Returns whether anything moved.
bool clear_entry(Well& well, Run& run) {
  const int used = (well.tiles_in(0) > 0 ? 1 : 0) + (well.tiles_in(1) > 0 ? 1 : 0);
  if (used == 0) return false;
  well.remove(depth - 1);
  if (used == 2 && !run.has(mistake::one_line_pushed)) well.remove(depth - 1);
  run.mark(condition::overflows);
  run.mark(condition::overflows_two, used == 2);
  run.event(text::overflows, well.name(), used);
  return true;
}

Prediction oracle(Input in, Run& run) {
  std::array wells{Well{false}, Well{true}};
  const Piece* shown = nullptr;
  run.watch(layer::piece, pad,
            [&](Cell at) { return shown != nullptr && (at == shown->first || at == shown->second()); });
  run.watch(layer::blue, {lanes, depth}, [&](Cell at) { return wells[1].tiles[wells[1].flipped(at)]; });
  run.watch(layer::green, wells[0].tiles);

  int score = 0;
  for (const Piece& piece : in.pieces) {
    run.step();
    shown = &piece;
    for (Well& well : wells) slide(piece, well, run);
    run.end(phase::slide);
    const int score_before = score;
    for (Well& well : wells) {
      if (run.has(mistake::overflow_first)) clear_entry(well, run);
      clear_full_lines(well, score, run);
    }
    if (score > score_before) run.end(phase::clear);
    if (run.has(mistake::overflow_first)) continue;
    bool has_moved = false;
    for (Well& well : wells) has_moved |= clear_entry(well, run);
    if (has_moved) run.end(phase::overflow);
  }
  return on_lines({score, wells[0].tiles.sum() + wells[1].tiles.sum()});
}

Piece placed(Draw& draw, int kind) {
  return {kind, draw.cell({pad.rows - (kind == 3 ? 1 : 0), pad.columns - (kind == 2 ? 1 : 0)})};
}

Input pieces_of(Draw& draw, const std::vector<int>& kinds, int small_most) {
  Input in{std::vector<Piece>(draw.extent(1, small_most, draw.is_max() ? 10'000 : 1000))};
  for (Piece& piece : in.pieces) piece = placed(draw, draw.pick(kinds));
  return in;
}

Input any_pieces(Draw& draw) { return pieces_of(draw, {1, 2, 3}, draw.pick({4, 8, 30})); }

Input best_scoring(Draw& draw, const std::vector<int>& kinds) {
  const auto score_of = [](const Input& in) {
    Run run;
    return std::stoi(oracle(in, run).answer);
  };
  const int most = draw.pick({8, 16});
  return draw.best_of(
      draw.is_small() ? 12 : 1, [&] { return pieces_of(draw, kinds, most); }, score_of);
}

Input scoring(Draw& draw) { return best_scoring(draw, {1, 2, 3}); }

Input upright(Draw& draw) {
  const int kind = draw.listed({2, 3});
  return best_scoring(draw, {1, kind, kind, kind, kind, kind});
}

Input tower(Draw& draw) {
  const int count = draw.is_small() ? draw.listed({1, 1, 1, 3, 3, 3, 6, 6, 6}) : 10'000;
  return {std::vector<Piece>(count, placed(draw, draw.listed({1, 2, 3})))};
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(contents, {.format = format,
                                    .oracle = oracle,
                                    .families = {{family::random, any_pieces},
                                                 {family::scoring, scoring},
                                                 {family::upright, upright},
                                                 {family::tower, tower}}});
}

}  // namespace banrye::problems::monominodomino_2
