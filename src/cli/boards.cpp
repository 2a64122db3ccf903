#include "cli/boards.hpp"

#include "cli/report_view.hpp"

namespace banrye::cli {
namespace {

using examine::ComparedRun;
using locate::state::Comparison;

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

void print_agreement(const ComparedRun& result, Console& console) {
  const Comparison& comparison = result.comparison;
  console.say();
  console.say(no_difference(locate::state::name_of_step(comparison.trace, comparison.compared_steps)),
              result.is_rejected() ? Style::warning : Style::good);
  if (comparison.compared_steps < comparison.trace.frames().back().step) console.paragraph(not_beyond);
  if (result.is_rejected()) console.paragraph(look_elsewhere);
}

}  // namespace

void print_compared_run(const ComparedRun& result, Console& console) {
  const Comparison& comparison = result.comparison;
  for (const Text& note : result.notes) console.paragraph(note);
  console.paragraph(result.outcome);
  console.say();
  if (comparison.basis == Comparison::Basis::no_boards) return console.paragraph(no_boards);
  if (!result.lines_to_paste.empty()) {
    console.paragraph(no_prints);
    console.say();
    return console.say(result.lines_to_paste);
  }
  if (comparison.matches.empty()) return console.paragraph(no_variable);
  console.say(compared, Style::bold);
  for (const auto& match : comparison.matches) console.paragraph(match.description, "- ");
  comparison.divergence ? print_divergence(comparison, console) : print_agreement(result, console);
}

}  // namespace banrye::cli
