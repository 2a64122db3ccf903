#include "grade/as_given.hpp"

#include "core/error.hpp"
#include "core/strings.hpp"
#include "grade/file_guards.hpp"
#include "grade/messages.hpp"
#include "judge/slips.hpp"
#include "run/cancellation.hpp"
#include "run/files.hpp"
#include "store/counterexamples.hpp"

namespace banrye::grade {
namespace {

using judge::Verdict;

struct Schedule {
  std::vector<Batch> batches;
  std::optional<std::filesystem::path> saved_but_not_valid;
};

// The newest saved inputs come first, but large ones wait for the small tests, whose failures are easier to
// read.
Schedule schedule_of(const Task& task) {
  constexpr std::size_t most_small = 100;
  constexpr std::size_t most_large = 3;
  constexpr std::uintmax_t small_bytes = 20'000;
  Schedule schedule{task.batches()};
  Batch small;
  Batch large{.alone = true};
  for (const auto& file : store::saved_counterexamples(task.store_name())) {
    std::error_code gone;
    Batch& batch = std::filesystem::file_size(file, gone) <= small_bytes ? small : large;
    if (batch.tests.size() == (batch.alone ? most_large : most_small)) continue;
    const auto input = run::try_read_file(file, store::largest_counterexample);
    if (auto test = input ? task.test_for(*input) : std::nullopt) {
      test->saved = file;
      if (test->shape.empty()) test->shape = messages::a_saved_counterexample;
      batch.tests.emplace_back([test] { return test; });
    } else if (!schedule.saved_but_not_valid) {
      schedule.saved_but_not_valid = file;
    }
  }
  auto& batches = schedule.batches;
  batches.insert(batches.begin() + (batches.empty() ? 0 : 1), std::move(large));
  batches.insert(batches.begin(), std::move(small));
  std::erase_if(batches, [](const Batch& batch) { return batch.tests.empty(); });
  return schedule;
}

void add_suite_notes(Judgement& judgement) {
  const SuiteResult& suite = judgement.suite;
  auto& notes = judgement.notes;
  if (suite.borderline) notes.emplace_back(messages::borderline);
  if (suite.disputed && !suite.failure) {
    const Finding& found = *suite.disputed;
    notes.push_back(
        messages::disputed(judge::code_of(found.trial.verdict), mention_of(found.test), found.test.doubt));
  }
  for (auto& note : judgement.task->notes()) notes.push_back(std::move(note));
}

void add_notes_on_output(Judgement& judgement, const Finding& failure) {
  if (failure.trial.run.failure) return;
  const std::string& output = failure.trial.run.output;
  if (const auto prompt = judge::prompt_in(judgement.source, output, failure.test.expected))
    judgement.notes.push_back(judge::describe(*prompt));
  if (auto note = judge::invisible_in_output(judgement.source, output))
    judgement.notes.push_back(*std::move(note));
}

}  // namespace

Text mention_of(const Test& test) {
  const auto lines = lines_of(test.input);
  if (test.input.size() <= 60) return messages::the_input(joined({lines.begin(), lines.end()}, " / "));
  if (!test.command.empty()) return messages::the_input_from(test.command);
  return test.saved.empty() ? test.shape : Text(test.saved.string());
}

Judgement judge_as_given(const judge::SourceFile& source, std::shared_ptr<const Task> task,
                         const JudgeOptions& options, std::optional<Test> likely_to_fail) {
  Judgement judgement{.task = std::move(task), .source = source};
  judgement.source.in_samsung_form = judgement.task->limits().small_stack;
  auto pending = run::in_background([&] { return schedule_of(*judgement.task); });
  options.report(messages::compiling, 0);
  judge::Build build = judge::build(judgement.source);
  Schedule schedule = pending.get();
  if (likely_to_fail) {
    // A saved test still comes in its own turn, and must be counted once.
    likely_to_fail->saved.clear();
    schedule.batches.insert(schedule.batches.begin(),
                            {.tests = {[=] { return likely_to_fail; }}, .alone = true});
  }
  judgement.notes = std::move(build.notes);
  if (!build.program) {
    judgement.verdict = Verdict::compile_error;
    judgement.compiler_messages = std::move(build.messages);
    return judgement;
  }
  if (const auto& file = schedule.saved_but_not_valid)
    judgement.notes.push_back(messages::saved_not_valid(file->string()));
  judgement.source.standard = build.standard;
  judgement.tester =
      std::make_unique<Tester>(*judgement.task, *std::move(build.program),
                               options.try_pypy ? std::optional(judgement.source) : std::nullopt);
  judgement.caveats = std::move(build.caveats);
  judgement.unset_variables = judge::read_unset_variables(build.messages, source.path.string());
  check_local_files(judgement, schedule.batches);
  judgement.suite = run_suite(*judgement.tester, schedule.batches, options.report);
  const SuiteResult& suite = judgement.suite;
  if (suite.tests_run == 0)
    throw Failure("no-tests", joined({messages::no_tests, joined(judgement.task->notes(), " ")}, " "));
  if (const auto& found = suite.failure ? suite.failure : suite.buried) {
    judgement.verdict = suite.failure ? found->trial.verdict : Verdict::wrong_answer;
    add_notes_on_output(judgement, *found);
  }
  add_suite_notes(judgement);
  return judgement;
}

}  // namespace banrye::grade
