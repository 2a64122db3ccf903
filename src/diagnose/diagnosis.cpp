#include "diagnose/diagnosis.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/strings.hpp"
#include "diagnose/case_sequence.hpp"
#include "diagnose/messages.hpp"
#include "diagnose/models.hpp"
#include "diagnose/simplest_failure.hpp"
#include "grade/sanitize.hpp"
#include "run/cancellation.hpp"

namespace banrye::diagnose {
namespace {

using judge::Verdict;

bool is_about_resources(Verdict verdict) {
  return verdict == Verdict::time_limit || verdict == Verdict::memory_limit;
}

bool same_result(const grade::Trial& one, const grade::Trial& other) {
  return one.verdict == other.verdict && (one.run.failure || one.answer == other.answer);
}

bool never_prints(const Samples& observed) {
  constexpr std::size_t enough_runs = 10;
  return observed.size() >= enough_runs && std::ranges::all_of(observed, [](const Sample* sample) {
           return !sample->trial()->run.failure && trimmed(sample->trial()->run.output).empty();
         });
}

// The stages in their order. Each leaves what it finds in the diagnosis.
class Diagnoser {
 public:
  Diagnoser(grade::Judgement& judgement, const DiagnoseOptions& options, Diagnosis& diagnosis)
      : judgement_(judgement),
        options_(options),
        diagnosis_(diagnosis),
        problem_task_(judgement.task->built_in()),
        budget_(options.budget_seconds, options.report),
        program_{*judgement.tester, diagnosis.counterexample, budget_} {}

  void run() {
    try {
      if (options_.budget_seconds == 0 || is_stable()) explain();
    } catch (const Failure& failure) {
      // The verdict stands, and so does the counterexample that it came from.
      diagnosis_.notes.push_back(messages::cut_short(failure.text()));
    }
    if (options_.budget_seconds > 0) look_for_undefined_behaviour();
    list_what_was_cut_short();
  }

 private:
  bool is_stable() {
    const grade::Finding& failure = program_.failure;
    if (is_about_resources(failure.trial.verdict)) return true;
    std::vector<grade::Trial> again(failure.trial.run.cpu_seconds < 0.03 ? 6 : 2);
    grade::in_parallel(again.size(), [&](std::size_t index) {
      again[index] = program_.tester.judge(failure.test);
      return true;
    });
    const auto odd =
        std::ranges::find_if(again, [&](const auto& trial) { return !same_result(trial, failure.trial); });
    if (odd != again.end()) diagnosis_.unstable = {failure.trial, *odd};
    return odd == again.end();
  }

  // Cutting a large input down to where it only just runs out of time or memory would teach nothing.
  bool is_worth_shrinking() const {
    const grade::Finding& failure = program_.failure;
    return !is_about_resources(failure.trial.verdict) || failure.test.input.size() <= small_input_bytes;
  }

  // Takes it as the counterexample if the program fails on it once more, now in a fresh process and under the
  // full limits.
  bool confirm(const grade::Test& test) {
    if (test.input == diagnosis_.counterexample.test.input) return true;
    grade::Tester& tester = program_.tester;
    const auto earlier = tester.remembered(test);
    grade::Trial trial = tester.judge(test);
    if (earlier && !same_result(*earlier, trial)) {
      // Only two fresh runs can show that it is the program that varies.
      const grade::Trial again = earlier->run.warm ? tester.judge(test) : *earlier;
      if (same_result(again, trial)) return false;
      diagnosis_.unstable = {again, trial};
      if (again.failed() || trial.failed())
        diagnosis_.counterexample = {test, again.failed() ? again : trial};
      return false;
    }
    if (!program_.fails_alike(trial)) return false;
    diagnosis_.counterexample = {test, std::move(trial)};
    return true;
  }

  void explain() {
    if (problem_task_ != nullptr) return explain_with(*problem_task_);
    const grade::Task& task = *judgement_.task;
    if (!task.validates() || !is_worth_shrinking()) return;
    if (const std::string input = shrink_as_text(program_); input != program_.failure.test.input) {
      if (const auto test = task.test_for(input)) confirm(*test);
    }
  }

  void explain_with(const grade::ProblemTask& task) {
    if (program_.failure.test.cases > 1) {
      auto alone = case_failing_alone(task, program_);
      if (!alone) return explain_sequence(task);
      program_.failure = *alone;
      diagnosis_.counterexample = *std::move(alone);
    }
    const auto failing = std::move(task.cases_of(program_.failure.test.input).front());
    // A loop that is known to be endless has no rate of growth.
    if (program_.is_too_slow() && !program_.failure.trial.run.crash)
      diagnosis_.growth = measure_growth(task, *failing, program_);
    if (diagnosis_.growth || !is_worth_shrinking() || !has_time_to_start()) return;
    Evidence evidence(task, program_);
    evidence.observe(evidence.sample_of(failing->text()));
    explain_by(evidence);
  }

  bool has_time_to_start() {
    never_started_ = !budget_.allows(stages::shrinking);
    return !never_started_;
  }

