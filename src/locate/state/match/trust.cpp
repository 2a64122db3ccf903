#include "locate/state/match/trust.hpp"

#include <algorithm>

namespace banrye::locate::state {
namespace {

template <class Test>
int count_runs(const Fit& fit, Test test) {
  int count = 0;
  for (std::size_t run = 0; run < fit.walks.size(); ++run) count += test(fit.walks[run], run) ? 1 : 0;
  return count;
}

int differences_of(const Fit& fit) {
  return count_runs(fit, [](const Walk& one, auto) { return one.wrong.has_value(); });
}
bool is_followed(const Walk& one) { return !one.wrong && one.changes > 0; }
bool is_table(const Fit& fit) { return fit.notation.kind() == Notation::Kind::table; }
bool may_be_stale(const Fit& fit) { return fit.aspect->layer->may_be_stale; }
bool is_cut_off(const Fit& fit) {
  return fit.aspect->right_runs.front().trace->compared_steps < most_compared_steps;
}

// Any loop's counter follows a number that goes steadily up, so only the changes of its pace are evidence.
int swerves_in(const Walk& one) {
  int swerves = 0;
  for (std::size_t at = 2; at < one.right.size(); ++at) {
    const CellValue older = one.right[at - 2].board[0];
    const CellValue old = one.right[at - 1].board[0];
    const CellValue now = one.right[at].board[0];
    swerves += older != nothing && old != nothing && now != nothing && now - old != old - older ? 1 : 0;
  }
  return swerves;
}

// It has followed real changes, exactly and on several inputs.
bool is_proven(const Fit& fit) {
  constexpr int least_changes = 6;
  int changes = is_table(fit) ? -2 * fit.notation.marks() : 0;
  for (const Walk& one : fit.walks)
    changes += fit.aspect->is_number() ? swerves_in(one) - (one.wrong ? 1 : 0) : one.changes;
  return changes >= least_changes &&
         count_runs(fit, [](const Walk& one, auto) { return one.changes > 0; }) >= 2;
}

// It starts as the board does. This is all that is known of a program that goes wrong in every first step.
bool is_anchored(const Fit& fit) {
  constexpr int least_runs = 3;
  const int right = count_runs(fit, [](const Walk& one, auto) { return !one.right.empty(); });
  const int wrong = count_runs(fit, [](const Walk& one, auto) { return one.right.empty() && one.wrong; });
  return fit.timeline->from_start && !is_table(fit) && right >= least_runs && right >= 3 * wrong;
}

// Where blanks may hold anything, any variable that marks the same cells fits, until the values vary.
bool is_recognised(const Fit& fit) {
  const bool needs_values = may_be_stale(fit) && fit.aspect->distinct_values > 2;
  return (is_proven(fit) || is_anchored(fit)) && (fit.tells_values || !needs_values);
}

bool keeps_pace(const Fit& fit) {
  return is_cut_off(fit) ||
         3 * std::ranges::count(fit.walks, true, &Walk::keeps_pace) >= std::ssize(fit.walks);
}

bool reads_alike(const Fit& one, const Fit& other) {
  return one.variable == other.variable && one.reading == other.reading;
}

// Its site comes after one that saw the start, and so is not in the loop that reads the input.
bool comes_after_start(const Fit& fit, const std::vector<Fit>& fits) {
  return std::ranges::any_of(fits, [&](const Fit& other) {
    const auto is_later = [&](const Walk& one, std::size_t run) {
      const std::vector<Sighting>& start = other.walks[run].right;
      const Sighting* first = !one.right.empty() ? &one.right.front() : one.wrong ? &*one.wrong : nullptr;
      return first != nullptr && !start.empty() && first->snapshot->tick >= start.front().snapshot->tick;
    };
    return other.aspect == fit.aspect && (is_anchored(other) || is_proven(other)) &&
           2 * count_runs(fit, is_later) > std::ssize(fit.walks);
  });
}

bool has_evidence(const Fit& fit, const std::vector<Fit>& fits) {
  const auto vouches = [&](const Fit& other) {
    return other.aspect == fit.aspect && reads_alike(fit, other) && is_recognised(other);
  };
  // Many variables pass through a number's value, and only the best is the number.
  if (fit.aspect->is_number()
          ? !is_proven(fit) || !reads_alike(fit, *std::ranges::find(fits, fit.aspect, &Fit::aspect))
          : !std::ranges::any_of(fits, vouches))
    return false;
  const bool goes_on = count_runs(fit, [](const Walk& one, auto) { return one.last_change > 0; }) >= 2;
  // Any list is numbered in order at the start, and a pace of its own excuses much.
  if (fit.skips_repeats || fit.reading.label == Reading::Label::index)
    return is_proven(fit) && goes_on && std::ranges::count_if(fit.walks, is_followed) >= differences_of(fit);
  if (is_proven(fit)) return (goes_on && !fit.aspect->is_number()) || keeps_pace(fit);
  if (!keeps_pace(fit)) return false;
  const auto is_rival = [&](const Fit& other) {
    return other.aspect == fit.aspect && other.timeline->from_start && !other.skips_repeats &&
           keeps_pace(other);
  };
  // With nothing but its start to go by, it must be the best of those that see the start.
  const bool is_near = fit.score_of_misses > 0 || (is_anchored(fit) && !may_be_stale(fit) &&
                                                   &*std::ranges::find_if(fits, is_rival) == &fit);
  return is_near && !is_table(fit) && comes_after_start(fit, fits);
}

// A fault shows in the answers. Boards that differ while the answers stay right are a way of working.
bool goes_with_answers(const Fit& fit, std::span<const Answer> answers) {
  const auto count = [&](Answer answer, auto test) {
    return count_runs(fit,
                      [&](const Walk& one, std::size_t run) { return answers[run] == answer && test(one); });
  };
  const int harmless = count(Answer::right, [](const Walk& one) { return one.wrong.has_value(); });
  const int unexplained = count(Answer::wrong, [](const Walk& one) { return !one.wrong; });
  const int followed = count(Answer::right, is_followed);
  const int telling = differences_of(fit) - harmless;
  const bool explains_all = telling >= 2 && unexplained == 0 && followed > 0 && !may_be_stale(fit);
  // A number is weak evidence, as some variable or other follows it for a while by chance.
  if (fit.aspect->is_number() && harmless > 0 && harmless >= telling) return false;
  return explains_all || harmless <= followed + telling;
}

// A fault spreads. Were this layer often wrong, the best known one would not stay right to the end.
bool goes_with_leader(const Fit& fit, const Fit& leader) {
  const int idle = count_runs(
      fit, [&](const Walk& one, std::size_t run) { return one.wrong && is_followed(leader.walks[run]); });
  return fit.aspect == leader.aspect || fit.aspect->is_number() || is_cut_off(fit) || idle < 2 ||
         2 * idle <= differences_of(fit);
}

// A real difference lasts: the layer is not right after it, in that step or in that variable.
bool lasts(const Fit& fit, std::size_t run, const std::vector<Fit>& fits) {
  const std::optional<Sighting>& wrong = fit.walks[run].wrong;
  const RightRun& right_run = fit.aspect->right_runs[run];
  return wrong && std::ranges::none_of(fits, [&](const Fit& other) {
           const Walk& one = other.walks[run];
           if (other.aspect != fit.aspect || one.last_change < 0 || other.notation.loses_values())
             return false;
           const auto heals = [&](const Sighting& right) {
             return right.moment() >= wrong->moment() &&
                    (other.variable == fit.variable ||
                     right_run.step_of(right.frame) == right_run.step_of(wrong->frame));
           };
           return std::any_of(one.right.begin(), one.right.begin() + one.last_change + 1, heals);
         });
}

int lasting_differences(const Fit& fit, const std::vector<Fit>& fits) {
  return count_runs(fit, [&](const Walk&, std::size_t run) { return lasts(fit, run, fits); });
}

}  // namespace

std::vector<Fit> trusted_fits(std::vector<Fit> fits, std::span<const Answer> answers) {
  std::ranges::stable_sort(fits, std::greater(), &Fit::score);
  // A variable holds one layer, and a layer is at one site after each phase: lesser fits see work half done.
  std::vector<const Timeline*> taken;
  std::vector<Fit> likely;
  for (const Fit& fit : fits) {
    if (std::ranges::count(taken, fit.timeline) > 0) continue;
    const auto best_use =
        std::ranges::find_if(fits, [&](const Fit& other) { return reads_alike(fit, other); });
    if (best_use->aspect != fit.aspect || !has_evidence(fit, fits)) continue;
    taken.push_back(fit.timeline);
    if (goes_with_answers(fit, answers) && (likely.empty() || goes_with_leader(fit, likely.front())))
      likely.push_back(fit);
  }
  std::vector<Fit> trusted;
  for (const Fit& fit : likely) {
    if (2 * lasting_differences(fit, likely) >= differences_of(fit)) trusted.push_back(fit);
  }
  return trusted;
}

bool shows_fault(const Fit& fit, const std::vector<Fit>& trusted) {
  // A program that misreads its input does so on more than one.
  const auto starts_wrong = [&](const Walk& one, std::size_t run) {
    return one.wrong && fit.aspect->right_runs[run].step_of(one.wrong->frame) == 0;
  };
  if (starts_wrong(fit.walks.front(), 0) && count_runs(fit, starts_wrong) < 2) return false;
  // On a tiny board, a wrong piece can be gone a moment later.
  return lasts(fit, 0, trusted) || (fit.walks.front().wrong && lasting_differences(fit, trusted) >= 2);
}

}  // namespace banrye::locate::state
