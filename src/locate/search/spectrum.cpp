#include "locate/search/spectrum.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>

#include "grade/parallel.hpp"
#include "locate/probes/copy.hpp"

namespace banrye::locate {
namespace {

constexpr double seconds_of_a_run = 0.5;
constexpr int usual_runs = 60;

// Runs the copy that counts its statements.
class StatementCounter {
 public:
  StatementCounter(const Observing& observing, judge::Program program, const grade::Finding& to_repair)
      : observing_(observing), tester_(observing.task, std::move(program)), to_repair_(to_repair) {}

  struct Run {
    Observation observation;
    bool passed = false;
  };

  // Steps stop a program that hangs more cheaply than the clock does.
  std::optional<Run> run(const grade::Test& test, std::int64_t most_steps, double seconds) {
    const grade::Trial trial = tester_.probe(test, seconds, counting_options(most_steps));
    Run run{{test, read_counts(observing_.syntax, trial.run.errors), trial.run.cpu_seconds},
            passes(trial, to_repair_)};
    const bool was_stopped =
        trial.verdict == judge::Verdict::time_limit ||
        (trial.run.failure && (hangs() || 2 * run.observation.counts.steps >= most_steps));
    if (was_stopped && !hangs()) return std::nullopt;
    if (was_stopped) run.observation.length = Observation::Length::endless;
    return run;
  }

  void run_small_tests(std::int64_t most_steps, Spectrum& spectrum) {
    const grade::Stopwatch watch;
    std::vector<std::optional<Run>> runs(observing_.tests.size());
    std::atomic<int> passed = 0;
    std::atomic<int> failed = 0;
    grade::in_parallel(runs.size(), [&](std::size_t i) {
      const auto test = observing_.tests[i]();
      if (test && test->input != to_repair_.test.input) runs[i] = run(*test, most_steps, seconds_of_a_run);
      if (runs[i]) ++(runs[i]->passed ? passed : failed);
      return watch.seconds() < observing_.seconds && !is_enough(passed, failed);
    });
    for (auto& run : runs) {
      if (run) (run->passed ? spectrum.passing : spectrum.failing).push_back(std::move(run->observation));
    }
  }

  bool hangs() const {
    return to_repair_.trial.run.failure && to_repair_.trial.verdict != judge::Verdict::runtime_error;
  }

 private:
  bool is_enough(int passed, int failed) const {
    constexpr int fewest_failures = 8;
    if (passed == 0) return failed >= (hangs() ? fewest_failures : usual_runs / 2);
    return passed + failed >= usual_runs && (failed >= fewest_failures || !to_repair_.trial.failed());
  }

  const Observing& observing_;
  grade::Tester tester_;
  const grade::Finding& to_repair_;
};

// About 50 ms of a counting copy.
std::int64_t steps_of_a_short_run(const Syntax& syntax) { return syntax.is_python() ? 100'000 : 3'000'000; }

// The logarithm of how much better it explains the verdicts that a run fails at some rate once it reaches
// this statement, and seldom otherwise, than that any run may fail.
double fit_of(const Spectrum& spectrum, int statement) {
  constexpr double chance_of_another_fault = 0.02;
  // Tests of one family are much alike, so each counts for less than an independent trial.
  constexpr double worth_of_a_test = 0.4;
  const auto at_any_rate = [](double failures, double passes) {
    return std::log(std::beta(failures + 1, passes + 1));
  };
  const double failed = count_reaching(spectrum.failing, statement);
  const auto all_failed = static_cast<double>(spectrum.failing.size());
  const auto all_passed = static_cast<double>(spectrum.passing.size());
  const double fit = at_any_rate(failed, count_reaching(spectrum.passing, statement)) +
                     (all_failed - failed) * std::log(chance_of_another_fault) -
                     at_any_rate(all_failed, all_passed);
  return fit * worth_of_a_test * std::min(1.0, std::sqrt(usual_runs / (all_failed + all_passed)));
}

}  // namespace

bool passes(const grade::Trial& trial, const grade::Finding& to_repair) {
  return to_repair.trial.failed() ? !trial.failed() : trial.verdict == judge::Verdict::accepted;
}

Spectrum observe(const Observing& observing, const grade::Finding& counterexample) {
  const judge::Build build = build_copy(observing.source, counting_copy(observing.syntax));
  if (!build.program) return {};
  StatementCounter counter(observing, *build.program, counterexample);
  const std::int64_t short_run = steps_of_a_short_run(observing.syntax);
  auto first =
      counter.run(counterexample.test, counter.hangs() ? short_run : endless_steps, 3 * seconds_of_a_run);
  // A copy that passes there does not do what the program did, as with undefined behaviour.
  if (!first || first->passed) return {};
  const std::int64_t most_steps = short_run + (counter.hangs() ? 0 : 8 * first->observation.counts.steps);
  Spectrum spectrum{{std::move(first->observation)}};
  counter.run_small_tests(most_steps, spectrum);
  return spectrum;
}

Spectrum observe_work(const Observing& observing) {
  constexpr std::int64_t fewest_steps = 4000;
  const judge::Build build = build_copy(observing.source, counting_copy(observing.syntax));
  if (!build.program) return {};
  Spectrum spectrum;
  const grade::Finding nothing;
  StatementCounter(observing, *build.program, nothing)
      .run_small_tests(steps_of_a_short_run(observing.syntax) / 4, spectrum);
  const auto longest =
      std::ranges::max_element(spectrum.passing, {}, [](const Observation& run) { return run.counts.steps; });
  if (!spectrum.failing.empty() || spectrum.passing.empty() || longest->counts.steps < fewest_steps)
    return {};
  spectrum.failing.push_back(*longest);
  spectrum.failing.front().length = Observation::Length::excessive;
  spectrum.passing.erase(longest);
  return spectrum;
}

int count_reaching(const std::vector<Observation>& runs, int statement) {
  return static_cast<int>(std::ranges::count_if(
      runs, [&](const Observation& run) { return run.counts.reached[statement].count > 0; }));
}

std::vector<double> suspicion_of(const Syntax& syntax, const Spectrum& spectrum) {
  std::vector<double> suspicion(syntax.statements().size(), 1);
  for (int index = 0; index < std::ssize(suspicion) && !spectrum.failing.empty(); ++index) {
    if (!syntax.is_executable(index)) continue;
    double fit = fit_of(spectrum, index);
    // A branch may be taken wrongly.
    for (const int child : syntax.children_of(index)) {
      if (syntax.statement(index).kind == Statement::Kind::branch)
        fit = std::max(fit, fit_of(spectrum, child));
    }
    suspicion[index] = spectrum.failing.front().counts.reached[index].count == 0 ? 0 : std::exp(fit);
  }
  return suspicion;
}

}  // namespace banrye::locate
