#include "align/findings.hpp"

#include <algorithm>
#include <map>

#include "align/messages.hpp"

namespace banrye::align {
namespace {

constexpr std::size_t most_notes = 4;

Text describe_notation(Notation notation, const Layer& layer) {
  if (notation.kind == Notation::Kind::presence) return messages::presence;
  if (notation.kind == Notation::Kind::renamed) return messages::renamed;
  if (!layer.printing.countdown) return notation.offset == 0 ? Text() : Text(messages::from_zero);
  const Message& stored = notation.kind == Notation::Kind::expiry ? messages::expiry
                          : notation.kind == Notation::Kind::laid ? messages::laid
                          : notation.kind == Notation::Kind::age  ? messages::age
                                                                  : messages::time_left;
  if (notation.offset == 0) return stored;
  return messages::shifted(stored, (notation.offset > 0 ? "+" : "") + std::to_string(notation.offset));
}

Text describe_timing(const Trace& trace, const Series& series, bool irregular) {
  const Text unit = unit_of(trace);
  if (irregular) return messages::irregularly(unit);
  if (series.first_step == 0 && series.printed() == 1) return messages::at_the_start;
  if (series.track->after == nullptr)
    return series.first_step == 0 ? messages::between_steps(unit) : messages::after_each_step(unit);
  return joined({messages::after_phase(series.track->after->title),
                 messages::first_board(name_of_step(trace, series.first_step))});
}

std::string shown(std::int64_t value) {
  if (value == absent) return ".";
  return value == unreadable ? "?" : std::to_string(value);
}

// What the program prints most often where there is nothing.
Value blank_of(const Series& series) {
  const Truth& truth = series.lens.truth();
  std::map<Value, int> counts;
  for (const int index : {0, series.matched}) {
    for (int cell = 0; cell < series.lens.cell_count(); ++cell) {
      const Value actual = series.lens.printed(series.board(index), cell).value;
      if (truth.at(series.frame(index))[cell] == truth.layer().blank && actual <= 0) ++counts[actual];
    }
  }
  const auto commonest = std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; });
  return commonest == counts.end() ? 0 : commonest->first;
}

// The notes on the reported cell come first; a piece that went astray has its note on another wrong cell.
Text reasons(const Trace& trace, const Series& series, const std::vector<int>& wrong_cells) {
  // The fault can lie in any phase since the last right board, even in one that should change nothing.
  const int last = series.frame(series.matched);
  const int first = std::min(series.matched > 0 ? series.frame(series.matched - 1) + 1 : 1, last);
  std::vector<Text> rules;
  for (int frame = first; frame <= last; ++frame) {
    const Phase& phase = *trace.frames()[frame].phase;
    rules.push_back(messages::rule(phase.title, phase.rule));
  }
  std::vector<const Note*> notes;
  const int step = series.first_step + series.matched;
  for (std::size_t i = 0; i < std::min(wrong_cells.size(), most_notes) && notes.empty(); ++i) {
    for (int frame = 0; frame <= last; ++frame) {
      if (trace.frames()[frame].step != step && frame < first) continue;
      for (const Note& note : trace.frames()[frame].notes) {
        if (note.cell == wrong_cells[i] || note.other_cell == wrong_cells[i]) notes.push_back(&note);
      }
    }
  }
  std::vector<Text> lines;
  for (std::size_t i = 0; i < std::min(notes.size(), most_notes); ++i) lines.push_back(notes[i]->text);
  lines.insert(lines.end(), rules.begin(), rules.end());
  return joined(lines, "\n");
}

}  // namespace

Text unit_of(const Trace& trace) { return trace.counts_seconds ? messages::a_second : messages::a_step; }

Text name_of_step(const Trace& trace, int step) {
  return trace.counts_seconds ? messages::second(step) : messages::step(step);
}

Text describe(const Trace& trace, const Series& series, bool irregular) {
  const Pile& pile = series.lens.pile();
  const Layer& layer = series.lens.truth().layer();
  std::vector<Text> parts{describe_timing(trace, series, irregular)};
  if (pile.stream.on_stderr) parts.emplace_back(messages::on_stderr);
  if (pile.padding_rows + pile.padding_columns > 0)
    parts.push_back(messages::padded(pile.padding_rows, pile.padding_columns));
  if (pile.window.left > pile.padding_columns) parts.push_back(messages::from_column(pile.window.left + 1));
  if (pile.window.field > 0 || pile.boards[series.first_board].fields > 1)
    parts.push_back(messages::field(pile.window.field + 1));
  if (pile.window.transposed) parts.emplace_back(messages::transposed);
  if (Text notation = describe_notation(series.lens.notation(), layer); !notation.empty())
    parts.push_back(std::move(notation));
  return messages::series(layer.title, joined(parts));
}

Divergence divergence_of(const Trace& trace, const Series& series) {
  const Lens& lens = series.lens;
  const Truth& truth = lens.truth();
  const int board = series.board(series.matched);
  const int frame = series.frame(series.matched);
  const Value blank = blank_of(series);
  Divergence divergence{.frame = frame, .step = series.first_step + series.matched, .layer = truth.index()};
  for (int cell = 0; cell < lens.cell_count(); ++cell)
    divergence.actual_board.push_back(shown(lens.printed(board, cell).value));
  const std::vector<int> wrong_cells = lens.wrong_cells(board, frame);
  divergence.expected_board = divergence.actual_board;
  for (const int cell : wrong_cells) {
    const Value value = truth.at(frame)[cell];
    const std::int64_t written = value == truth.layer().blank ? blank : lens.written(value, frame);
    divergence.expected_board[cell] = shown(written);
  }
  const int cell = wrong_cells.front();
  divergence.row = cell / trace.views().front().columns + 1;
  divergence.column = cell % trace.views().front().columns + 1;
  divergence.expected = divergence.expected_board[cell];
  divergence.actual = divergence.actual_board[cell];
  divergence.why = reasons(trace, series, wrong_cells);
  return divergence;
}

}  // namespace banrye::align
