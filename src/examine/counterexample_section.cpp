// The words for one input and what a program did with it.
#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/json_value.hpp"
#include "core/strings.hpp"
#include "core/unicode.hpp"
#include "examine/messages.hpp"
#include "examine/sections.hpp"
#include "run/process.hpp"

namespace banrye::examine {
namespace {

using judge::Verdict;

// The first lines, each cut to a readable length.
std::string opening_of(std::string_view text, std::size_t most_lines, std::size_t most_letters) {
  const auto lines = lines_of(text.substr(0, 1 << 16));
  std::string opening;
  for (std::size_t i = 0; i < std::min(lines.size(), most_lines); ++i)
    opening += (i == 0 ? "" : "\n") + clipped(lines[i], most_letters);
  return lines.size() > most_lines ? opening + "\n…" : opening;
}

Text output_in_words(std::string_view output) {
  return output.empty() ? Text(messages::nothing) : Text(opening_of(output, 8, 100));
}

std::string on_one_line(std::string_view text) { return replaced(trimmed(text), "\n", " / "); }

bool ended_well(const grade::Trial& trial) {
  return !trial.run.failure && trial.verdict != Verdict::time_limit;
}

void add_origin(Section& section, const diagnose::Diagnosis& diagnosis) {
  const grade::Test& test = diagnosis.counterexample.test;
  const bool as_made = !test.command.empty() || test.input.size() == diagnosis.first_bytes;
  const Text& shape = test.shape.empty() ? diagnosis.first_shape : test.shape;
  const std::string& command = test.command.empty() ? diagnosis.first_command : test.command;
  if (!shape.empty())
    section.fields.push_back({messages::shape, as_made ? shape : messages::cut_from(shape)});
  if (!command.empty())
    section.fields.push_back({as_made ? messages::made_by : messages::original_made_by, command, true});
}

}  // namespace

bool fits_on_screen(std::string_view input) {
  return input.size() <= 3000 && std::ranges::count(input, '\n') <= 60;
}

Text result_of(const grade::Trial& trial, const std::optional<judge::Crash>& cause) {
  const auto& limits = trial.run.limits;
  const std::string allowed = with_decimals(limits.seconds, 2);
  switch (trial.verdict) {
    case Verdict::time_limit:
      if (cause) return judge::describe(*cause);
      return trial.run.failure ? messages::still_running(allowed)
                               : messages::took(with_decimals(trial.run.cpu_seconds, 2), allowed);
    case Verdict::memory_limit:
      return messages::too_much_memory(limits.megabytes);
    case Verdict::output_limit:
      return messages::too_much_output(limits.output_bytes / run::mebibyte);
    case Verdict::runtime_error:
      return cause ? judge::describe(*cause) : judge::name_of(trial.verdict);
    case Verdict::presentation_error:
      // In quotes, so that the white space can be seen.
      return serialised(clipped(trial.run.output, 200));
    default:
      return output_in_words(trimmed(trial.run.output));
  }
}

std::optional<judge::Difference> difference_of(const grade::Finding& finding) {
  const auto& [test, trial] = finding;
  const bool differs = trial.verdict == Verdict::wrong_answer || trial.verdict == Verdict::presentation_error;
  const std::string_view actual = trial.noisy ? trial.answer : trial.run.output;
  const auto is_long = [](std::string_view text) { return text.size() > 60 || lines_of(text).size() > 3; };
  if (!differs || trial.answer_is_right || !(is_long(test.expected) || is_long(actual))) return std::nullopt;
  return judge::first_difference(test.expected, actual);
}

Section difference_section(const judge::Difference& difference) {
  Section section{"difference", difference.word > 1
                                    ? messages::differs_at_word(difference.line, difference.word)
                                    : messages::differs_at(difference.line)};
  const auto shown = [](const std::optional<std::string>& line) {
    return line ? Text(*line) : Text(messages::no_such_line);
  };
  for (const auto& row : difference.rows) {
    if (row.line < difference.line || (row.line > difference.line && row.expected == row.actual)) {
      section.fields.push_back({messages::line(row.line), shown(row.expected)});
      continue;
    }
    section.fields.push_back({messages::expected_line(row.line), shown(row.expected)});
    section.fields.push_back({messages::actual_line(row.line), shown(row.actual)});
  }
  if (difference.expected_lines != difference.actual_lines)
    section.fields.push_back(
        {messages::size, messages::line_counts(difference.expected_lines, difference.actual_lines)});
  return section;
}

Text first_failure_of(const Report& report) {
  constexpr std::size_t longest_input = 160;
  const auto& [test, trial] = report.diagnosis.value().counterexample;
  Text input = test.saved.empty() ? test.shape : Text(test.saved.string());
  if (!test.command.empty()) input = messages::output_of(test.command);
  if (test.input.size() <= longest_input) input = messages::quoted(on_one_line(test.input));
  if (trial.verdict != Verdict::wrong_answer || !report.has_one_answer) return messages::first_failure(input);
  const auto brief = [](std::string_view output) {
    return output_in_words(clipped(on_one_line(output.substr(0, 200)), 30));
  };
  const std::string_view actual = trial.run.output;
  // The openings of two long outputs may well be the same.
  if (std::max(test.expected.size(), actual.size()) > 30) return messages::first_failure(input);
  return messages::first_wrong_answer(input, brief(test.expected), brief(actual));
}

Section counterexample_section(const Report& report) {
  const diagnose::Diagnosis& diagnosis = report.diagnosis.value();
  const auto& [test, trial] = diagnosis.counterexample;
  const bool fits = fits_on_screen(test.input);
  Section section{"counterexample", fits ? messages::counterexample : messages::large_counterexample,
                  fits ? test.input : opening_of(test.input, 4, 70)};
  auto& fields = section.fields;
  fields.push_back({report.has_one_answer ? messages::expected : messages::one_right_answer,
                    output_in_words(trimmed(test.expected))});
  fields.push_back(
      {ended_well(trial) ? messages::actual : messages::result, result_of(trial, cause_of(diagnosis))});
  if (trial.verdict == Verdict::presentation_error) fields.push_back({{}, messages::layout_only});
  if (trial.noisy) fields.push_back({messages::read_as_answer, output_in_words(trial.answer)});
  if (!fits) {
    const auto lines = std::ranges::count(test.input, '\n');
    fields.push_back(
        {messages::size, messages::lines_and_bytes(with_commas(lines), with_commas(std::ssize(test.input)))});
  }
  if (!fits || report.problem == nullptr || trial.verdict == Verdict::time_limit)
    add_origin(section, diagnosis);
  if (!report.saved.empty()) fields.push_back({messages::saved, report.saved.string()});
  return section;
}

}  // namespace banrye::examine
