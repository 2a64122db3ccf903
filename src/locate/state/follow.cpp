#include "locate/state/follow.hpp"

#include <algorithm>

#include "locate/state/watching.hpp"
#include "locate/state/wording.hpp"

namespace banrye::locate::state {

Comparison follow(const judge::SourceFile& source, const Problem& problem, const Instance& input,
                  const FollowOptions& options) {
  if (!problem.is_simulation()) return {};
  Comparison comparison{full_trace(input)};
  if (!has_boards(comparison.trace)) return comparison;
  Watching watching(source, problem, options);
  comparison.basis = watching.has_probes() ? Comparison::Basis::variables : Comparison::Basis::prints;
  const std::vector<Rehearsal> rehearsals = rehearsals_for(problem);
  const std::vector<WatchedRun> runs = watching.record(input, comparison.trace, rehearsals);
  comparison.cut_short = runs.size() <= rehearsals.size() && watching.is_out_of_time();
  if (runs.size() <= rehearsals.size()) return comparison;

  Matcher matcher(runs);
  comparison.matches = matches_of(matcher, comparison.trace);
  for (const Match& match : comparison.matches)
    comparison.compared_steps = std::max(comparison.compared_steps, match.last_step);
  const bool is_wrong =
      options.known_wrong || std::ranges::count(runs, Answer::wrong, &WatchedRun::answer) > 0;
  const auto difference = matcher.first_difference();
  if (!difference) return comparison;
  const int step = difference->right_run().step_of(difference->wrong->frame);
  comparison.compared_steps = std::min(comparison.compared_steps, std::max(step - 1, 0));
  if (!is_wrong) return comparison;

  const Syntax syntax(source.text, source.language->family);
  Blame blame;
  if (watching.has_probes()) {
    const Recording close_up =
        watching.close_up(input, comparison.trace, difference->right_tick, difference->wrong->snapshot->tick);
    blame = blame_for(*difference, runs, close_up, syntax, matcher.bags());
  }
  comparison.divergence = divergence_of(*difference, runs.front(), blame, syntax, matcher.bags());
  return comparison;
}

bool mends(const Comparison& edited, const Divergence& original) {
  return !edited.divergence && edited.compared_steps >= original.step &&
         std::ranges::count(edited.matches, original.layer, &Match::layer) > 0;
}

}  // namespace banrye::locate::state
