#include "examine/try_out.hpp"

#include <algorithm>

#include "core/encoding.hpp"
#include "core/error.hpp"
#include "core/input.hpp"
#include "examine/messages.hpp"
#include "grade/other_form.hpp"
#include "run/cancellation.hpp"

namespace banrye::examine {
namespace {

using grade::Test;

std::vector<Test> examples_of(const grade::Task& task, std::vector<std::string> inputs = {}) {
  if (const auto* built_in = task.built_in()) {
    for (const std::string_view example : built_in->problem().examples()) inputs.emplace_back(example);
    if (built_in->has_cases()) inputs = {as_cases(inputs)};
  }
  std::vector<Test> tests;
  for (const std::string& input : inputs) {
    if (auto test = task.test_for(input)) tests.push_back(*std::move(test));
  }
  if (!tests.empty()) return tests;
  for (const grade::Batch& batch : task.batches()) {
    if (auto test = batch.tests.empty() ? std::nullopt : batch.tests.front()()) return {*std::move(test)};
  }
  throw UsageError("no-example", messages::no_examples);
}

// The program gets the input as a judge would give it, however it was typed or saved.
Test test_with(const std::string& typed, const grade::Task& task, TryOut& tried) {
  // A built-in problem says where an input goes wrong.
  if (const auto* built_in = task.built_in()) return built_in->read_test(typed);
  std::string input = decode(typed).text;
  if (!input.empty() && !input.ends_with('\n')) input += '\n';
  if (auto test = task.test_for(input)) return *std::move(test);
  tried.knows_answer = false;
  tried.notes.emplace_back(messages::answer_unknown);
  return {.input = std::move(input)};
}

std::vector<grade::Finding> run_until_one_fails(const judge::Program& program, const grade::Task& task,
                                                const std::vector<Test>& tests) {
  grade::Tester tester(task, program);
  std::vector<grade::Finding> runs;
  for (const Test& test : tests) {
    runs.push_back({test, tester.judge_alone(test)});
    if (runs.back().trial.verdict != judge::Verdict::accepted) break;
  }
  return runs;
}

grade::Finding run_unchecked(const judge::Program& program, const grade::Task& task, const Test& test) {
  grade::Trial trial{.run = program.run(test.input, task.limits())};
  trial.verdict = trial.run.failure.value_or(judge::Verdict::accepted);
  return {test, std::move(trial)};
}

// As `judge` does, for a program that prints `#1` before its answer.
void try_samsung_form(const judge::Program& program, const Request& request, bool has_own_input,
                      TryOut& tried) {
  const auto* plain = request.task->built_in();
  const auto& [test, trial] = tried.runs.front();
  if (plain == nullptr || plain->has_cases() || !trial.failed() ||
      !grade::is_written_for_other_form(program, *plain, tried.runs.front()))
    return;
  const grade::ProblemTask samsung = plain->in_other_form();
  tried.runs = run_until_one_fails(
      program, samsung,
      has_own_input ? std::vector{test_with(as_cases({test.input}), samsung, tried)} : examples_of(samsung));
  tried.notes.emplace_back(messages::ran_as_cases);
}

void withhold_answers(TryOut& tried) {
  tried.knows_answer = false;
  tried.has_one_answer = false;
  for (grade::Finding& finding : tried.runs)
    finding.trial.verdict = finding.trial.run.failure.value_or(judge::Verdict::accepted);
  if (!tried.runs.empty()) tried.verdict = tried.runs.back().trial.run.failure;
}

}  // namespace

TryOut try_out(const Request& request, const std::optional<std::string>& input, const std::stop_token& stop) {
  const run::StopScope scope(stop);
  const grade::Task& task = *request.task;
  TryOut tried{.problem_id = task.id(),
               .title = task.title(),
               .source = request.source,
               .has_one_answer = task.has_one_answer(),
               .notes = request.notes};
  const std::vector<Test> tests =
      input ? std::vector{test_with(*input, task, tried)} : examples_of(task, request.samples);
  if (!tests.front().doubt.empty()) tried.notes.push_back(tests.front().doubt);

  judge::Build build = judge::build(request.source);
  tried.notes.insert(tried.notes.end(), build.notes.begin(), build.notes.end());
  if (!build.program) {
    tried.verdict = judge::Verdict::compile_error;
    tried.compiler_messages = std::move(build.messages);
    return tried;
  }
  tried.runs = tried.knows_answer ? run_until_one_fails(*build.program, task, tests)
                                  : std::vector{run_unchecked(*build.program, task, tests.front())};
  try_samsung_form(*build.program, request, input.has_value(), tried);
  const judge::Verdict last = tried.runs.back().trial.verdict;
  if (tried.knows_answer || last != judge::Verdict::accepted) tried.verdict = last;
  if (last == judge::Verdict::time_limit && !tried.runs.back().trial.run.crash &&
      judge::under_pypy(request.source))
    tried.notes.emplace_back(messages::judged_under_pypy_too);
  if (request.withholds_answers) withhold_answers(tried);
  return tried;
}

bool fails_every_example(const Request& request) {
  return std::ranges::all_of(examples_of(*request.task, request.samples), [&](const Test& example) {
    const TryOut tried = try_out(request, example.input);
    return !tried.runs.empty() && tried.runs.front().trial.failed() &&
           tried.verdict != judge::Verdict::presentation_error;
  });
}

}  // namespace banrye::examine
