#include "grade/as_given.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/strings.hpp"
#include "grade/file_guards.hpp"
#include "grade/messages.hpp"
#include "grade/saved_tests.hpp"
#include "judge/slips.hpp"
#include "run/cancellation.hpp"

namespace banrye::grade {
namespace {

using judge::Verdict;

Batch batch_of(std::vector<Test> tests, bool alone) {
  Batch batch{.alone = alone};
  for (auto& test : tests) batch.tests.emplace_back([test = std::move(test)] { return test; });
  return batch;
}

struct Schedule {
  std::vector<Batch> batches;
  std::vector<Text> notes;
};

// The large saved inputs wait for the small tests, whose failures are easier to read.
Schedule schedule_of(const Task& task) {
  SavedTests saved = load_saved_tests(task);
  Schedule schedule{task.batches()};
  auto& batches = schedule.batches;
  batches.insert(batches.begin() + (batches.empty() ? 0 : 1), batch_of(std::move(saved.large), true));
  batches.insert(batches.begin(), batch_of(std::move(saved.small), false));
  std::erase_if(batches, [](const Batch& batch) { return batch.tests.empty(); });
  if (!saved.not_valid.empty())
    schedule.notes.push_back(messages::saved_not_valid(saved.not_valid.front().string()));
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
    schedule.batches.insert(schedule.batches.begin(), batch_of({*std::move(likely_to_fail)}, true));
  }
  judgement.notes = std::move(build.notes);
  if (!build.program) {
    judgement.verdict = Verdict::compile_error;
    judgement.compiler_messages = std::move(build.messages);
    return judgement;
  }
  judgement.notes.insert(judgement.notes.end(), schedule.notes.begin(), schedule.notes.end());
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
