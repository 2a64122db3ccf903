// `trace`: showing a run step by step, or comparing a program's boards with it.
#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/arguments.hpp"
#include "cli/boards.hpp"
#include "cli/examine.hpp"
#include "cli/messages.hpp"
#include "cli/problems.hpp"
#include "cli/report_view.hpp"
#include "core/strings.hpp"
#include "examine/divergence.hpp"
#include "replay/json.hpp"
#include "run/files.hpp"
#include "run/system.hpp"
#include "run/terminal.hpp"

namespace banrye::cli {
namespace {

constexpr Option against_option{"against",
                                "SOURCE",
                                {"run your program, and find the first board that it has wrong",
                                 "내 코드를 실행해서 격자가 처음 달라지는 곳 찾기"}};
constexpr Option steps_option{
    "steps",
    "A-B",
    {"show only these steps: 3, 3-7, or 3- for the rest", "이 단계만 보기: 3, 3-7, 3-(끝까지)"}};
constexpr Option example_option{
    "example", "", {"use the statement's example as the input", "문제의 예제를 입력으로 사용"}};
constexpr Option trace_options[] = {against_option, language_option, steps_option,
                                    html_option,    example_option,  cases_option};

constexpr Message bad_steps{"--steps: '{0}' is not a step or a range such as 3-7.",
                            "--steps: '{0}' 대신 단계 번호나 3-7 같은 범위를 적어 주세요."};
constexpr Message no_such_step{"--steps: this run ends at step {0}.",
                               "--steps: 이 실행은 {0}단계에서 끝납니다."};
constexpr Message needs_against{"--language needs --against SOURCE.",
                                "--language 옵션은 --against SOURCE와 함께 써야 합니다."};
constexpr Message more_steps{
    "These are steps 0 to {0} of {1}. For the rest, add --steps {2}- or --html replay.html.",
    "전체 {1}단계 중 {0}단계까지입니다. 나머지는 --steps {2}- 또는 --html replay.html 옵션으로 볼 수 "
    "있습니다."};
constexpr Message case_number{"Case {0} of {1}", "케이스 {1}개 중 {0}번째"};
constexpr Message wrote_page{"Wrote {0}", "저장했습니다: {0}"};

replay::StepRange steps_of(const Arguments& arguments) {
  const auto given = arguments.value(steps_option);
  if (!given) return {};
  const auto ends = split(*given, '-');
  const auto step = [&](std::string_view text, int otherwise) {
    const std::int64_t number = text.empty() ? otherwise : parse_integer(text).value_or(-1);
    if (number < 0 || ends.size() > 2 || given->size() < ends.size()) refuse_usage(bad_steps(*given));
    return static_cast<int>(std::min<std::int64_t>(number, replay::StepRange{}.last));
  };
  const replay::StepRange steps{step(ends.front(), 0), step(ends.back(), replay::StepRange{}.last)};
  if (steps.first > steps.last) refuse_usage(bad_steps(*given));
  return steps;
}

void check_usage(const Arguments& arguments) {
  arguments.exclude(steps_option, against_option);
  arguments.exclude(example_option, cases_option);
  if (arguments.has(language_option) && !arguments.has(against_option)) refuse_usage(needs_against);
  const auto file = arguments.optional_operand(1);
  if (file && arguments.has(example_option)) refuse_usage(messages::not_together("--example", "FILE"));
  page_path(arguments);
}

using Cases = std::vector<std::unique_ptr<Instance>>;

Cases read_cases(const Problem& problem, const Arguments& arguments, Console& console) {
  Cases cases;
  if (arguments.has(example_option)) {
    cases.push_back(problem.parse(problem.example()));
  } else {
    read_problem_input(problem, arguments.optional_operand(1), {.cases = arguments.has(cases_option)},
                       console,
                       [&](std::unique_ptr<Instance> instance) { cases.push_back(std::move(instance)); });
  }
  return cases;
}

// About as many steps as one would scroll back through.
int last_step_for_a_terminal(const Trace& trace) {
  constexpr int most_lines = 400;
  int lines = 0;
  for (const Frame& frame : trace.frames()) {
    lines += 3 + static_cast<int>(frame.notes.size());
    for (const View& view : trace.views()) lines += view.rows;
    if (lines > most_lines && frame.step > 1) return frame.step - 1;
  }
  return trace.frames().back().step;
}

// A problem, its input, and the case of it that is shown.
struct ShownCase {
  const Problem& problem;
  const Cases& cases;
  std::size_t index;
  const Trace& trace;
  std::optional<replay::WrongBoard> difference;
};

void print_heading(const ShownCase& shown, Console& console) {
  console.say(heading_of(shown.problem.info()), Style::faint);
  if (shown.cases.size() > 1) console.say(case_number(shown.index + 1, shown.cases.size()), Style::faint);
}

// Writes the page if one is asked for, and the object if that is.
void finish(const ShownCase& shown, JsonValue object, const Arguments& arguments, Console& console) {
  if (const auto path = arguments.value(html_option)) {
    run::write_file(*path, replay::to_html({.problem_id = std::string(shown.problem.info().id),
                                            .title = shown.problem.info().title,
                                            .input = shown.cases[shown.index]->text(),
                                            .locale = console.locale(),
                                            .trace = shown.trace.frames().empty() ? nullptr : &shown.trace,
                                            .difference = shown.difference}));
    console.say(wrote_page(*path));
    object["html"] = *path;
  }
  object["problem"] = shown.problem.info().id;
  if (arguments.has(cases_option)) object["case"] = shown.index + 1;
  console.print(object);
}

Exit show_trace(const Problem& problem, const Arguments& arguments, Console& console) {
  replay::StepRange steps = steps_of(arguments);
  const Cases cases = read_cases(problem, arguments, console);
  Trace trace;
  if (arguments.has(steps_option)) {
    trace.first_wanted_step = steps.first;
    trace.last_wanted_step = steps.last;
  }
  cases.back()->trace(trace);
  const ShownCase shown{problem, cases, cases.size() - 1, trace};
  const int last = trace.frames().back().step;
  if (steps.first > last) refuse_usage(no_such_step(last));
  if (!console.wants_json() && (!arguments.has(html_option) || arguments.has(steps_option))) {
    const bool abridged = !arguments.has(steps_option) && run::is_terminal(run::Stream::output);
    if (abridged) steps.last = last_step_for_a_terminal(trace);
    print_heading(shown, console);
    replay::draw(trace, steps, console.screen(), [&](std::string_view text) { console.write(text); });
    if (abridged && steps.last < last) console.paragraph(more_steps(steps.last, last, steps.last + 1));
  }
  finish(shown, console.wants_json() ? replay::to_json(trace, steps, console.locale()) : JsonValue::object(),
         arguments, console);
  return Exit::done;
}

Exit report_compile_error(const Problem& problem, const examine::ComparedRun& result, Console& console) {
  print_verdict(judge::Verdict::compile_error, {}, console);
  print_lines(trimmed(result.build.messages), console);
  print_notes(result.build.notes, console);
  JsonValue object = json_of(result, console.locale());
  object["problem"] = problem.info().id;
  console.print(object);
  return Exit::rejected;
}

Exit compare_with_program(const Problem& problem, const Arguments& arguments, Console& console) {
  const judge::SourceFile source = source_at(arguments.required(against_option), arguments);
  const Cases cases = read_cases(problem, arguments, console);
  run::catch_interrupts();
  const auto result = examine::compare_run(source, {problem, arguments.has(cases_option)}, cases);
  run::throw_if_interrupted();
  if (!result.build.program) return report_compile_error(problem, result, console);

  ShownCase shown{problem, cases, result.case_index, result.comparison.trace};
  if (result.comparison.divergence) shown.difference = examine::page_difference(result.comparison);
  print_heading(shown, console);
  if (!console.wants_json()) print_compared_run(result, console);
  finish(shown, json_of(result, console.locale()), arguments, console);
  return result.is_rejected() ? Exit::rejected : Exit::done;
}

Exit trace(const Arguments& arguments, Console& console) {
  const Problem& problem = problem_named(arguments.operand(0));
  check_usage(arguments);
  return (arguments.has(against_option) ? compare_with_program : show_trace)(problem, arguments, console);
}

}  // namespace

extern constexpr Subcommand trace_command{
    "trace",
    "ID [FILE]",
    {"replay an input step by step, or find where your program goes wrong",
     "입력을 단계별로 재생하거나 내 코드가 틀어지는 곳 찾기"},
    trace_options,
    "trace 19237 input.txt --against 19237.py",
    trace};

}  // namespace banrye::cli
