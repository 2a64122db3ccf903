#include "diagnose/simplest_failure.hpp"

#include <algorithm>
#include <atomic>

#include "diagnose/shrink.hpp"

namespace banrye::diagnose {
namespace {

bool fits_on_a_screen(const std::string& input) {
  constexpr std::size_t bytes_on_a_screen = 300;
  return input.size() <= bytes_on_a_screen && std::ranges::count(input, '\n') <= lines_on_a_screen;
}

// Polishing an input is worth only so much of the user's wait: this many tries, and more while they are
// quick.
class ShrinkEffort {
 public:
  ShrinkEffort(Budget& budget, int tries, double seconds)
      : budget_(budget), tries_(tries), seconds_(seconds) {}

  std::string shrink(const std::string& start, ShrinkRules rules) {
    fits_ = fits_on_a_screen(start);
    rules.fails = [this, fails = std::move(rules.fails)](const std::string& input) {
      --tries_;
      if (!fails(input)) return false;
      fits_ = fits_on_a_screen(input);
      return true;
    };
    rules.out_of_budget = [this] { return is_spent() || !budget_.allows(stages::shrinking); };
    return diagnose::shrink(start, rules);
  }

 private:
  bool is_spent() const {
    constexpr int extra_tries_until_it_fits = 200;
    return tries_ <= (fits_ ? 0 : -extra_tries_until_it_fits) &&
           watch_.seconds() > seconds_ * (fits_ ? 1 : 5);
  }

  Budget& budget_;
  std::atomic<int> tries_;
  double seconds_;
  std::atomic<bool> fits_ = false;
  grade::Stopwatch watch_;
};

ShrinkRules rules_for(const Problem& problem, Fails fails, int workers) {
  return {.steps = steps_of(problem),
          .cost = [&problem](const std::string& text) { return cost_of(problem, text); },
          .fails = std::move(fails),
          .workers = workers};
}

}  // namespace

std::string shrink_as_text(const FailingProgram& program) {
  // Validating costs a run too, so it is left until a candidate is known to be simpler.
  const auto fails = [&](const std::string& text) {
    const auto test = program.tester.task().test_for(text);
    return test && test->doubt.empty() && program.fails_alike(program.probe(*test));
  };
  return ShrinkEffort(program.budget, 1000, 3)
      .shrink(program.failure.test.input, {.steps = text_steps(),
                                           .cost = [](const std::string& text) { return cost_of(text); },
                                           .fails = fails,
                                           .workers = grade::worker_count()});
}

std::string shrink_case(const Problem& problem, const std::string& text, Budget& budget, int tries,
                        Fails fails) {
  constexpr double seconds_of_quick_tries = 0.15;
  return ShrinkEffort(budget, tries, seconds_of_quick_tries)
      .shrink(text, rules_for(problem, std::move(fails), grade::worker_count()));
}

Sample* simplest_failure(Evidence& evidence, std::optional<Quirks> model) {
  Samples failures = evidence.observed();
  std::erase_if(failures, [&](Sample* sample) {
    return !evidence.program().fails_alike(*sample->trial()) || (model && !sample->confirms(*model));
  });
  // The cost of a large input takes a slow run of the oracle, and its length says as much.
  const auto shortest = std::ranges::min_element(failures, {}, [](const Sample* sample) {
    return std::pair(sample->text().size(), std::string_view(sample->text()));
  });
  if (shortest == failures.end()) return nullptr;
  if ((*shortest)->text().size() > small_input_bytes) return *shortest;
  std::erase_if(failures, [](const Sample* sample) { return sample->text().size() > small_input_bytes; });
  return std::ranges::min(failures, std::less(), &Sample::cost);
}

void shrink_on_program(Evidence& evidence) {
  const FailingProgram& program = evidence.program();
  const auto fails = [&](const std::string& text) {
    // Large candidates are not kept as evidence: a hundred of them would fill the memory.
    if (text.size() > small_input_bytes)
      return program.fails_alike(program.probe(evidence.test_of(Sample(evidence.problem(), text))));
    Sample& sample = evidence.sample_of(text);
    evidence.observe(sample);
    return program.fails_alike(*sample.trial());
  };
  const std::string& start = simplest_failure(evidence)->text();
  evidence.observe(evidence.sample_of(shrink_case(evidence.problem(), start, evidence.budget(), 120, fails)));
}

void shrink_on_model(Evidence& evidence, Quirks model) {
  constexpr std::size_t most_starts = 6;
  Sample* simplest = simplest_failure(evidence, model);
  const auto fails_alike = [&](Sample& sample) {
    return sample.exposes(model) && sample.predicted(model).kind == simplest->seen().kind;
  };
  Samples starts = evidence.pool();
  std::erase_if(starts, [&](Sample* sample) {
    return sample->text().size() > small_input_bytes || !fails_alike(*sample);
  });
  std::ranges::stable_sort(starts, std::less(), &Sample::cost);
  starts.resize(std::min(starts.size(), most_starts));
  if (starts.empty()) starts.push_back(simplest);
  const auto fails = [&](const std::string& text) {
    Sample candidate(evidence.problem(), text);
    return fails_alike(candidate);
  };
  ShrinkEffort effort(evidence.budget(), 1500, 0);
  for (Sample*& start : starts)
    start = &evidence.sample_of(effort.shrink(start->text(), rules_for(evidence.problem(), fails, 1)));
  evidence.observe(starts, stages::shrinking);
}

}  // namespace banrye::diagnose
