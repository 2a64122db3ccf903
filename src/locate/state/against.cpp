#include "locate/state/against.hpp"

#include "core/input.hpp"
#include "core/strings.hpp"
#include "judge/compare.hpp"
#include "locate/state/rehearsals.hpp"

namespace banrye::locate::state {
namespace {

constexpr judge::ProblemLimits room_for_prints{.seconds = 20, .megabytes = 1024, .no_extra_time = true};

std::string in_plain_form(std::string_view answer) {
  return std::string(trimmed(judge::with_trimmed_lines(answer)));
}

std::optional<std::string> answer_in(std::string_view output, std::string_view expected) {
  if (judge::compare_output(expected, output) == judge::Verdict::accepted) return in_plain_form(expected);
  const auto answer = judge::final_answer(output, expected);
  return answer ? std::optional(in_plain_form(*answer)) : std::nullopt;
}

// What follows "#k", for as many lines as the right answer has.
std::optional<std::string> numbered_answer_in(std::string_view output, std::size_t index,
                                              std::string_view expected) {
  const std::string mark = "#" + std::to_string(index + 1);
  while (!output.empty()) {
    std::string_view line = take_line(output);
    if (take_word(line) != mark) continue;
    std::string answer(line);
    for (std::size_t more = lines_of(expected).size(); more > 1; --more)
      answer.append("\n").append(take_line(output));
    return in_plain_form(answer);
  }
  return std::nullopt;
}

}  // namespace

Confrontation confront(const judge::SourceFile& source, const Problem& problem,
                       std::span<const std::unique_ptr<Instance>> cases, bool numbered) {
  Confrontation result{judge::build(source)};
  if (!result.build.program) return result;
  std::vector<std::string> inputs;
  for (const auto& instance : cases) inputs.push_back(instance->text());
  result.run = result.build.program->run(numbered ? as_cases(inputs) : inputs.front(), room_for_prints);
  for (std::size_t index = 0; index < cases.size() && (index == 0 || result.actual == result.expected);
       ++index) {
    result.case_index = index;
    result.expected = in_plain_form(cases[index]->solve({}));
    result.actual = numbered ? numbered_answer_in(result.run.output, index, result.expected)
                             : answer_in(result.run.output, result.expected);
  }
  if (result.run.failure) result.actual.reset();

  const Instance& shown = *cases[result.case_index];
  result.comparison = follow(source, problem, shown, {.numbered = numbered});
  if (!problem.is_simulation()) result.comparison.trace = full_trace(shown);
  return result;
}

}  // namespace banrye::locate::state