  void explain_sequence(const grade::ProblemTask& task) {
    if (!is_worth_shrinking() || !has_time_to_start()) return;
    const CaseSequence sequence = shrink_sequence(task, program_);
    if (!confirm(sequence.test) || !sequence.shows_leftover_state) return;
    diagnosis_.mistakes = {&messages::leftover_state};
    diagnosis_.agreed_on = sequence.runs;
  }

  void explain_by(Evidence& evidence) {
    evidence.survey();
    if (simplest_failure(evidence) == nullptr) return;
    const bool small_inputs_fail = std::ranges::any_of(evidence.observed(), [&](const Sample* sample) {
      return sample->recipe && program_.fails_alike(*sample->trial());
    });
    if (!small_inputs_fail) {
      if (!program_.is_too_slow()) evidence.survey_large_inputs();
      shrink_on_program(evidence);
    }
    Models models;
    if (!judgement_.source.poisons_locals) models = fitting_models(evidence, *simplest_failure(evidence));
    if (!models.empty()) shrink_on_model(evidence, models.front());
    drop_refuted(evidence, models);
    if (models.empty() && small_inputs_fail) shrink_on_program(evidence);
    const auto leading = [&] { return models.empty() ? std::nullopt : std::optional(models.front()); };
    // Garbage in an unset variable fails on whichever inputs it happens to.
    auto separation = judgement_.source.poisons_locals ? std::nullopt : find_conditions(evidence, leading());
    drop_refuted(evidence, models);
    if (!confirm(evidence.test_of(*simplest_failure(evidence, leading())))) return;
    diagnosis_.separation = std::move(separation);
    Naming naming = never_prints(evidence.observed())
                        ? Naming{{&messages::no_output}, {}, static_cast<int>(evidence.observed().size())}
                        : name_of(evidence, models);
    diagnosis_.mistakes = std::move(naming.mistakes);
    diagnosis_.alternatives = std::move(naming.alternatives);
    diagnosis_.agreed_on = naming.agreed_on;
  }

  void look_for_undefined_behaviour() {
    options_.report(messages::sanitizing, 1);
    const grade::Finding& shown = diagnosis_.counterexample;
    const bool crashed = shown.trial.verdict == Verdict::runtime_error;
    const bool unexplained = shown.trial.verdict == Verdict::wrong_answer && diagnosis_.mistakes.empty();
    auto sanitized = run::in_background([&] {
      if (!crashed && !unexplained) return std::optional<grade::UndefinedBehaviour>();
      return grade::find_undefined_behaviour(judgement_.source, *judgement_.task, {shown.test}, crashed);
    });
    const bool is_in_doubt = unexplained || diagnosis_.separation;
    if (is_in_doubt && !judgement_.source.poisons_locals &&
        grade::depends_on_unset_locals(judgement_, shown)) {
      diagnosis_.separation.reset();
      diagnosis_.notes.emplace_back(messages::unset_locals);
    }
    if (const auto found = sanitized.get()) diagnosis_.undefined_behaviour = found->crash;
  }

  void list_what_was_cut_short() {
    const auto list = [&](std::string_view code, bool is_missing) {
      if (is_missing) diagnosis_.incomplete.push_back(code);
    };
    list("shrinking", budget_.has_cut_short(stages::shrinking));
    if (problem_task_ == nullptr) return;
    const Rules& rules = problem_task_->problem().rules();
    const auto lacked_time = [&](const BudgetStage& stage) {
      return never_started_ || budget_.has_cut_short(stage) || budget_.has_cut_short(stages::surveying);
    };
    const bool is_named = !diagnosis_.mistakes.empty() || !diagnosis_.alternatives.empty();
    list("naming", lacked_time(stages::naming) && !rules.mistakes.empty() && !is_named);
    list("conditions",
         lacked_time(stages::separating) && !rules.conditions.empty() && !diagnosis_.separation);
    list("growth", budget_.has_cut_short(stages::timing));
  }

  grade::Judgement& judgement_;
  const DiagnoseOptions& options_;
  Diagnosis& diagnosis_;
  const grade::ProblemTask* problem_task_;
  Budget budget_;
  FailingProgram program_;
  bool never_started_ = false;
};

}  // namespace

Diagnosis diagnose(grade::Judgement& judgement, const DiagnoseOptions& options) {
  const grade::SuiteResult& suite = judgement.suite;
  const grade::Finding& first = suite.failure ? *suite.failure : suite.buried.value();
  Diagnosis diagnosis{.counterexample = first,
                      .first_shape = first.test.shape,
                      .first_command = first.test.command,
                      .first_bytes = first.test.input.size()};
  if (suite.failure) {
    Diagnoser(judgement, options, diagnosis).run();
    if (diagnosis.counterexample.trial.noisy || suite.buried)
      diagnosis.notes.emplace_back(messages::also_debug_output);
  } else {
    diagnosis.mistakes = {&messages::debug_output};
    diagnosis.agreed_on = suite.tests_run;
  }
  if (const auto& crash = diagnosis.counterexample.trial.run.crash; crash && crash->kind == "RecursionError")
    diagnosis.notes.emplace_back(messages::recursion_limit);
  return diagnosis;
}

}  // namespace banrye::diagnose
