#include "examine/divergence.hpp"

#include <nlohmann/json.hpp>

#include "examine/messages.hpp"

namespace banrye::examine {

using locate::state::Comparison;
using locate::state::Divergence;

int columns_of(const Comparison& comparison) {
  const Trace& trace = comparison.trace;
  return trace.views()[trace.layers()[comparison.divergence.value().layer].view].columns;
}

std::vector<std::vector<std::string>> rows_of(const std::vector<std::string>& cells, int columns) {
  std::vector<std::vector<std::string>> rows((cells.size() + columns - 1) / columns);
  for (std::size_t cell = 0; cell < cells.size(); ++cell) rows[cell / columns].push_back(cells[cell]);
  return rows;
}

Section divergence_section(const Comparison& comparison) {
  const Divergence& divergence = comparison.divergence.value();
  Section section{"divergence", messages::first_wrong_step, {}, {{{}, divergence.summary}}};
  for (const Text& reason : divergence.reasons) section.fields.push_back({{}, joined({"-", reason}, " ")});
  return section;
}

JsonValue divergence_json(const Comparison& comparison, Locale locale) {
  const Divergence& divergence = comparison.divergence.value();
  const int columns = columns_of(comparison);
  const int cell = divergence.cells.front();
  return {{"step", divergence.step},
          {"phase", comparison.trace.frames()[divergence.frame].phase->name},
          {"layer", comparison.trace.layers()[divergence.layer].name},
          {"row", cell / columns + 1},
          {"column", cell % columns + 1},
          {"expected", divergence.expected_board[cell]},
          {"actual", divergence.actual_board[cell]},
          {"variable", divergence.variable.empty() ? JsonValue() : JsonValue(divergence.variable)},
          {"line", divergence.line > 0 ? JsonValue(divergence.line) : JsonValue()},
          {"summary", divergence.summary.in(locale)},
          {"why", joined(divergence.reasons, "\n").in(locale)},
          {"expected_board", rows_of(divergence.expected_board, columns)},
          {"actual_board", rows_of(divergence.actual_board, columns)}};
}

replay::WrongBoard page_difference(const Comparison& comparison) {
  const Divergence& divergence = comparison.divergence.value();
  return {.frame = divergence.frame,
          .layer = divergence.layer,
          .cell = divergence.cells.front(),
          .expected = divergence.expected_board,
          .actual = divergence.actual_board,
          .variable = divergence.variable,
          .line = divergence.line};
}

}  // namespace banrye::examine
