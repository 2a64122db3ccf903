#include "cli/boards.hpp"

#include <nlohmann/json.hpp>

#include "cli/report_view.hpp"
#include "core/unicode.hpp"
#include "examine/divergence.hpp"
#include "replay/json_parts.hpp"

namespace banrye::cli {
namespace {

using locate::state::Comparison;
using locate::state::Confrontation;

constexpr Message crashed{"The program crashed: {0}.", "프로그램이 비정상 종료했습니다: {0}."};
constexpr Message stopped{"The program was stopped ({0}).", "프로그램을 중단했습니다({0})."};
constexpr Message right_answer{"Its answer, {0}, is right.", "프로그램이 출력한 답 {0:은/는} 정답입니다."};
constexpr Message wrong_answer{"Its answer is {0}; the right one is {1}.",
                               "프로그램이 출력한 답은 {0}, 정답은 {1}입니다."};
constexpr Message no_answer{"Its output does not end in an answer; the right one is {0}.",
                            "출력 끝에서 답을 찾지 못했습니다. 정답은 {0}입니다."};

constexpr Message compared{"What was compared", "비교한 값"};
constexpr Message no_difference{"No difference was found in these, up to {0}.",
                                "{0}까지 이 값들에서는 다른 곳을 찾지 못했습니다."};
constexpr Message not_beyond{"I could not tell what happens after that.", "그 뒤로는 비교하지 못했습니다."};
constexpr Message look_elsewhere{
    "Look at what was not compared, at when the loop ends, and at how the answer is counted.",
    "비교하지 않은 값, 반복을 끝내는 조건, 답을 세는 부분을 살펴보세요."};
constexpr Message no_variable{
    "I could not tell where it goes: none of its variables could be matched to a board of this run.",
    "이 실행의 격자와 맞춰 볼 수 있는 변수를 찾지 못해 중간 과정은 비교하지 못했습니다."};
constexpr Message no_prints{
    "I could not tell where it goes: none of its prints could be matched to a board of this run. Print the "
    "board at the start and after each step, like this:",
    "출력에서 이 실행의 격자와 맞춰 볼 수 있는 것을 찾지 못해 중간 과정은 비교하지 못했습니다. 시작할 때와 "
    "각 단계가 끝날 때 다음과 같이 격자를 출력해 보세요:"};
constexpr Message no_boards{"This problem has no boards to compare, so only the answer was checked.",
                            "이 문제에는 비교할 격자가 없어서 답만 확인했습니다."};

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

Text outcome_of(const Confrontation& result) {
  constexpr std::size_t longest_answer = 60;
  if (result.run.crash) return crashed(judge::describe(*result.run.crash));
  if (result.run.failure) return stopped(judge::name_of(*result.run.failure));
  const std::string expected = clipped(result.expected, longest_answer);
  if (!result.actual) return no_answer(expected);
  return result.actual == result.expected ? right_answer(expected)
                                          : wrong_answer(clipped(*result.actual, longest_answer), expected);
}

bool needs_prints(const Comparison& comparison) {
  return comparison.basis == Comparison::Basis::prints && comparison.matches.empty();
}

void print_agreement(const Confrontation& result, Console& console) {
  const Comparison& comparison = result.comparison;
  console.say();
  console.say(no_difference(locate::state::name_of_step(comparison.trace, comparison.compared_steps)),
              result.is_rejected() ? Style::warning : Style::good);
  if (comparison.compared_steps < comparison.trace.frames().back().step) console.paragraph(not_beyond);
  if (result.is_rejected()) console.paragraph(look_elsewhere);
}

}  // namespace

void print_confrontation(const Confrontation& result, const judge::Language& language, Console& console) {
  const Comparison& comparison = result.comparison;
  console.paragraph(outcome_of(result));
  console.say();
  if (comparison.basis == Comparison::Basis::no_boards) return console.paragraph(no_boards);
  if (needs_prints(comparison)) {
    console.paragraph(no_prints);
    console.say();
    return console.say(lines_to_paste(language.family));
  }
  if (comparison.matches.empty()) return console.paragraph(no_variable);
  console.say(compared, Style::bold);
  for (const auto& match : comparison.matches) console.paragraph(match.description, "- ");
  comparison.divergence ? print_divergence(comparison, console) : print_agreement(result, console);
}

JsonValue confrontation_json(const Confrontation& result, const judge::Language& language, Locale locale) {
  const Comparison& comparison = result.comparison;
  JsonValue object{
      {"aligned", !comparison.matches.empty()},
      {"divergence", comparison.divergence ? examine::divergence_json(comparison, locale) : JsonValue()},
      {"inferred", JsonValue::array()},
      {"compared_steps", comparison.compared_steps},
      {"answer", result.expected},
      {"actual_answer", or_null(result.actual)},
      {"failure", result.run.failure ? JsonValue(judge::code_of(*result.run.failure)) : JsonValue()},
      {"notes", JsonValue::array({outcome_of(result).in(locale)})}};
  for (const auto& match : comparison.matches) object["inferred"].push_back(match.description.in(locale));
  if (needs_prints(comparison)) object["paste"] = lines_to_paste(language.family);
  return object;
}

}  // namespace banrye::cli
