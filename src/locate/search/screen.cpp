#include "locate/search/screen.hpp"

#include <algorithm>

#include "diagnose/cost.hpp"
#include "grade/parallel.hpp"
#include "locate/edits/switchboard.hpp"
#include "locate/probes/copy.hpp"

namespace banrye::locate {

std::vector<std::vector<const Edit*>> batches_of(const Syntax& syntax, const std::vector<Site>& sites,
                                                 const std::vector<Edit>& edits, std::size_t most) {
  // A Java method may have 64 KB of code.
  constexpr std::size_t most_tokens = 18'000;
  constexpr double weight_worth_a_build = 0.12;
  std::vector<std::vector<const Edit*>> batches;
  std::size_t tokens = most_tokens;
  for (auto edit = edits.begin(); edit != edits.end() && most > 0; ++edit) {
    const auto cost = switching_cost(syntax, sites, *edit);
    if (!cost || edit->is_indicated) continue;
    if (tokens + *cost > most_tokens) {
      if (!batches.empty() && edit->weight < weight_worth_a_build) break;
      batches.emplace_back();
      tokens = 0;
    }
    batches.back().push_back(&*edit);
    tokens += *cost;
    --most;
  }
  return batches;
}

Screen::Screen(const judge::SourceFile& source, const Syntax& syntax, const grade::Task& task,
               const grade::Finding& counterexample, const Spectrum& spectrum)
    : source_(source), syntax_(syntax), task_(task), counterexample_(counterexample), spectrum_(spectrum) {
  constexpr std::size_t most_failing = 14;
  constexpr std::size_t most_passing = 22;
  std::vector<std::int64_t> steps{0};
  for (const Observation& run : spectrum.passing) steps.push_back(run.counts.steps);
  std::sort(steps.begin(), steps.end());
  usual_steps_ = steps[steps.size() / 2];
  most_steps_ = steps.back();
  for (const Observation& run : spectrum.failing) failing_.push_back(hurdle_of(run));
  for (const Observation& run : spectrum.passing) passing_.push_back(hurdle_of(run));
  failing_.resize(std::min(failing_.size(), most_failing));
  passing_.resize(std::min(passing_.size(), most_passing));
}

// A right run may be much longer than a wrong one that ends early, but not without bound.
Screen::Hurdle Screen::hurdle_of(const Observation& run) const {
  const std::int64_t least = syntax_.is_python() ? 20'000 : 100'000;
  if (run.length == Observation::Length::endless) return {run.test, 5 * least + 4 * most_steps_, 0.5};
  if (run.length == Observation::Length::excessive) {
    std::int64_t rounds = 0;
    for (const Counts::Counter& body : run.counts.entered) rounds += body.count;
    return {run.test, rounds / 2, 0.5};
  }
  return {run.test, least + 4 * run.counts.steps + 2 * usual_steps_, 0.3 + 5 * run.seconds};
}

std::size_t Screen::affordable(std::size_t most) const {
  constexpr double usual_seconds = 0.008;
  // A short run's time is that of starting it, which says nothing of the next.
  const Observation& first = spectrum_.failing.front();
  if (first.length == Observation::Length::endless ||
      first.counts.steps < (syntax_.is_python() ? 20'000 : 200'000))
    return most;
  return static_cast<std::size_t>(static_cast<double>(most) * usual_seconds /
                                  std::max(usual_seconds, unedited_seconds_));
}

bool Screen::load(std::vector<const Edit*> batch, int stuck_loop) {
  // The edits of one place get neighbouring numbers, which the program tests as a range.
  std::stable_sort(batch.begin(), batch.end(), [](const Edit* a, const Edit* b) {
    return a->changes.front().span.first < b->changes.front().span.first;
  });
  const auto program = build_switchable(source_, syntax_, batch, stuck_loop);
  if (!program) return false;
  tester_ = std::make_unique<grade::Tester>(task_, *program);
  numbers_.clear();
  for (int i = 0; i < std::ssize(batch); ++i) numbers_[batch[i]] = i + 1;
  const grade::Trial unedited = run_on(failing_.front(), 0);
  unedited_seconds_ = unedited.run.cpu_seconds;
  return !passes(unedited, counterexample_);
}

grade::Trial Screen::run_on(const Hurdle& hurdle, int number) {
  return tester_->probe(hurdle.test, hurdle.seconds, copy_options(number, hurdle.most_steps));
}

std::optional<Effect> Screen::run_one(const Edit* edit) {
  const auto number = numbers_.find(edit);
  if (number == numbers_.end()) return std::nullopt;
  const auto clears = [&](const Hurdle& hurdle) {
    return passes(run_on(hurdle, number->second), counterexample_);
  };
  if (!clears(failing_.front())) return std::nullopt;
  Effect effect{.edit = edit, .repaired = 1};
  for (const Hurdle& hurdle : passing_) {
    if (!clears(hurdle) && ++effect.broken > 1) return std::nullopt;
  }
  for (auto hurdle = failing_.begin() + 1; hurdle != failing_.end(); ++hurdle) {
    grade::Trial trial = run_on(*hurdle, number->second);
    if (passes(trial, counterexample_)) {
      ++effect.repaired;
      continue;
    }
    ++effect.missed;
    // The lines of a crash are the copy's.
    if (trial.run.crash) trial.run.crash->line = 0;
    if (!effect.failure) effect.failure = {hurdle->test, std::move(trial)};
  }
  return effect;
}

std::vector<Effect> Screen::run(std::span<const Edit* const> edits,
                                const std::function<bool()>& is_out_of_time) {
  std::vector<std::optional<Effect>> results(edits.size());
  grade::in_parallel(edits.size(), [&](std::size_t i) {
    results[i] = run_one(edits[i]);
    return !is_out_of_time();
  });
  std::vector<Effect> effects;
  for (auto& result : results) {
    if (result) effects.push_back(*std::move(result));
  }
  return effects;
}

bool Screen::learn(const grade::Finding& failure) {
  constexpr std::int64_t ample_steps = 1'000'000'000;
  if (failure.test.input.size() > diagnose::small_input_bytes ||
      failure.trial.verdict == judge::Verdict::time_limit)
    return false;
  failing_.push_back({failure.test, ample_steps, 1});
  return true;
}

bool Screen::passes_last(const Edit& edit) {
  return passes(run_on(failing_.back(), numbers_.at(&edit)), counterexample_);
}

}  // namespace banrye::locate
