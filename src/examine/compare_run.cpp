#include "examine/compare_run.hpp"

#include "core/input.hpp"
#include "core/strings.hpp"
#include "core/unicode.hpp"
#include "examine/messages.hpp"
#include "grade/other_form.hpp"
#include "locate/state/rehearsals.hpp"

namespace banrye::examine {
namespace {

using Cases = std::span<const std::unique_ptr<Instance>>;

constexpr judge::ProblemLimits room_for_prints{.seconds = 20, .megabytes = 1024, .no_extra_time = true};

// On standard error, where they do not spoil the answer.
std::string_view lines_to_paste(judge::LanguageFamily family) {
  switch (family) {
    case judge::LanguageFamily::c:
    case judge::LanguageFamily::cpp:
      return R"(for (int r = 0; r < rows; r++) {
  for (int c = 0; c < columns; c++) fprintf(stderr, "%d ", board[r][c]);
  fprintf(stderr, "\n");
}
fprintf(stderr, "\n");)";
    case judge::LanguageFamily::java:
      return R"(for (int[] row : board) System.err.println(java.util.Arrays.toString(row));
System.err.println();)";
    case judge::LanguageFamily::kotlin:
      return R"(for (row in board) System.err.println(row.joinToString(" "))
System.err.println())";
    case judge::LanguageFamily::python:
      return R"(import sys
print(*board, "", sep="\n", file=sys.stderr))";
    case judge::LanguageFamily::javascript:
      return R"(console.error(board.map((row) => row.join(" ")).join("\n") + "\n");)";
    case judge::LanguageFamily::rust:
      return R"(for row in board.iter() { eprintln!("{:?}", row); }
eprintln!();)";
    case judge::LanguageFamily::go:
      return R"(for _, row := range board { println(fmt.Sprint(row)) }
println())";
  }
  return {};
}

// The next case's prints follow it. One of several lines may start beside its label or below it.
std::string answer_after_label(std::string_view output, std::string_view expected) {
  const std::size_t lines = std::max<std::size_t>(1, lines_of(expected).size());
  if (lines > 1 && trimmed(before(output, "\n")).empty()) take_line(output);
  std::string answer;
  for (std::size_t line = 0; line < lines; ++line) answer.append(take_line(output)).push_back('\n');
  return answer;
}

// Takes the whole of one case's output for its answer, or else what is left without debug prints.
void check_case(const grade::ProblemTask& plain, const grade::Test& test, std::string_view output,
                bool is_labelled, ComparedRun& result) {
  const auto take = [&](std::string_view answer) {
    result.actual = judge::bare_answer(answer);
    result.is_right = plain.check(test, *result.actual) == judge::Verdict::accepted;
  };
  take(output);
  if (result.is_right) return;
  result.actual.reset();
  const auto answer =
      is_labelled ? answer_after_label(output, test.expected) : judge::final_answer(output, test.expected);
  if (answer) take(*answer);
}

void check_answers(const grade::ProblemTask& task, Cases cases, ComparedRun& result) {
  const grade::ProblemTask plain(task.problem(), false);
  const auto outputs = task.has_cases()
                           ? judge::first_numbered_answers(result.run.output, static_cast<int>(cases.size()))
                           : std::vector<std::string_view>{result.run.output};
  for (std::size_t index = 0; index < cases.size(); ++index) {
    const grade::Test test = plain.test_of(*cases[index]);
    result.case_index = index;
    result.expected = judge::bare_answer(test.expected);
    result.actual.reset();
    result.is_right = false;
    if (index < outputs.size()) check_case(plain, test, outputs[index], task.has_cases(), result);
    if (!result.is_right) break;
  }
  if (!result.run.failure) return;
  result.actual.reset();
  result.is_right = false;
}

Text outcome_of(const ComparedRun& result, bool has_one_answer) {
  constexpr std::size_t longest_answer = 60;
  if (result.run.crash && !result.is_right) return messages::crashed(judge::describe(*result.run.crash));
  if (result.run.failure) return messages::stopped(judge::name_of(*result.run.failure));
  const std::string expected = clipped(result.expected, longest_answer);
  if (!result.actual) return messages::no_answer(expected);
  const std::string actual = clipped(*result.actual, longest_answer);
  if (result.is_right) return messages::right_answer(actual);
  return (has_one_answer ? messages::wrong_answer : messages::not_among_answers)(actual, expected);
}

void run_and_check(const judge::Program& program, const grade::ProblemTask& task, Cases cases,
                   ComparedRun& result) {
  std::vector<std::string> inputs;
  for (const auto& instance : cases) inputs.push_back(instance->text());
  result.run = program.run(task.has_cases() ? as_cases(inputs) : inputs.front(), room_for_prints);
  check_answers(task, cases, result);
  result.outcome = outcome_of(result, task.has_one_answer());
}

}  // namespace

ComparedRun compare_run(const judge::SourceFile& source, const grade::ProblemTask& task, Cases cases) {
  using locate::state::Comparison;
  ComparedRun result{judge::build(source)};
  if (!result.build.program) return result;
  const judge::Program& program = *result.build.program;
  run_and_check(program, task, cases, result);
  bool numbered = task.has_cases();
  if (!numbered && !result.is_right &&
      grade::is_written_for_other_form(
          program, task, {task.test_of(*cases.front()), {judge::Verdict::wrong_answer, result.run}})) {
    numbered = true;
    run_and_check(program, task.in_other_form(), cases, result);
    result.notes.emplace_back(messages::ran_as_cases);
  }

  const Instance& shown = *cases[result.case_index];
  result.comparison = locate::state::follow(source, task.problem(), shown, {.numbered = numbered});
  if (!task.problem().is_simulation()) result.comparison.trace = locate::state::full_trace(shown);
  if (result.comparison.basis == Comparison::Basis::prints && result.comparison.matches.empty())
    result.lines_to_paste = lines_to_paste(source.language->family);
  return result;
}

}  // namespace banrye::examine
