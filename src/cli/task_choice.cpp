#include "cli/task_choice.hpp"

#include "cli/arguments.hpp"
#include "cli/examine.hpp"
#include "cli/messages.hpp"
#include "cli/problems.hpp"
#include "core/strings.hpp"
#include "formats/outside_problem.hpp"
#include "grade/problem_task.hpp"
#include "judge/infer.hpp"
#include "registry.hpp"
#include "run/system.hpp"

namespace banrye::cli {
namespace {

constexpr Message which_problem{
    "It is not clear which problem {0} is for. Say which with --problem ID, or put its number in the file's "
    "name, as in 19237{1}. {2}",
    "{0:이/가} 어느 문제의 풀이인지 분명하지 않습니다. --problem 번호로 알려 주거나, 19237{1}처럼 파일 "
    "이름에 번호를 넣어 주세요. {2}"};
constexpr Message likely{"It may be:{0}", "후보:{0}"};
constexpr Message not_built_in{
    "{0} seems to be for problem {1} ({2}), which is not built in. If that is wrong, give --problem ID. For "
    "other problems there are --problem-dir, `banrye stress`, and a clone of testcase.ac named by "
    "BANRYE_TESTCASE_AC.",
    "{0:은/는} {1}번 문제의 풀이 같은데({2}) 내장된 문제가 아닙니다. 잘못 짚었다면 --problem 번호로 알려 "
    "주세요. 다른 문제는 --problem-dir 옵션, `banrye stress`, 또는 BANRYE_TESTCASE_AC에 지정한 testcase.ac "
    "저장소로 채점할 수 있습니다."};
constexpr Message by_title{
    "The file was taken for {0} by its title alone. Other problems may have that title too.",
    "제목만 보고 {0} 문제의 풀이로 판단했습니다. 제목이 같은 다른 문제가 있을 수 있습니다."};
constexpr Message from_clone{"Problem {0} is not built in, so it was judged with testcase.ac's folder {1}.",
                             "{0}번은 내장된 문제가 아니어서 testcase.ac의 {1} 폴더로 채점했습니다."};
constexpr Message not_in_clone{
    "Problem {0} is not built in, and {1} ({2}) has no folder testcase/boj/{0}.",
    "{0}번은 내장된 문제가 아니고, {1}({2})에도 testcase/boj/{0} 폴더가 없습니다."};
constexpr Message only_outside{"--{0} is for problems that are not built in.",
                               "--{0} 옵션은 내장되지 않은 문제에만 쓸 수 있습니다."};
constexpr Message only_built_in{"--{0} is for built-in problems.",
                                "--{0} 옵션은 내장된 문제에만 쓸 수 있습니다."};
constexpr Message candidate{"\n  {0} ({1})", "\n  {0} ({1})"};

[[noreturn]] void ask_for_problem(const judge::SourceFile& source, const judge::Inference& inference) {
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
  throw UsageError("which-problem",
                   which_problem(file, source.path.extension().string(),
                                 listed.empty() ? messages::see_problems() : likely(joined(listed, ""))));
}

// Nothing for a built-in problem, a name, or where no clone is set.
std::optional<std::filesystem::path> folder_in_clone(const std::string& id) {
  const auto clone = run::environment_variable(formats::clone_variable);
  if (!clone || !parse_integer(id) || problems::find(id) != nullptr) return std::nullopt;
  if (auto folder = formats::find_in_clone(*clone, id)) return folder;
  throw UsageError("unknown-problem", not_in_clone(id, formats::clone_variable, *clone));
}

judge::ProblemGuess inferred_problem(const judge::SourceFile& source) {
  std::vector<judge::KnownProblem> known;
  for (const auto& entry : problems::all())
    known.push_back({entry.info.id, entry.info.name, entry.info.title.pattern(Locale::ko)});
  const auto inference =
      judge::infer_problem(std::filesystem::absolute(source.path).lexically_normal(), source, known);
  if (!inference.clear) ask_for_problem(source, inference);
  const judge::ProblemGuess& likeliest = inference.candidates.front();
  if (!likeliest.known && !folder_in_clone(likeliest.id)) ask_for_problem(source, inference);
  return likeliest;
}

double time_scale_of(const Arguments& arguments) {
  return arguments.real(time_scale_option, 0.01, 100).value_or(1);
}

examine::Request request_in(const std::filesystem::path& folder, judge::SourceFile source,
                            const Arguments& arguments) {
  if (arguments.has(cases_option)) refuse_usage(only_built_in(cases_option.name));
  formats::OutsideProblem problem = formats::read_problem_folder(folder);
  problem.limits.time_scale = time_scale_of(arguments);
  apply_outside_options(arguments, problem);
  return {std::move(source), formats::task_of(problem), folder, formats::sample_inputs(problem)};
}

}  // namespace

void apply_outside_options(const Arguments& arguments, formats::OutsideProblem& problem) {
  constexpr std::int64_t most_runs = 1'000'000;
  constexpr std::int64_t largest_seed = 1'000'000'000'000'000'000;
  if (const auto seconds = arguments.real(time_limit_option, 0.01, 3600)) {
    problem.limits.seconds = *seconds;
    problem.states_time_limit = true;
  }
  if (const auto megabytes = arguments.integer(memory_limit_option, 1, 65536))
    problem.limits.megabytes = static_cast<int>(*megabytes);
  formats::Sampling& sampling = problem.sampling;
  sampling.first_seed = arguments.integer(first_seed_option, 0, largest_seed).value_or(sampling.first_seed);
  // Either bound, given alone, lifts the other's default.
  if (arguments.has(runs_option) || arguments.has(seconds_option)) {
    sampling.runs = arguments.integer(runs_option, 1, most_runs).value_or(most_runs);
    sampling.seconds = arguments.real(seconds_option, 0.01, 86400);
  }
}

examine::Request request_for(const std::filesystem::path& file, const Arguments& arguments) {
  const judge::SourceFile source = source_at(file, arguments);
  arguments.exclude(problem_option, problem_dir_option);
  if (const auto folder = arguments.value(problem_dir_option)) return request_in(*folder, source, arguments);
  const auto named = arguments.value(problem_option);
  const judge::ProblemGuess guess = named ? judge::ProblemGuess{*named} : inferred_problem(source);
  if (const auto folder = folder_in_clone(guess.id)) {
    examine::Request request = request_in(*folder, source, arguments);
    request.notes.push_back(from_clone(guess.id, folder->string()));
    return request;
  }
  const Problem& problem = problem_named(guess.id);
  for (const Option& option :
       {time_limit_option, memory_limit_option, runs_option, seconds_option, first_seed_option}) {
    if (arguments.has(option)) refuse_usage(only_outside(option.name));
  }
  examine::Request request{source, std::make_shared<grade::ProblemTask>(problem, arguments.has(cases_option),
                                                                        time_scale_of(arguments))};
  request.is_known_by_title_alone = guess.by_title_alone;
  if (guess.by_title_alone) request.notes.push_back(by_title(heading_of(problem.info())));
  return request;
}

}  // namespace banrye::cli
