#include "align/align.hpp"

#include <algorithm>
#include <set>

#include "align/findings.hpp"
#include "align/habits.hpp"

namespace banrye::align {
namespace {

// What the habits say comes first. The run's own evidence adds only what they leave unread.
std::vector<Accepted> accept_with(const Habits& habits, Study& study) {
  Claims claims = study.no_claims();
  std::vector<Accepted> accepted = habits.read(study, claims);
  const bool by_habit = !accepted.empty();
  for (Accepted& one : study.accept(claims)) {
    if (one.wrong || !by_habit) accepted.push_back(std::move(one));
  }
  for (Accepted& one : accepted) one.wrong = one.wrong && !habits.is_irregular(one.series, study);
  return accepted;
}

// The earliest; of those in one step, the best attested.
const Series* first_wrong(const std::vector<Accepted>& accepted, Answer answer) {
  const Series* first = nullptr;
  for (const Accepted& suspect : accepted) {
    const Series& series = suspect.series;
    if (!suspect.wrong || std::ranges::any_of(accepted, [&](const Accepted& witness) {
          // Where seconds are skipped, a board that fits nothing cannot be dated.
          const bool skips =
              !witness.wrong && witness.stray.evidence >= (series.later_evidence == 0 ? 3 : 4 * convincing);
          return &witness != &suspect && (skips || clears(witness.series, series, answer));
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
  const Series& series = accepted.series;
  if (!accepted.wrong && accepted.stray.boards > 0)
    return series.lens.truth().step_of(accepted.stray.last_frame);
  return series.first_step + series.matched - 1;
}

}  // namespace

bool can_align(const Trace& trace) {
  return !trace.frames().empty() && trace.frames().front().step <= trace.compared_steps &&
         std::ranges::any_of(trace.layers(), [&](const Layer& layer) { return is_printed(trace, layer); });
}

Alignment align(const ProgramRun& run, const Habits& habits) {
  if (!can_align(*run.trace)) return {};
  Study study(run);
  if (study.prints().piles().empty()) return {};
  const std::vector<Accepted> accepted = accept_with(habits, study);
  const Series* wrong = study.searched_all() ? first_wrong(accepted, run.answer) : nullptr;

  Alignment alignment;
  std::set<std::string> said;
  for (const Accepted& one : accepted) {
    if (&one.series != wrong && !one.recognised) continue;
    alignment.aligned = true;
    Text inferred = describe(*run.trace, one.series, !one.wrong && one.stray.boards > 0);
    if (said.insert(inferred.in(Locale::en)).second) alignment.inferred.push_back(std::move(inferred));
    alignment.compared_steps = std::max(alignment.compared_steps, last_step_of(one));
  }
  if (wrong != nullptr) {
    alignment.divergence = divergence_of(*run.trace, *wrong);
    alignment.compared_steps = alignment.divergence->step;
  }
  return alignment;
}

}  // namespace banrye::align
