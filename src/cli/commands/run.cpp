// `run`: a program's output beside the right answer.
#include <nlohmann/json.hpp>

#include "cli/arguments.hpp"
#include "cli/examine.hpp"
#include "cli/messages.hpp"
#include "cli/problems.hpp"
#include "cli/report_view.hpp"
#include "cli/task_choice.hpp"
#include "core/strings.hpp"
#include "core/unicode.hpp"
#include "examine/messages.hpp"
#include "examine/try_out.hpp"
#include "grade/problem_task.hpp"
#include "run/files.hpp"
#include "run/process.hpp"
#include "run/system.hpp"

namespace banrye::cli {
namespace {

constexpr Option examples_option{
    "example", "", {"use the statement's examples as the input", "문제의 예제를 입력으로 사용"}};
constexpr Option run_options[] = {examples_option,   problem_option,     problem_dir_option,
                                  language_option,   cases_option,       time_scale_option,
                                  time_limit_option, memory_limit_option};

constexpr Message numbered_example{"Example {0}", "예제 {0}"};
constexpr Message error_stream{"standard error", "표준 오류"};
constexpr Message one_run_took{"{0} s, {1} MB", "{0}초, {1} MB"};
constexpr Message same_answer{"Right so far; `banrye judge` runs all the tests.",
                              "여기까지는 맞았습니다. 전체 채점은 `banrye judge`로 하세요."};

// Nothing where the examples are wanted.
std::optional<std::string> input_to_run(const grade::Task& task, const Arguments& arguments,
                                        Console& console) {
  const auto file = arguments.optional_operand(1);
  if (arguments.has(examples_option)) {
    if (file) refuse_usage(messages::not_together("--example", "FILE"));
    return std::nullopt;
  }
  const auto* built_in = task.built_in();
  if (built_in == nullptr) return open_input(file, task.id(), console).read_rest(64 * run::mebibyte);
  // Read by the problem's own reader, which refuses an endless input at once and names the file.
  std::vector<std::string> cases;
  read_problem_input(built_in->problem(), file, {.cases = built_in->has_cases()}, console,
                     [&](std::unique_ptr<Instance> instance) { cases.push_back(instance->text()); });
  return built_in->has_cases() ? as_cases(cases) : cases.front();
}

// Two columns, in which a line that differs is marked. False where they would not fit.
bool print_in_columns(const Text& heading, const grade::Finding& finding, Console& console) {
  constexpr std::size_t most_lines = 40;
  constexpr std::size_t most_bytes = 8192;
  if (std::max(finding.test.expected.size(), finding.trial.run.output.size()) > most_bytes) return false;
  auto left = lines_of(finding.test.expected);
  auto right = lines_of(finding.trial.run.output);
  const std::size_t rows = std::max(left.size(), right.size());
  left.resize(rows);
  right.resize(rows);
  int width = display_width(console.styled(heading));
  for (const auto line : left) width = std::max(width, display_width(printable(line)));
  if (rows > most_lines || 2 * width > console.screen().width) return false;
  console.say(
      joined({"  " + padded_right(heading.in(console.locale()), width + 3), examine::messages::actual}, ""),
      Style::bold);
  for (std::size_t row = 0; row < rows; ++row) {
    const bool differs = finding.trial.verdict != judge::Verdict::accepted &&
                         trimmed_right(left[row]) != trimmed_right(right[row]);
    const std::string line = "  " + padded_right(printable(left[row]), width) + (differs ? " | " : "   ") +
                             clipped(right[row], 200);
    console.say(trimmed_right(line), differs ? Style::bad : Style::plain);
  }
  return true;
}

void print_titled(const Text& title, std::string_view text, Console& console) {
  console.say(title, Style::bold);
  print_lines(text, console);
}

void print_run(const examine::TryOut& tried, const grade::Finding& finding, Console& console) {
  const grade::Trial& trial = finding.trial;
  const Text heading =
      tried.has_one_answer ? examine::messages::expected : examine::messages::one_right_answer;
  if (!tried.knows_answer || !print_in_columns(heading, finding, console)) {
    if (tried.knows_answer) print_titled(heading, finding.test.expected, console);
    print_titled(examine::messages::actual, trial.run.output, console);
    if (const auto difference = examine::difference_of(finding); difference && tried.has_one_answer)
      print_section(examine::difference_section(*difference), console);
  }
  if (trial.run.errors.empty()) return;
  console.say();
  print_titled(error_stream, trial.run.errors, console);
}

void print_tried(const examine::TryOut& tried, bool examples, Console& console) {
  console.say(examine::subject_of(tried.problem_id, tried.title, tried.source), Style::faint);
  Text detail;
  for (std::size_t i = 0; i < tried.runs.size(); ++i) {
    const auto& [test, trial] = tried.runs[i];
    console.say();
    if (examples) console.say(numbered_example(i + 1), Style::bold);
    if (examples && trial.verdict != judge::Verdict::accepted) {
      print_lines(test.input, console);
      console.say();
    }
    print_run(tried, tried.runs[i], console);
    detail = trial.run.failure || trial.verdict == judge::Verdict::time_limit
                 ? examine::result_of(trial, trial.run.crash)
                 : one_run_took(with_decimals(trial.run.cpu_seconds, 2),
                                (trial.run.peak_bytes + run::mebibyte - 1) / run::mebibyte);
  }
  print_lines(tried.compiler_messages, console);
  console.say();
  if (!tried.verdict) {
    console.say(detail);
  } else if (tried.verdict == judge::Verdict::accepted) {
    console.paragraph(joined({detail, same_answer}, ". "), "OK  ", Style::good);
  } else {
    print_verdict(*tried.verdict, detail, console);
  }
  print_notes(tried.notes, console);
}

Exit run_program(const Arguments& arguments, Console& console) {
  const examine::Request request = request_for(arguments.operand(0), arguments);
  const auto input = input_to_run(*request.task, arguments, console);
  run::catch_interrupts();
  const examine::TryOut tried = examine::try_out(request, input);
  print_tried(tried, !input, console);
  console.print(examine::json_of(tried, console.locale()));
  return tried.verdict.value_or(judge::Verdict::accepted) == judge::Verdict::accepted ? Exit::done
                                                                                      : Exit::rejected;
}

}  // namespace

extern constexpr Subcommand run_command{
    "run",
    "SOURCE [FILE]",
    {"run your program on one input, beside the right answer", "내 코드를 입력 하나로 실행해 정답과 비교"},
    run_options,
    "run 19237.py --example",
    run_program};

}  // namespace banrye::cli
