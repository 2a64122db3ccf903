// `stress`: judging a file for any problem, against a reference and a generator.
#include "cli/examine.hpp"
#include "cli/task_choice.hpp"
#include "formats/outside_problem.hpp"
#include "run/system.hpp"

namespace banrye::cli {
namespace {

constexpr Option reference_option{
    "reference",
    "SOURCE",
    {"a right solution, however slow; may be repeated", "정답 코드 (느려도 됨, 여러 번 지정 가능)"},
    true};
constexpr Option generator_option{"generator",
                                  "SOURCE",
                                  {"prints an input for the seed in its first argument; may be repeated",
                                   "첫 번째 인자의 시드로 입력을 출력하는 코드 (여러 번 지정 가능)"},
                                  true};
constexpr Option validator_option{"validator",
                                  "SOURCE",
                                  {"exits 0 for a valid input; lets a counterexample be shrunk",
                                   "올바른 입력이면 0으로 종료하는 코드 (있으면 반례를 줄여 줌)"}};
constexpr Option checker_option{"checker",
                                "SOURCE",
                                {"gets the files INPUT OUTPUT ANSWER; exits 0 for right, 1 for wrong",
                                 "입력, 출력, 정답 파일을 받아 맞으면 0, 틀리면 1로 종료하는 코드"}};
constexpr Option stress_options[] = {reference_option,  generator_option,    validator_option, checker_option,
                                     time_limit_option, memory_limit_option, runs_option,      seconds_option,
                                     first_seed_option, language_option,     budget_option,    fix_option,
                                     no_place_option};

std::vector<formats::ProgramFiles> programs_of(const Arguments& arguments, const Option& option) {
  std::vector<formats::ProgramFiles> programs;
  // Read now, so that a mistyped name is refused before anything is compiled.
  for (const auto& path : arguments.values(option)) programs.push_back({judge::read_source(path).path});
  return programs;
}

Exit stress(const Arguments& arguments, Console& console) {
  run::catch_interrupts();
  arguments.required(reference_option);
  arguments.required(generator_option);
  const judge::SourceFile source = source_at(arguments.operand(0), arguments);
  formats::OutsideProblem problem{.limits = {.seconds = 2, .megabytes = 512},
                                  .generators = programs_of(arguments, generator_option),
                                  .references = programs_of(arguments, reference_option),
                                  .validators = programs_of(arguments, validator_option),
                                  .checkers = programs_of(arguments, checker_option)};
  problem.store_name = formats::store_name_by_content(problem);
  apply_outside_options(arguments, problem);
  return examine_and_show({source, formats::task_of(std::move(problem))}, arguments, console);
}

}  // namespace

extern constexpr Subcommand stress_command{
    "stress",
    "SOURCE",
    {"find a counterexample for any problem, with a reference and a generator",
     "정답 코드와 생성기로 어떤 문제든 반례 찾기"},
    stress_options,
    "stress main.cpp --reference brute.py --generator gen.py",
    stress};

}  // namespace banrye::cli
