#include "align/align.hpp"

#include <algorithm>

#include "align/doubts.hpp"
#include "align/findings.hpp"

namespace banrye::align {
namespace {

constexpr std::int64_t cells_to_propose = 250'000'000;
constexpr std::int64_t cells_to_check = 100'000'000;

bool is_printed(const Trace& trace, const Layer& layer) {
  return layer.printing.printed && layer.view == 0 && trace.views().front().shape == View::Shape::grid;
}

struct Accepted {
  const Series* series;
  Stray stray;
  bool wrong;
};

// A printed value belongs to one series at most: the best that reads it.
class Claims {
 public:
  Claims(const Prints& prints, Budget& budget) : taken_(prints.token_count()), budget_(&budget) {}

  bool are_free(const Series& series, int boards) {
    return for_each_token(series, boards, [&](int token) { return !taken_[token]; });
  }

  void take(const Series& series, int boards) {
    for_each_token(series, boards, [&](int token) { return taken_[token] = true; });
  }

 private:
  bool for_each_token(const Series& series, int boards, auto visit) {
    for (int index = 0; index < boards; ++index) {
      for (int cell = 0; cell < series.lens.cell_count(); ++cell) {
        --budget_->cells;
        const Prints::Found found = series.lens.printed(series.board(index), cell);
        // Blanks say too little to belong to anyone.
        if (found.value > 0 && !visit(found.token)) return false;
      }
    }
    return true;
  }

  std::vector<char> taken_;
  Budget* budget_;
};

// Little evidence will do where the boards are just the right size and all of them fit.
bool is_recognised(const Series& series, const Stray& stray) {
  const bool all_fit = series.matched + stray.boards >= series.compared();
  const bool plainly = all_fit && series.lens.notation().is_ours() && series.first_board == 0 &&
                       series.period == 1 && series.lens.pile().window.field == 0;
  const int evidence = series.evidence + (all_fit || stray.boards > 1 ? stray.evidence : 0);
  return evidence >= (!plainly ? 2 : series.lens.pile().snug ? 0 : 1);
}

std::vector<Accepted> accept(const std::vector<Series>& proposed, const Context& context) {
  std::vector<Accepted> accepted;
  Claims claims(context.prints, context.budget);
  for (const Series& series : proposed) {
    if (context.budget.spent()) break;
    if (!claims.are_free(series, series.matched + (series.misfit ? 1 : 0))) continue;
    const Stray stray = series.misfit ? follow_loosely(series, context.budget) : Stray{};
    const bool wrong = series.misfit && is_really_wrong(series, stray, context);
    const bool recognised = is_recognised(series, stray);
    if (!wrong && !recognised) continue;
    // Beside a better series, a window elsewhere that fits a cell or two is chance.
    const bool aside = series.lens.pile().padding_rows != context.best.lens.pile().padding_rows ||
                       series.lens.pile().padding_columns != context.best.lens.pile().padding_columns ||
                       series.lens.pile().window.transposed;
    if (!accepted.empty() && !wrong && series.evidence + stray.evidence < (aside ? 8 : 2)) continue;
    if (series.matched > 0 || !wrong) claims.take(series, series.printed());
    accepted.push_back({&series, stray, wrong});
  }
  return accepted;
}

// The earliest; of those in one step, the best attested.
const Series* first_wrong(const std::vector<Accepted>& accepted, Answer answer) {
  const Series* first = nullptr;
  for (const Accepted& suspect : accepted) {
    const Series& series = *suspect.series;
    if (!suspect.wrong || std::ranges::any_of(accepted, [&](const Accepted& witness) {
          // Where seconds are skipped, a board that fits nothing cannot be dated.
          const bool skips = !witness.wrong && witness.stray.evidence >= 3 && series.later_evidence == 0;
          return &witness != &suspect && (skips || clears(*witness.series, series, answer));
        }))
      continue;
    const auto rank = [](const Series& one) {
      return std::pair(one.first_step + one.matched, !names_pieces(one.lens.truth().layer()));
    };
    if (first == nullptr || rank(series) < rank(*first)) first = &series;
  }
  return first;
}

int last_step_of(const Accepted& accepted) {
  const Series& series = *accepted.series;
  if (!accepted.wrong && accepted.stray.boards > 0)
    return series.lens.truth().step_of(accepted.stray.last_frame);
  return series.first_step + series.matched - 1;
}

}  // namespace

bool can_align(const Trace& trace) {
  return !trace.frames().empty() && trace.frames().front().step <= trace.compared_steps &&
         std::ranges::any_of(trace.layers(), [&](const Layer& layer) { return is_printed(trace, layer); });
}

Alignment align(const Trace& trace, std::string_view stdout_text, std::string_view stderr_text,
                Answer answer) {
  if (!can_align(trace)) return {};
  const Prints prints(stdout_text, stderr_text, {trace.views().front().rows, trace.views().front().columns});
  if (prints.piles().empty()) return {};
  std::vector<Truth> truths;
  for (int layer = 0; layer < std::ssize(trace.layers()); ++layer) {
    if (is_printed(trace, trace.layers()[layer])) truths.emplace_back(trace, layer);
  }

  Budget budget{cells_to_propose};
  const std::vector<Series> proposed = propose_series(prints, truths, answer, budget);
  if (proposed.empty()) return {};
  const bool searched_all = !budget.spent();
  budget = {cells_to_check};
  const std::vector<Accepted> accepted = accept(proposed, {prints, truths, proposed.front(), answer, budget});
  const Series* wrong = searched_all && !budget.spent() ? first_wrong(accepted, answer) : nullptr;

  Alignment alignment;
  for (const Accepted& one : accepted) {
    if (one.series != wrong && !is_recognised(*one.series, one.stray)) continue;
    alignment.aligned = true;
    alignment.inferred.push_back(describe(*one.series, !one.wrong && one.stray.boards > 0));
    alignment.compared_steps = std::max(alignment.compared_steps, last_step_of(one));
  }
  if (wrong != nullptr) {
    alignment.divergence = divergence_of(trace, *wrong);
    alignment.compared_steps = alignment.divergence->step;
  }
  return alignment;
}

}  // namespace banrye::align
