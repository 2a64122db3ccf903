// `judge`: finding out which problem a file is for, and judging it, once or on every save.
#include <algorithm>

#include "cli/arguments.hpp"
#include "cli/console.hpp"
#include "cli/errors.hpp"
#include "cli/examine.hpp"
#include "cli/problem_input.hpp"
#include "exam/problem_task.hpp"
#include "judge/infer.hpp"
#include "registry.hpp"
#include "run/files.hpp"
#include "run/system.hpp"

namespace banrye::cli {
namespace {

constexpr Option problem_option{
    "problem",
    "ID",
    {"the problem (default: from the path or a comment)", "문제 번호나 이름 (기본값: 경로나 주석에서 추측)"}};
constexpr Option watch_option{
    "watch", "", {"judge again each time the file is saved", "파일을 저장할 때마다 다시 채점"}};
constexpr Option time_scale_option{
    "time-scale",
    "FACTOR",
    {"multiply the time limit, for a slow machine", "시간 제한에 곱할 배수 (느린 컴퓨터용)"}};
constexpr Option judge_options[] = {problem_option, language_option, cases_option,     watch_option,
                                    html_option,    budget_option,   time_scale_option};

constexpr Message which_problem{
    "It is not clear which problem {0} is for. Say which, with --problem ID. Candidates: {1}",
    "{0:이/가} 어느 문제의 풀이인지 분명하지 않습니다. --problem 번호로 알려 주세요. 후보: {1}"};
constexpr Message not_built_in{
    "{0} seems to be for problem {1} ({2}), which is not built in. If that is wrong, give --problem ID. For "
    "other problems there are --problem-dir and `banrye stress`.",
    "{0:은/는} {1}번 문제의 풀이 같은데({2}) 내장된 문제가 아닙니다. 잘못 짚었다면 --problem 번호로 알려 "
    "주세요. 다른 문제는 --problem-dir 옵션이나 `banrye stress`로 채점할 수 있습니다."};
constexpr Message candidate{"\n  {0} ({1})", "\n  {0} ({1})"};
constexpr Message watching{"Watching {0}. Ctrl-C stops.",
                           "{0} 파일이 저장되기를 기다립니다. 끝내려면 Ctrl-C를 누르세요."};

judge::Inference inference_for(const judge::Source& source) {
  std::vector<judge::KnownProblem> known;
  for (const auto& entry : problems::all())
    known.push_back({entry.info.id, entry.info.name, entry.info.title.pattern(Locale::ko)});
  return judge::infer_problem(std::filesystem::absolute(source.path).lexically_normal(), source, known);
}

[[noreturn]] void ask_for_problem(const judge::Source& source, const judge::Inference& inference) {
  const std::string file = source.path.filename().string();
  if (inference.clear) {
    const auto& likeliest = inference.candidates.front();
    throw UsageError("unknown-problem", not_built_in(file, likeliest.id, likeliest.evidence));
  }
  std::vector<Text> listed;
  for (const auto& found : inference.candidates) {
    if (found.known)
      listed.push_back(candidate(heading_of(problems::find(found.id)->info()), found.evidence));
  }
  if (listed.empty()) {
    for (const auto& entry : problems::all())
      listed.push_back(candidate(heading_of(entry.info), entry.info.name));
  }
  throw UsageError("which-problem", which_problem(file, joined(listed, "")));
}

Exit judge_file(const Arguments& arguments, Console& console) {
  const double time_scale = arguments.real(time_scale_option, 0.01, 100).value_or(1);
  const judge::Source source =
      judge::read_source(arguments.operand(0), arguments.value(language_option).value_or(""));
  auto id = arguments.value(problem_option);
  if (!id) {
    const judge::Inference inference = inference_for(source);
    if (!inference.clear || !inference.candidates.front().known) ask_for_problem(source, inference);
    id = inference.candidates.front().id;
  }
  const auto task =
      std::make_shared<exam::ProblemTask>(problem_named(*id), arguments.has(cases_option), time_scale);
  return examine(source, task, {}, arguments, console);
}

Exit judge_or_watch(const Arguments& arguments, Console& console) {
  run::catch_interrupts();
  if (!arguments.has(watch_option)) return judge_file(arguments, console);
  // Made first, so that a save during a run is not missed.
  run::FileWatcher watcher(arguments.operand(0));
  // A fault in the first run is likely in the command, and waiting would not mend it.
  judge_file(arguments, console);
  while (true) {
    console.tell(watching(arguments.operand(0)), Style::faint);
    watcher.wait_for_change();
    console.say();
    reporting_errors(console, [&] { return judge_file(arguments, console); });
  }
}

}  // namespace

extern constexpr Command judge_command{"judge",
                                       "SOURCE",
                                       {"judge your file, find a small counterexample and name the mistake",
                                        "내 코드를 채점하고 작은 반례와 실수 찾기"},
                                       judge_options,
                                       "judge 19237.py",
                                       judge_or_watch};

}  // namespace banrye::cli
