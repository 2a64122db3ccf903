#include "align/study.hpp"

#include <utility>

namespace banrye::align {
namespace {

constexpr std::int64_t cells_to_propose = 250'000'000;
constexpr std::int64_t cells_to_check = 100'000'000;

std::vector<Truth> truths_of(const Trace& trace) {
  std::vector<Truth> truths;
  for (int layer = 0; layer < std::ssize(trace.layers()); ++layer) {
    if (is_printed(trace, trace.layers()[layer])) truths.emplace_back(trace, layer);
  }
  return truths;
}

// Little evidence will do where the boards are just the right size and all of them fit.
bool is_recognised(const Series& series, const Stray& stray) {
  const bool all_fit = series.matched + stray.boards >= series.compared();
  const bool plainly = all_fit && series.lens.notation().is_ours() && series.first_board == 0 &&
                       series.period == 1 && series.lens.pile().window.field == 0;
  const int evidence = series.evidence + (all_fit || stray.boards > 1 ? stray.evidence : 0);
  return evidence >= (!plainly ? 2 : series.lens.pile().snug ? 0 : 1);
}

}  // namespace

bool is_printed(const Trace& trace, const Layer& layer) {
  return layer.printing.printed && layer.view == 0 && trace.views().front().shape == View::Shape::grid;
}

Study::Study(const ProgramRun& run)
    : answer_(run.answer),
      prints_(run.output, run.errors, {run.trace->views().front().rows, run.trace->views().front().columns}),
      truths_(truths_of(*run.trace)),
      budget_{cells_to_check} {}

const Pile& Study::seen_through(const Pile& pile, Window window) {
  Pile& view = other_views_.emplace_back(pile);
  view.window = window;
  return view;
}

std::vector<Accepted> Study::accept(Claims& claims) {
  const Budget for_checking = std::exchange(budget_, {cells_to_propose});
  const std::vector<Series> proposed = propose_series(prints_, truths_, answer_, budget_);
  proposed_all_ = !std::exchange(budget_, for_checking).spent();
  std::vector<Accepted> accepted;
  for (const Series& series : proposed) {
    if (budget_.spent()) break;
    if (!claims.are_free(series, series.matched + (series.misfit ? 1 : 0))) continue;
    const Stray stray = series.misfit ? follow_loosely(series, budget_) : Stray{};
    const bool wrong = series.misfit && is_really_wrong(series, stray, context_with(proposed.front()));
    const bool recognised = is_recognised(series, stray);
    if (!wrong && !recognised) continue;
    // Beside a better series, a window elsewhere that fits a cell or two is chance.
    const Pile& pile = series.lens.pile();
    const Pile& best = proposed.front().lens.pile();
    const bool aside = pile.padding_rows != best.padding_rows ||
                       pile.padding_columns != best.padding_columns || pile.window.transposed;
    if (!accepted.empty() && !wrong && series.evidence + stray.evidence < (aside ? 8 : 2)) continue;
    if (series.matched > 0 || !wrong) claims.take(series, series.printed());
    accepted.push_back({series, stray, wrong, recognised});
  }
  return accepted;
}

}  // namespace banrye::align
