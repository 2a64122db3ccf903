#include "diagnose/models.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace banrye::diagnose {
namespace {

constexpr int least_failures = 8;
constexpr int least_agreement = 20;

int count_observed(Evidence& evidence, const std::function<bool(Sample&)>& wanted) {
  return static_cast<int>(
      std::ranges::count_if(evidence.observed(), [&](Sample* sample) { return wanted(*sample); }));
}

Samples not_yet_run(Evidence& evidence, std::size_t most, const std::function<bool(Sample&)>& wanted) {
  Samples found;
  for (Sample* sample : evidence.pool()) {
    if (found.size() == most || !evidence.budget().allows(stages::naming)) break;
    if (!sample->trial() && wanted(*sample)) found.push_back(sample);
  }
  return found;
}

bool tells_apart(Sample& sample, Quirks one, Quirks other) {
  const Prediction unknown = Prediction::Kind::unknown;
  return sample.predicted(one) != sample.predicted(other) && sample.predicted(one) != unknown &&
         sample.predicted(other) != unknown && (sample.exposes(one) || sample.exposes(other));
}

// A program that only resembles the model parts from it where the model fails, or where something rare
// happens.
Samples challenges_for(Evidence& evidence, Quirks model) {
  constexpr int wanted_failures = 30;
  constexpr std::size_t most_rare_inputs = 15;
  const int failures =
      count_observed(evidence, [](Sample& sample) { return sample.recipe && sample.failed(); });
  const std::size_t wanted =
      std::max(least_failures, evidence.program().is_too_slow() ? 0 : wanted_failures - failures);
  Samples chosen = spread(
      not_yet_run(evidence, 3 * wanted, [&](Sample& sample) { return sample.exposes(model); }), wanted);
  std::set<std::pair<const Condition*, bool>> covered;
  const auto is_new = [&](Sample& sample) {
    bool any = false;
    for (const auto* fact : sample.observer().facts())
      any = covered.emplace(fact, sample.exposes(model)).second || any;
    return any;
  };
  for (Sample* sample : evidence.observed()) {
    if (sample->recipe) is_new(*sample);
  }
  for (Sample* sample : not_yet_run(evidence, most_rare_inputs, is_new)) chosen.push_back(sample);
  return chosen;
}

int agreement_with(Evidence& evidence, Quirks model) {
  return count_observed(evidence, [&](Sample& sample) { return sample.confirms(model); });
}

bool is_well_supported(Evidence& evidence, Quirks model) {
  if (agreement_with(evidence, model) < least_agreement) return false;
  const int failures = count_observed(
      evidence, [&](Sample& sample) { return sample.recipe && sample.failed() && sample.confirms(model); });
  // Some mistakes show on a handful of inputs at most, such as N = 1. Then all of those must have been tried.
  return failures >= least_failures ||
         (failures > 0 && std::ranges::none_of(evidence.pool(), [&](Sample* sample) {
            return !sample->trial() && sample->exposes(model);
          }));
}

// A model may have nothing to say of some failures, such as those that hang on the order of ties.
bool explains_a_failure(Evidence& evidence, Quirks model) {
  return std::ranges::any_of(evidence.observed(), [&](Sample* sample) {
    return evidence.program().fails_alike(*sample->trial()) && sample->confirms(model) &&
           sample->exposes(model);
  });
}

// Leaves the models that no input here could refute. The first is challenged, and then meets each other one.
Models survivors(Evidence& evidence, Sample& failure, Models models) {
  constexpr std::size_t inputs_per_duel = 4;
  std::erase_if(models, [&](Quirks model) {
    return !evidence.budget().allows(stages::naming) || failure.refutes(model);
  });
  drop_refuted(evidence, models);
  std::erase_if(models, [&](Quirks model) { return !explains_a_failure(evidence, model); });
  for (std::size_t tested = 0; tested < models.size();) {
    const Quirks model = models[tested];
    const Quirks leader = models.front();
    const auto duel = [&](Sample& sample) { return tells_apart(sample, leader, model); };
    evidence.observe(
        tested == 0 ? challenges_for(evidence, model) : not_yet_run(evidence, inputs_per_duel, duel),
        stages::naming);
    const std::size_t before = models.size();
    drop_refuted(evidence, models);
    if (models.empty() || evidence.budget().has_cut_short(stages::naming)) return {};
    tested = models.front() != leader ? 0 : models.size() == before ? tested + 1 : 1;
  }
  return models;
}

bool is_nearly_constant(Quirks model, const Samples& inputs) {
  // How often the model gives each outcome, and how often that is wrong.
  std::map<std::pair<Prediction::Kind, std::string>, std::pair<std::size_t, std::size_t>> counts;
  for (Sample* sample : inputs) {
    const Prediction& outcome = sample->predicted(model);
    auto& [given, wrong] = counts[{outcome.kind, outcome.answer}];
    ++given;
    wrong += sample->exposes(model) ? 1 : 0;
  }
  return std::ranges::any_of(counts, [&](const auto& entry) {
    const auto [given, wrong] = entry.second;
    return 10 * given >= 9 * inputs.size() && 5 * wrong >= inputs.size();
  });
}

bool hides_other_rules(const Problem& problem, const Mistake& mistake, const Samples& inputs) {
  int hidden = 0;
  int showing = 0;
  for (const Mistake* other : problem.rules().mistakes) {
    if (other->rule.pattern(Locale::en) == mistake.rule.pattern(Locale::en)) continue;
    // A rare mistake may just not come up in the runs that the model has changed.
    const auto exposed =
        std::ranges::count_if(inputs, [&](Sample* sample) { return sample->exposes({other}); });
    if (4 * exposed < std::ssize(inputs)) continue;
    const bool shows = std::ranges::any_of(inputs, [&](Sample* sample) {
      return sample->predicted({&mistake, other}) != sample->predicted({&mistake});
    });
    ++(shows ? showing : hidden);
  }
  // One or two may be about events that the model rules out. A model that hides them all is a method of its
  // own, and no switch in the simulation.
  return hidden >= 2 && 3 * hidden >= showing && showing > 0;
}

// Whether the model prints just what a program would that skips part of the task, and so proves nothing.
// "Absorbed dust comes back" keeps the total whatever the wind does, and so does a program with no wind.
bool resembles_omission(const Problem& problem, const Mistake& mistake, const Samples& inputs) {
  constexpr std::size_t enough_inputs = 60;
  const Samples some = spread(inputs, enough_inputs);
  return is_nearly_constant({&mistake}, some) ||
         (problem.is_simulation() && hides_other_rules(problem, mistake, some));
}

std::vector<const Mistake*> mistakes_in(Quirks model) {
  return model.second == nullptr ? std::vector{model.first} : std::vector{model.first, model.second};
}

bool are_named_alike(Quirks one, Quirks other) {
  return std::ranges::equal(mistakes_in(one), mistakes_in(other), {}, &Mistake::id, &Mistake::id);
}

}  // namespace

