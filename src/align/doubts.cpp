#include "align/doubts.hpp"

#include <algorithm>

#include "align/matching.hpp"

namespace banrye::align {
namespace {

constexpr int boards_looked_ahead = 4;

int wrong_frame(const Series& series) { return series.frame(series.matched); }
int boards_after(const Series& series) { return series.compared() - series.matched - 1; }

// It has been seen to follow the run, and not just to begin like it.
bool is_established(const Series& series) { return series.matched >= 2 && series.later_evidence >= 2; }

// Padding and boards of changes hold negative numbers where the layer has something else.
bool is_negative_where_wrong(const Series& series) {
  return std::ranges::any_of(
      series.lens.wrong_cells(series.wrong_board(), wrong_frame(series)),
      [&](int cell) { return series.lens.printed(series.wrong_board(), cell).value < 0; });
}

// What one cell loses another gains, so a board of net changes adds up to nothing.
bool is_of_net_changes(const Series& series) {
  std::int64_t total = 0;
  for (int cell = 0; cell < series.lens.cell_count(); ++cell) {
    const Value value = series.lens.printed(series.wrong_board(), cell).value;
    if (value != absent && value != unreadable) total += value;
  }
  return total <= 0;
}

// In an array far larger than the board, some window or other is bound to fit a few cells.
bool is_adrift(const Series& series, int columns) {
  const Pile& pile = series.lens.pile();
  const bool roomy = pile.boards.front().block->width > 2 + columns;
  const bool lopsided =
      (pile.padding_rows != pile.padding_columns && pile.padding_rows != pile.window.left) ||
      pile.padding_rows > 1;
  return lopsided && series.evidence < convincing &&
         (roomy || series.evidence + series.misfit->evidence <= 0);
}

// Where the text breaks off inside a padded board, its rows cannot be told from its padding.
bool may_be_cut(const Series& series, int rows) {
  const Pile& pile = series.lens.pile();
  const Board& board = pile.boards[series.wrong_board()];
  return board.block->open_ended && !pile.snug && !series.is_surely_placed() &&
         board.block->height - board.first_row < board.block->width + rows;
}

bool can_be_blamed(const Series& series) {
  const Look look = series.lens.truth().layer().look;
  // A board that only contradicts itself in new names has no cell to point at.
  if (series.lens.notation().kind == Notation::Kind::renamed)
    return look == Look::heading &&
           !series.lens.wrong_cells(series.wrong_board(), wrong_frame(series)).empty();
  // Details and scratch boards are kept in too many ways.
  return look != Look::detail;
}

bool is_tied(const Series& series, Answer answer) {
  const Fit& fit = *series.misfit;
  const Layer& layer = series.lens.truth().layer();
  if (!can_be_blamed(series)) return false;
  if (series.lens.notation().kind == Notation::Kind::presence)
    return is_established(series) && series.evidence >= convincing && fit.foreign == 0;
  if (layer.look == Look::heat && is_of_net_changes(series)) return false;
  const bool shows_pieces = names_pieces(layer) && fit.foreign == 0 && fit.evidence + fit.misplaced > 0;
  if (is_established(series))
    return answer == Answer::wrong || shows_pieces || (fit.evidence > 0 && series.matched >= 3) ||
           fit.evidence >= fit.wrong_cells;
  // These few values agree by chance too easily, and the start is the input itself.
  if (layer.look == Look::heading || wrong_frame(series) == 0) return false;
  if (layer.look == Look::heat && is_negative_where_wrong(series)) return false;
  if (answer != Answer::wrong) {
    const bool close = fit.evidence >= std::max(convincing, 2 * fit.wrong_cells);
    return series.evidence >= 2 && series.lens.notation().is_ours() &&
           (shows_pieces || (close && layer.look == Look::heat));
  }
  if (shows_pieces) return true;
  if (layer.look == Look::heat) {
    const bool one_for_each_step = series.first_step + series.printed() > series.lens.truth().last_step();
    if (fit.nearness >= 2) return true;
    return fit.evidence >= 2 && (one_for_each_step || series.matched > 0 || fit.evidence >= fit.wrong_cells);
  }
  if (series.evidence >= 2) return fit.evidence >= 1 && 2 * fit.evidence >= fit.wrong_cells;
  return fit.evidence >= 2 && fit.evidence >= fit.wrong_cells;
}

// A window on the wrong part of the text is a little like the board too. So a series that has yet to prove
// itself must lie where the best of all does, or in a grid beside it.
bool is_well_placed(const Series& series, const Series& best) {
  const Pile& pile = series.lens.pile();
  const Pile& other = best.lens.pile();
  const Block& block = *pile.boards.front().block;
  const Block& other_block = *other.boards.front().block;
  const bool alike =
      block.reading == other_block.reading && block.width == other_block.width &&
      pile.padding_rows == other.padding_rows && pile.padding_columns == other.padding_columns &&
      pile.window.stride == other.window.stride && pile.window.transposed == other.window.transposed;
  if (is_established(series)) return alike || series.evidence >= convincing;
  return alike && (pile.window.left == other.window.left || series.evidence >= 2);
}

// Another print statement made it.
bool looks_different(const Series& series) {
  if (series.matched == 0) return false;
  const std::vector<Board>& boards = series.lens.pile().boards;
  const Board& board = boards[series.wrong_board()];
  const Board& before = boards[series.board(series.matched - 1)];
  if (board.fields != before.fields && board.fields > 0 && before.fields > 0) return true;
  return series.matched >= 2 && board.block->label != before.block->label &&
         before.block->label == boards[series.board(series.matched - 2)].block->label;
}

// Each cell is as it is at the frame or as it was at some time since the step before ended.
bool is_half_updated(const Lens& lens, int board, int frame, bool or_empty) {
  const Truth& truth = lens.truth();
  const int earliest = truth.end_of(truth.step_of(frame) - 1);
  for (int cell = 0; cell < lens.cell_count(); ++cell) {
    bool excused = or_empty && lens.printed(board, cell).value <= 0;
    for (int then = frame; then >= earliest && !excused; --then) excused = lens.agrees(board, then, cell);
    if (!excused) return false;
  }
  return true;
}

// A real fault stays. A print in mid-update, or of a scratch board, leaves no mark on the next steps.
bool recovers(const Series& series, Answer answer) {
  Lens lens = series.lens;
  const int looked = std::min(boards_after(series), boards_looked_ahead);
  int exact = 0;
  int evidence = 0;
  bool half_updated = is_half_updated(lens, series.wrong_board(), wrong_frame(series), false);
  for (int i = series.matched + 1; i <= series.matched + looked; ++i) {
    const Fit fit = lens.fit(series.board(i), series.frame(i));
    exact += fit.exact() ? 1 : 0;
    evidence += fit.exact() ? fit.evidence : 0;
    half_updated = half_updated && is_half_updated(lens, series.board(i), series.frame(i), false);
  }
  if (answer == Answer::wrong) return (evidence > 0 && exact == looked) || evidence >= 2 * convincing;
  return half_updated || (exact > 0 && 2 * exact >= looked);
}

bool is_another_layer(const Series& series, const Context& context) {
  const int needed = is_established(series) ? 3 : context.answer == Answer::wrong ? 2 : 1;
  const int step = series.first_step + series.matched;
  for (const Truth& truth : context.truths) {
    const int near = truth.end_of(step + 1);
    // Without a board that fits, even the step is a guess.
    const int last = series.matched == 0 ? truth.end_of(step + steps_guessed_at) : near;
    for (const Notation notation : notations_for(truth.layer(), context.answer)) {
      Lens lens(context.prints, series.lens.pile(), truth, notation, context.budget);
      if (&truth == &series.lens.truth() && series.printed() > series.matched + 1) lens.refuse_choices();
      for (int frame = truth.start_of(step - 1); frame <= last; ++frame) {
        const Fit fit = Lens(lens).fit(series.wrong_board(), frame);
        if (fit.exact() && fit.evidence >= needed + (frame > near ? 1 : 0)) return true;
      }
    }
  }
  return false;
}

// A lone board says nothing of its step, unless it is more like that step than like any other.
bool is_of_unknown_step(const Series& series, const Budget& budget) {
  if (series.printed() > 1) return false;
  Lens lens = series.lens;
  const Truth& truth = lens.truth();
  for (int frame = 0; frame < truth.frame_count() && !budget.spent(); ++frame) {
    if (truth.step_of(frame) <= series.first_step) continue;
    if (lens.fit(series.wrong_board(), frame, Lens::Until::end).evidence > series.misfit->evidence)
      return true;
  }
  return false;
}

// Where no line parts the boards, their height is a guess, and only one guess is right.
bool cut_one_block_differently(const Series& one, const Series& other) {
  const Pile& pile = one.lens.pile();
  const Pile& other_pile = other.lens.pile();
  return pile.board_height != other_pile.board_height &&
         pile.boards[one.board(0)].block == other_pile.boards[other.wrong_board()].block;
}

}  // namespace

Stray follow_loosely(const Series& series, const Budget& budget) {
  Lens lens = series.for_excuses(series.lens);
  const Truth& truth = lens.truth();
  Stray stray{.last_frame = series.matched > 0 ? series.frame(series.matched - 1) : 0};
  for (int index = series.matched; index < series.printed(); ++index) {
    // The board before may as well have shown an earlier phase of its step.
    int frame = truth.start_of(truth.step_of(stray.last_frame));
    Fit fit;
    for (; frame < truth.frame_count() && !budget.spent(); ++frame) {
      fit = lens.fit(series.board(index), frame);
      if (fit.exact()) break;
    }
    if (frame == truth.frame_count() || budget.spent()) break;
    const bool repeats = index > 0 && truth.same_at(frame, stray.last_frame);
    stray = {stray.boards + 1, stray.evidence + (repeats ? 0 : fit.evidence), frame};
  }
  return stray;
}

bool is_completed_soon(const Series& series, Answer answer) {
  Lens lens = series.for_excuses(series.lens);
  const Truth& truth = lens.truth();
  const int frame = wrong_frame(series);
  const int step = truth.step_of(frame);
  const bool plausible = answer != Answer::wrong || is_half_updated(lens, series.wrong_board(), frame, true);
  const auto before = truth.at(truth.end_of(step - 1));
  const int pieces = static_cast<int>(before.size() - std::ranges::count(before, truth.layer().blank));
  const int reach = truth.layer().look == Look::heat ? lens.cell_count() : pieces;
  const int end =
      std::min(static_cast<int>(lens.pile().boards.size()), series.wrong_board() + 1 + reach * series.period);
  for (int board = series.wrong_board() + 1; board < end; ++board) {
    for (int then = frame; then <= truth.end_of(step); ++then) {
      const Fit fit = lens.fit(board, then);
      if (fit.exact() && fit.evidence >= (plausible ? 1 : convincing)) return true;
    }
  }
  return false;
}

bool is_really_wrong(const Series& series, const Stray& stray, const Context& context) {
  const bool strays = stray.boards == series.printed() - series.matched || stray.evidence >= convincing ||
                      (stray.boards > 0 && context.answer != Answer::wrong) ||
                      (stray.evidence >= 2 && !is_established(series));
  return !strays && !is_adrift(series, context.prints.size().columns) && is_tied(series, context.answer) &&
         !may_be_cut(series, context.prints.size().rows) && is_well_placed(series, context.best) &&
         !looks_different(series) && !recovers(series, context.answer) &&
         !is_completed_soon(series, context.answer) && !is_another_layer(series, context) &&
         !is_of_unknown_step(series, context.budget) && !is_of_a_nearby_step(series, context) &&
         !is_all_true(series, context) && !context.budget.spent();
}

bool breaks_its_habit(const Series& series, const Context& context) {
  return can_be_blamed(series) && !looks_different(series) &&
         (context.answer == Answer::wrong || !recovers(series, context.answer)) &&
         !is_completed_soon(series, context.answer) && !context.budget.spent();
}

bool clears(const Series& witness, const Series& suspect, Answer answer) {
  if (witness.matched == 0 || witness.later_evidence == 0) return false;
  if (witness.matched > suspect.matched && cut_one_block_differently(witness, suspect)) return true;
  const int last = witness.matched - 1;
  const Truth& truth = suspect.lens.truth();
  if (&witness.lens.truth() == &truth) {
    const int position = witness.lens.printed(witness.board(last), witness.lens.cell_count() - 1).token;
    return witness.frame(last) >= wrong_frame(suspect) &&
           position > suspect.lens.printed(suspect.wrong_board(), 0).token;
  }
  // What never moved a piece wrongly may just be kept in a way that is not known here.
  const Layer& shown = witness.lens.truth().layer();
  const bool pieces_stay_right = !witness.misfit && (names_pieces(shown) || shown.look == Look::heat) &&
                                 witness.first_step + last >= suspect.first_step + suspect.matched;
  if (!pieces_stay_right) return false;
  if (truth.layer().look == Look::heading || truth.layer().look == Look::detail) return true;
  return !is_established(suspect) && (answer != Answer::wrong || witness.compared() > suspect.matched + 2);
}

}  // namespace banrye::align
