#include "diagnose/evidence.hpp"

namespace banrye::diagnose {
namespace {

bool has_explanations(const Problem& problem) {
  return !problem.rules().mistakes.empty() || !problem.rules().conditions.empty();
}

}  // namespace

Evidence::Evidence(const grade::ProblemTask& task, const FailingProgram& program)
    : task_(task), program_(program) {
  constexpr std::size_t spare_inputs = 500;
  for (const auto& recipe : planned_recipes(problem(), Size::small)) add_to_pool(recipe);
  planned_ = pool_.size();
  if (!has_explanations(problem())) return;
  for (const auto& recipe : spare_recipes(problem(), spare_inputs)) add_to_pool(recipe);
}

void Evidence::add_to_pool(const Recipe& recipe) {
  const std::string text = recipe.make(problem());
  if (text.size() > largest_oracle_input) return;
  Sample& sample = sample_of(text);
  if (sample.recipe || !sample.instance().disputed().empty()) return;
  sample.recipe = recipe;
  pool_.push_back(&sample);
}

void Evidence::survey() {
  // Each run that hangs costs as much as dozens that end.
  const std::size_t most_runs = program_.is_too_slow() ? 12 : 50;
  Samples rest;
  for (std::size_t index = 0; index < planned_; ++index) {
    Sample& sample = *pool_[index];
    if (sample.trial()) continue;
    if (auto known = program_.tester.remembered(task_.test_of(sample.instance()))) {
      record(sample, *std::move(known));
    } else {
      rest.push_back(&sample);
    }
  }
  observe(spread(rest, most_runs), stages::surveying);
}

void Evidence::survey_large_inputs() {
  constexpr std::uint64_t seed_stride = 7;
  if (!has_explanations(problem())) return;
  const std::size_t small_count = pool_.size();
  for (const Size size : {Size::large, Size::max}) {
    for (Recipe recipe : planned_recipes(problem(), size)) {
      if (!budget().allows(stages::surveying)) return;
      add_to_pool(recipe);
      recipe.seed += seed_stride;
      if (size == Size::large) add_to_pool(recipe);
    }
  }
  observe({pool_.begin() + small_count, pool_.end()}, stages::surveying);
}

Sample& Evidence::sample_of(const std::string& text) {
  const std::lock_guard lock(mutex_);
  if (const auto found = by_text_.find(text); found != by_text_.end()) return *found->second;
  Sample& sample = samples_.emplace_back(problem(), text);
  by_text_.emplace(sample.text(), &sample);
  return sample;
}

grade::Test Evidence::test_of(const Sample& sample) const {
  return sample.recipe ? task_.test_of(*sample.recipe) : task_.test_of(sample.instance());
}

void Evidence::record(Sample& sample, grade::Trial trial) {
  const std::lock_guard lock(mutex_);
  if (sample.trial()) return;
  sample.record(std::move(trial), task_.has_cases(), program_.is_too_slow());
  observed_.push_back(&sample);
}

void Evidence::observe(Sample& sample) {
  if (sample.trial()) return;
  const grade::Test test = task_.test_of(sample.instance());
  record(sample, test.input == program_.failure.test.input ? program_.failure.trial : program_.probe(test));
}

void Evidence::observe(const Samples& samples, const BudgetStage& stage) {
  // Recorded afterwards and in order, so that the diagnosis does not depend on which run ended first.
  std::vector<std::optional<grade::Trial>> trials(samples.size());
  grade::in_parallel(samples.size(), [&](std::size_t index) {
    if (samples[index]->trial()) return true;
    if (!budget().allows(stage)) return false;
    trials[index] = program_.probe(task_.test_of(samples[index]->instance()));
    return true;
  });
  for (std::size_t index = 0; index < samples.size(); ++index) {
    if (trials[index]) record(*samples[index], *std::move(trials[index]));
  }
}

}  // namespace banrye::diagnose
