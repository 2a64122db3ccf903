#include "locate/search/screen.hpp"

#include <algorithm>

#include "diagnose/cost.hpp"

namespace banrye::locate {
namespace {

constexpr double noticeable_seconds = 0.02;

// A right run may be much longer than a wrong one that ends early, but not without bound.
Hurdle hurdle_of(const Syntax& syntax, const Observation& run,
                 const std::vector<std::int64_t>& passing_steps) {
  constexpr double short_run = 0.04;
  const std::int64_t least = syntax.is_python() ? 5'000 : (syntax.is_java() ? 20'000 : 100'000);
  if (run.length == Observation::Length::endless)
    return {run.test, 5 * least + 4 * passing_steps.back(), short_run};
  if (run.length == Observation::Length::excessive) {
    std::int64_t rounds = 0;
    for (const Counts::Counter& body : run.counts.entered) rounds += body.count;
    return {run.test, rounds / 2, short_run};
  }
  return {run.test, least + 4 * run.counts.steps + 2 * passing_steps[passing_steps.size() / 2], run.seconds};
}

}  // namespace

Hurdle generous_hurdle(const grade::Test& test) {
  constexpr std::int64_t ample_steps = 1'000'000'000;
  constexpr double ample_seconds = 0.15;
  return {test, ample_steps, ample_seconds};
}

Screen::Screen(const Syntax& syntax, const Spectrum& spectrum) {
  constexpr std::size_t most_failing = 14;
  constexpr std::size_t most_passing = 22;
  std::vector<std::int64_t> steps{0};
  for (const Observation& run : spectrum.passing) steps.push_back(run.counts.steps);
  std::ranges::sort(steps);
  for (const Observation& run : spectrum.failing) {
    if (failing_.size() < most_failing) failing_.push_back(hurdle_of(syntax, run, steps));
  }
  for (const Observation& run : spectrum.passing) {
    if (passing_.size() < most_passing) passing_.push_back(hurdle_of(syntax, run, steps));
  }
  // Most edits are out before the long runs come.
  const auto cost = [](const Hurdle& hurdle) { return std::max(hurdle.usual_seconds, noticeable_seconds); };
  std::ranges::stable_sort(passing_, {}, cost);
  if (!failing_.empty()) std::ranges::stable_sort(failing_.begin() + 1, failing_.end(), {}, cost);
}

std::vector<Effect> Screen::effects_of(SwitchedProgram& program, Edits edits) const {
  std::vector<Effect> effects;
  for (const Edit* edit : edits) effects.push_back({edit});
  const auto each_on = [&](const Hurdle& hurdle, const auto& note) {
    // The time is better spent on edits that may be enough.
    constexpr double most_seconds_of_a_test = 0.3;
    if (hurdle.usual_seconds > noticeable_seconds &&
        hurdle.usual_seconds * static_cast<double>(edits.size()) > most_seconds_of_a_test)
      return;
    const Edits cleared = program.clearing(hurdle, edits);
    for (Effect& effect : effects) note(effect, std::ranges::count(cleared, effect.edit) > 0);
  };
  for (const Hurdle& hurdle : passing_) {
    each_on(hurdle, [&](Effect& effect, bool clears) {
      if (!clears && ++effect.broken > 1) std::erase(edits, effect.edit);
    });
    std::erase_if(effects, [](const Effect& effect) { return effect.broken > 1; });
  }
  for (auto hurdle = failing_.begin() + 1; hurdle != failing_.end(); ++hurdle) {
    each_on(*hurdle, [&](Effect& effect, bool clears) {
      ++(clears ? effect.repaired : effect.missed);
      if (!clears && effect.first_missed == nullptr) effect.first_missed = &*hurdle;
    });
  }
  return effects;
}

Edits Screen::clearing_all(SwitchedProgram& program, Edits edits) const {
  for (std::size_t i = 0; i < std::max(failing_.size(), passing_.size()); ++i) {
    if (i + 1 < failing_.size()) edits = program.clearing(failing_[i + 1], edits);
    if (i < passing_.size()) edits = program.clearing(passing_[i], edits);
  }
  return edits;
}

const Hurdle* Screen::learn(const grade::Finding& failure) {
  if (failure.test.input.size() > diagnose::small_input_bytes ||
      failure.trial.verdict == judge::Verdict::time_limit)
    return nullptr;
  failing_.push_back(generous_hurdle(failure.test));
  return &failing_.back();
}

}  // namespace banrye::locate
