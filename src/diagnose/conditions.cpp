#include "diagnose/conditions.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "diagnose/evidence.hpp"

namespace banrye::diagnose {
namespace {

using Set = std::vector<const Condition*>;

constexpr std::size_t largest_set = 3;
constexpr int least_passes_without = 10;
// Of the inputs that meet the conditions, at least this share must fail, or they say little.
constexpr double least_share_failing = 0.25;
constexpr double greatest_chance = 0.01;

bool meets(Sample& sample, const Set& set) {
  return std::ranges::all_of(set,
                             [&](const Condition* condition) { return sample.observer().has(*condition); });
}

Separation counted(const Samples& samples, const Set& set) {
  Separation counts{set};
  for (Sample* sample : samples) {
    if (sample->was_seen() && sample->text().size() <= largest_oracle_input)
      ++(sample->failed()      ? counts.failures
         : meets(*sample, set) ? counts.passes_with
                               : counts.passes_without);
  }
  return counts;
}

// How likely all the failures were to fall within `narrow` by luck, given `wide`, for any of the candidates.
double chance_of(const Separation& narrow, int passes_in_wide, std::size_t candidates) {
  double chance = static_cast<double>(candidates);
  for (int failure = 1; failure <= narrow.failures; ++failure) {
    chance *= static_cast<double>(narrow.passes_with + failure) / (passes_in_wide + failure);
  }
  return chance;
}

Set shared_by_failures(Evidence& evidence) {
  Set shared = evidence.problem().rules().conditions;
  for (Sample* sample : evidence.observed()) {
    if (sample->failed() && sample->text().size() <= largest_oracle_input)
      std::erase_if(shared, [&](const Condition* condition) { return !sample->observer().has(*condition); });
  }
  return shared;
}

// Of equally good sets the last wins, because problems list their specific conditions after the general ones.
void keep_best(const Samples& samples, const Set& shared, std::size_t from, std::size_t size, Set& set,
               std::optional<Separation>& best) {
  if (set.size() == size) {
    Separation counts = counted(samples, set);
    if (!best || counts.passes_with <= best->passes_with) best = std::move(counts);
    return;
  }
  for (std::size_t next = from; next < shared.size(); ++next) {
    set.push_back(shared[next]);
    keep_best(samples, shared, next + 1, size, set, best);
    set.pop_back();
  }
}

Samples generated(const Evidence& evidence) {
  Samples samples = evidence.observed();
  std::erase_if(samples, [](const Sample* sample) { return !sample->recipe; });
  return samples;
}

// Counts only inputs from the families. A further condition must earn its place by halving the passes.
std::optional<Separation> best_set(Evidence& evidence) {
  const Samples drawn = generated(evidence);
  const Set shared = shared_by_failures(evidence);
  std::optional<Separation> chosen;
  for (std::size_t size = 1; size <= std::min(largest_set, shared.size()); ++size) {
    Set set;
    std::optional<Separation> best;
    keep_best(drawn, shared, 0, size, set, best);
    if (!chosen || (2 * best->passes_with <= chosen->passes_with &&
                    chance_of(*best, chosen->passes_with, shared.size()) < greatest_chance)) {
      chosen = std::move(best);
    }
  }
  return chosen;
}

// Those that lack a condition and are otherwise most like the failures, and a few that meet them all.
Samples refuters(Evidence& evidence, const Set& set, std::optional<Quirks> model) {
  constexpr std::size_t lacking_count = 16;
  constexpr std::size_t meeting_count = 6;
  constexpr double sure_to_fail = 1e9;
  std::map<const Condition*, double> suspicion;
  const Separation all = counted(evidence.observed(), {});
  for (Sample* sample : evidence.observed()) {
    if (!sample->was_seen()) continue;
    for (const auto* fact : sample->observer().facts())
      suspicion[fact] += sample->failed() ? 1.0 / all.failures : -1.0 / all.passes_with;
  }
  std::vector<std::pair<double, Sample*>> lacking;
  Samples chosen;
  for (Sample* sample : evidence.pool()) {
    if (sample->trial()) continue;
    if (meets(*sample, set)) {
      chosen.push_back(sample);
      continue;
    }
    double score = model && sample->exposes(*model) ? sure_to_fail : 0;
    for (const auto* fact : sample->observer().facts()) score += suspicion[fact];
    lacking.emplace_back(score, sample);
  }
  std::ranges::stable_sort(lacking, std::greater(), [](const auto& entry) { return entry.first; });
  chosen = spread(chosen, meeting_count);
  for (std::size_t i = 0; i < std::min(lacking_count, lacking.size()); ++i)
    chosen.push_back(lacking[i].second);
  return chosen;
}

bool is_telling(Evidence& evidence, const Separation& drawn) {
  if (drawn.failures == 0 || drawn.passes_without < least_passes_without) return false;
  if (drawn.failures < least_share_failing * (drawn.failures + drawn.passes_with)) return false;
  const std::size_t candidates = evidence.problem().rules().conditions.size();
  if (chance_of(drawn, drawn.passes_with + drawn.passes_without, candidates) < greatest_chance) return true;
  // Too few failures to rule out luck, unless there are no others to be had, as with "N = 1".
  return drawn.passes_with == 0 && drawn.conditions.size() == 1 &&
         std::ranges::none_of(evidence.pool(), [&](Sample* sample) {
           return !sample->trial() && meets(*sample, drawn.conditions);
         });
}

}  // namespace

bool says_nothing(const Condition& condition, const Samples& inputs) {
  constexpr std::size_t most_trivial_answers = 2;
  std::set<std::string_view> with;
  std::set<std::string_view> without;
  for (Sample* sample : inputs) (sample->observer().has(condition) ? with : without).insert(sample->answer());
  return without.size() <= most_trivial_answers && with.size() > without.size() &&
         std::ranges::none_of(without, [&](std::string_view answer) { return with.contains(answer); });
}

std::optional<Separation> find_conditions(Evidence& evidence, std::optional<Quirks> model) {
  constexpr int most_rounds = 4;
  auto best = best_set(evidence);
  for (int round = 0; round < most_rounds && best && best->passes_without > 0; ++round) {
    Set tried = best->conditions;
    evidence.observe(refuters(evidence, tried, model), stages::separating);
    if (evidence.budget().has_cut_short(stages::separating)) break;
    best = best_set(evidence);
    if (!best || best->conditions != tried) continue;
    // Left out only now, since a condition that took its place would be a mere echo of it.
    std::erase_if(tried,
                  [&](const Condition* condition) { return says_nothing(*condition, evidence.pool()); });
    if (tried.empty() || !is_telling(evidence, counted(generated(evidence), tried))) break;
    return counted(evidence.observed(), tried);
  }
  return std::nullopt;
}

}  // namespace banrye::diagnose