// Small failures refute a model soonest and at the least cost, so they come first.
void drop_refuted(Evidence& evidence, Models& models) {
  Samples samples = evidence.observed();
  std::ranges::stable_sort(
      samples, {}, [](const Sample* sample) { return std::pair(!sample->failed(), sample->text().size()); });
  std::erase_if(models, [&](Quirks model) {
    return std::ranges::any_of(samples, [&](Sample* sample) { return sample->refutes(model); });
  });
}

Models fitting_models(Evidence& evidence, Sample& failure) {
  if (!failure.failed()) return {};
  const auto& mistakes = evidence.problem().rules().mistakes;
  Models singles;
  Models pairs;
  for (std::size_t first = 0; first < mistakes.size(); ++first) {
    singles.push_back({mistakes[first]});
    for (std::size_t second = first + 1; second < mistakes.size(); ++second)
      if (mistakes[first]->id != mistakes[second]->id) pairs.push_back({mistakes[first], mistakes[second]});
  }
  Models models = survivors(evidence, failure, singles);
  // The oracle is too slow on a large input to try every pair.
  if (models.empty() && failure.text().size() <= small_input_bytes)
    models = survivors(evidence, failure, pairs);
  return models;
}

Naming name_of(Evidence& evidence, const Models& models) {
  const auto supported =
      std::ranges::find_if(models, [&](Quirks model) { return is_well_supported(evidence, model); });
  if (supported == models.end()) return {};
  Models rivals{*supported};
  for (const Quirks model : models) {
    if (std::ranges::none_of(rivals, [&](Quirks rival) { return are_named_alike(rival, model); }))
      rivals.push_back(model);
  }
  Naming naming{.mistakes = mistakes_in(*supported), .agreed_on = agreement_with(evidence, *supported)};
  const auto is_blind = [&](const Mistake* mistake) {
    return resembles_omission(evidence.problem(), *mistake, evidence.pool());
  };
  if (rivals.size() == 1 && std::ranges::none_of(naming.mistakes, is_blind)) return naming;
  // A choice among pairs would be more to read than it tells.
  if (supported->second != nullptr) return {};
  naming.mistakes.clear();
  for (const Quirks rival : rivals) {
    naming.alternatives.push_back(rival.first);
    naming.agreed_on = std::min(naming.agreed_on, agreement_with(evidence, rival));
  }
  if (rivals.size() == 1) naming.alternatives.push_back(&messages::rule_left_out);
  return naming;
}

}  // namespace banrye::diagnose
