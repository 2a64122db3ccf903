// `solve` and `validate`: reading an input, with and without answering it.

#include "cli/arguments.hpp"
#include "cli/console.hpp"
#include "cli/problems.hpp"
#include "replay/json_parts.hpp"

namespace banrye::cli {
namespace {

constexpr Option explain_option{
    "explain", "", {"add evidence that can be checked", "답을 확인할 수 있는 근거도 출력"}};
constexpr Option param_option{"param", "NAME=VALUE", {"change a rule", "규칙 바꾸기"}, true};
constexpr Option strict_option{
    "strict",
    "",
    {"demand the judge's exact spaces and line ends", "공백과 줄바꿈까지 채점 데이터 형식과 같은지 검사"}};
constexpr Option solve_options[] = {explain_option, cases_option, extended_option, param_option};
constexpr Option validate_options[] = {strict_option, cases_option, extended_option};

constexpr Message solving{"solving", "푸는 중"};
constexpr Message valid{"A valid input of {0}.", "{0} 문제의 올바른 입력입니다."};

InputForm form_of(const Problem& problem, const Arguments& arguments) {
  return {.cases = arguments.has(cases_option),
          .strict = arguments.has(strict_option),
          .options = {.extended = arguments.has(extended_option),
                      .parameters = Parameters(arguments.values(param_option), problem.rules().parameters)}};
}

JsonValue answers_json(const std::vector<Witness>& results, bool cases, bool explained) {
  const auto answer_json = [explained](const Witness& result) {
    JsonValue object{{"answer", result.answer}};
    if (explained) object["witness"] = parse_json(result.data);
    return object;
  };
  if (!cases) return answer_json(results.front());
  const std::string lines = as_numbered_answers(list_of(results, &Witness::answer));
  return {{"answer", lines.substr(0, lines.size() - 1)}, {"cases", list_of(results, answer_json)}};
}

Exit solve(const Arguments& arguments, Console& console) {
  const Problem& problem = problem_named(arguments.operand(0));
  const InputForm form = form_of(problem, arguments);
  const bool explain = arguments.has(explain_option);
  const Progress progress = [&](double share) { console.show_progress(solving, share); };
  // Nothing is printed until all is read, so a fault in a later case leaves no partial answer.
  std::vector<Witness> results;
  read_problem_input(
      problem, arguments.optional_operand(1), form, console, [&](std::unique_ptr<Instance> instance) {
        results.push_back(explain ? instance->explain(progress) : Witness{instance->solve(progress)});
      });
  if (console.wants_json()) {
    JsonValue object{{"problem", problem.info().id}};
    object.update(answers_json(results, form.cases, explain));
    console.print(object);
    return Exit::done;
  }
  for (std::size_t i = 0; i < results.size(); ++i) {
    console.write(as_output((form.cases ? "#" + std::to_string(i + 1) + " " : "") + results[i].answer));
    for (const auto& line : results[i].lines) console.paragraph(line, "  ");
  }
  return Exit::done;
}

Exit validate(const Arguments& arguments, Console& console) {
  const Problem& problem = problem_named(arguments.operand(0));
  std::vector<std::string> notes;
  read_problem_input(problem, arguments.optional_operand(1), form_of(problem, arguments), console,
                     [&](std::unique_ptr<Instance> instance) {
                       const Text doubt = instance->disputed();
                       if (!doubt.empty() && notes.empty()) notes.push_back(doubt.in(console.locale()));
                     });
  console.say(valid(heading_of(problem.info())));
  for (const auto& note : notes) console.paragraph(note);
  console.print({{"problem", problem.info().id}, {"valid", true}, {"notes", notes}});
  return Exit::done;
}

}  // namespace

extern constexpr Subcommand solve_command{"solve",
                                          "ID [FILE]",
                                          {"print the answer to an input", "입력의 정답 출력"},
                                          solve_options,
                                          "solve 19237 input.txt --explain",
                                          solve};
extern constexpr Subcommand validate_command{
    "validate",
    "ID [FILE]",
    {"check an input against the problem's limits", "입력이 문제의 조건에 맞는지 검사"},
    validate_options,
    "validate 19237 input.txt --strict",
    validate};

}  // namespace banrye::cli
