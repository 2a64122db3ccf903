#include "locate/state/wording.hpp"

#include <algorithm>

#include "core/unicode.hpp"
#include "locate/state/messages.hpp"

namespace banrye::locate::state {
namespace {

Text title_of(const Aspect& aspect) {
  const Layer& layer = *aspect.layer;
  if (aspect.facet == Aspect::Facet::row) return messages::row_of(layer.title);
  if (aspect.facet == Aspect::Facet::column) return messages::column_of(layer.title);
  const bool has_fields = layer.fields.size() > 1 && aspect.facet == Aspect::Facet::cells;
  return has_fields ? joined({layer.title, layer.fields[aspect.field]}, ": ") : Text(layer.title);
}

std::string shown_name(const Fit& fit) { return printable(plain_name(fit.variable)); }

// `room[4][5]`, or the row and column where no subscript says it.
Text element_of(const Discrepancy& difference, const WatchedRun& run, int cell) {
  const Fit& fit = *difference.fit;
  const Extent extent = difference.right_run().extent;
  const Logged& value =
      *run.recording.value(run.recording.index_of(fit.variable), *difference.wrong->snapshot);
  const bool is_printed = shown_name(fit).empty();
  Text name = is_printed
                  ? Text(messages::printed_board)
                  : messages::code(shown_name(fit) + printable(fit.reading.subscripts(value, extent, cell)));
  if (is_printed || fit.reading.form == Reading::Form::pieces) {
    return extent.rows == 1 ? messages::at_position(name, cell + 1)
                            : messages::in_cell(name, cell / extent.columns + 1, cell % extent.columns + 1);
  }
  return !fit.reading.inside.empty() && fit.reading.inside.back() == item_count ? messages::count_of(name)
                                                                                : name;
}

bool explains(const Note& note, int cell) { return note.cell == cell || note.other_cell == cell; }

// Later phases may leave the board as it is and yet be what the cell is about, as a fight is after a move.
int telling_frame(const Discrepancy& difference, int cell) {
  const RightRun& right_run = difference.right_run();
  const std::vector<Frame>& frames = right_run.trace->frames();
  int telling = difference.wrong->frame;
  for (int frame = telling + 1;
       frame < std::ssize(right_run.boards) && frames[frame].step == frames[telling].step &&
       right_run.boards[frame] == right_run.boards[telling];
       ++frame) {
    const auto is_event = [&](const Note& note) { return note.event && explains(note, cell); };
    if (frame + 1 < std::ssize(frames) && std::ranges::any_of(frames[frame].notes, is_event)) telling = frame;
  }
  return telling;
}

std::vector<Text> reasons_for(const Trace& trace, const Divergence& divergence, int right_frame) {
  constexpr std::size_t most_reasons = 5;
  std::vector<Text> reasons{trace.frames()[divergence.frame].phase->rule};
  if (trace.layers()[divergence.layer].view != 0) return reasons;
  for (int frame = right_frame + 1; frame <= divergence.frame; ++frame) {
    if (trace.frames()[frame].step != divergence.step) continue;
    for (const Note& note : trace.frames()[frame].notes) {
      if (explains(note, divergence.cells.front()) && reasons.size() < most_reasons)
        reasons.push_back(note.text);
    }
  }
  return reasons;
}

// One range for each function: "31-38 (`lowerWind`), 52".
Text ranges_of(const std::set<int>& lines_run, const Syntax& syntax) {
  std::map<int, LineRange> by_function;
  for (const int line : lines_run) {
    int statement = syntax.statement_on(line);
    if (statement != no_statement && syntax.statement(statement).kind != Statement::Kind::function)
      statement = syntax.enclosing(statement, Statement::Kind::function);
    LineRange& range = by_function.try_emplace(statement, LineRange{line, line}).first->second;
    range = {std::min(range.first, line), std::max(range.last, line)};
  }
  std::map<int, Text> by_line;
  for (const auto& [function, range] : by_function) {
    const Text lines =
        range.first == range.last ? Text(range.first) : messages::line_range(range.first, range.last);
    by_line[range.first] = function == no_statement
                               ? lines
                               : messages::in_function(lines, printable(syntax.statement(function).word));
  }
  std::vector<Text> ranges;
  ranges.reserve(by_line.size());
  for (const auto& [line, text] : by_line) ranges.push_back(text);
  return joined(ranges);
}

Text value_text(const std::string& shown) { return shown == "-" ? Text(messages::empty) : Text(shown); }

// A wrong number is drawn as its piece: with that label, or so many rows or columns away.
void draw_piece(const Discrepancy& difference, Divergence& found) {
  const Aspect& aspect = *difference.fit->aspect;
  const Trace& trace = *difference.right_run().trace;
  const View& view = trace.views()[aspect.layer->view];
  Playback playback(trace);
  playback.seek(difference.wrong->frame);
  const auto values = playback.values(found.layer);
  const auto is_piece = [&](CellValue value) { return value != aspect.layer->blank; };
  const int cell = static_cast<int>(std::ranges::find_if(values, is_piece) - values.begin());
  const bool is_label = aspect.facet == Aspect::Facet::label;
  const CellValue actual = difference.wrong->board[0];
  const CellValue shift = is_label || actual == nothing ? 0 : actual - difference.expected[0];
  const CellValue row = cell / view.columns + (aspect.facet == Aspect::Facet::row ? shift : 0);
  const CellValue column = cell % view.columns + (aspect.facet == Aspect::Facet::column ? shift : 0);
  const auto board_with = [&](CellValue at, const std::string& label) {
    std::vector<std::string> board(values.size(), "-");
    if (at >= 0) board[at] = is_label ? label : "@";
    return board;
  };
  const bool is_shown =
      actual != nothing && row >= 0 && row < view.rows && column >= 0 && column < view.columns;
  const int shown = is_shown ? static_cast<int>(row * view.columns + column) : -1;
  found.expected_board = board_with(cell, found.expected_board[0]);
  found.actual_board = board_with(shown, found.actual_board[0]);
  found.cells = {cell};
  if (is_shown && shown != cell) found.cells.push_back(shown);
}

}  // namespace

Text name_of_step(const Trace& trace, int step) {
  return trace.counts_seconds ? messages::second(step) : messages::step(step);
}

std::vector<Match> matches_of(const Matcher& matcher, const Trace& trace) {
  const std::vector<Fit>& fits = matcher.fits();
  std::vector<Match> matches;
  for (const Fit& fit : fits) {
    if (&*std::ranges::find(fits, fit.aspect, &Fit::aspect) != &fit) continue;
    int right_step = -1;
    int wrong_step = most_compared_steps + 1;
    for (const Fit& other : fits) {
      const Walk& one = other.walks.front();
      if (other.aspect != fit.aspect) continue;
      if (!one.right.empty()) right_step = std::max(right_step, trace.frames()[one.right.back().frame].step);
      if (one.wrong) wrong_step = std::min(wrong_step, trace.frames()[one.wrong->frame].step);
    }
    if (right_step < 0 && wrong_step > most_compared_steps) continue;
    const int step = std::min(right_step, wrong_step - 1);
    const Text name =
        shown_name(fit).empty() ? Text(messages::printed_board) : messages::code(shown_name(fit));
    matches.push_back({fit.aspect->right_runs.front().layer, step,
                       step < 0 ? messages::holds_wrongly(name, title_of(*fit.aspect))
                                : messages::holds(name, title_of(*fit.aspect), name_of_step(trace, step))});
  }
  return matches;
}

Divergence divergence_of(const Discrepancy& difference, const WatchedRun& run, const Blame& blame,
                         const Syntax& syntax, Bags& bags) {
  const Fit& fit = *difference.fit;
  const int cell = blame.cell.value_or(difference.cells.front());
  const int frame = fit.aspect->is_number() ? difference.wrong->frame : telling_frame(difference, cell);
  Divergence found{.frame = frame,
                   .step = difference.right_run().step_of(frame),
                   .layer = difference.right_run().layer,
                   .cells = difference.cells,
                   .variable = shown_name(fit),
                   .line = blame.line,
                   .lines = blame.suspects};
  std::stable_partition(found.cells.begin(), found.cells.end(), [&](int other) { return other == cell; });
  const bool as_letters = fit.aspect->layer->look == Look::letter;
  for (const CellValue value : difference.wrong->board)
    found.actual_board.push_back(bags.text_of(value, as_letters));
  for (const CellValue value : difference.expected)
    found.expected_board.push_back(bags.text_of(value, as_letters));

  const Text when = found.step == 0 ? Text(messages::at_start)
                                    : messages::after_phase(name_of_step(*run.trace, found.step),
                                                            run.trace->frames()[frame].phase->title);
  std::vector<Text> sentences{
      messages::should_be(when, element_of(difference, run, cell), title_of(*fit.aspect),
                          value_text(found.expected_board[cell]), value_text(found.actual_board[cell]))};
  if (blame.cell) sentences.push_back(messages::written_by(found.line));
  if (!blame.lines_run.empty())
    sentences.push_back(messages::ran_meanwhile(ranges_of(blame.lines_run, syntax)));
  found.summary = joined(sentences, " ");
  if (fit.aspect->is_number()) draw_piece(difference, found);
  found.reasons = reasons_for(*run.trace, found, difference.right_frame);
  if (blame.place)
    found.place =
        Place{blame.place->first, blame.place->last, "state", messages::found_by_following(found.variable)};
  return found;
}

}  // namespace banrye::locate::state
