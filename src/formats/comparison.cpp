#include "formats/comparison.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "core/strings.hpp"
#include "judge/compare.hpp"

namespace banrye::formats {
namespace {

using judge::Verdict;

bool same_token(const OutputRules& rules, std::string_view answer, std::string_view output) {
  if (answer == output) return true;
  const bool tolerant = rules.absolute_tolerance || rules.relative_tolerance;
  if (const auto right = tolerant ? parse_real(answer) : std::nullopt) {
    const auto given = parse_real(output);
    const double allowed = std::max(rules.absolute_tolerance.value_or(0),
                                    rules.relative_tolerance.value_or(0) * std::abs(*right));
    return given && std::abs(*given - *right) <= allowed;
  }
  return !rules.case_sensitive && lowercase(answer) == lowercase(output);
}

std::string_view leading_blanks(std::string_view text) {
  return text.substr(0, text.find_first_not_of(whitespace));
}

Verdict compare_tokens(const OutputRules& rules, std::string_view answer, std::string_view output) {
  bool same_blanks = true;
  while (!answer.empty() || !output.empty()) {
    same_blanks = same_blanks && leading_blanks(answer) == leading_blanks(output);
    if (!same_token(rules, take_word(answer), take_word(output))) return Verdict::wrong_answer;
  }
  return same_blanks || !rules.space_sensitive ? Verdict::accepted : Verdict::presentation_error;
}

std::string on_one_line(std::string_view text) {
  return replaced(judge::with_trimmed_lines(text), "\n", " ");
}

}  // namespace

std::optional<double> parse_real(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  double number = 0;
  const char* end = text.data() + text.size();
  const auto result = std::from_chars(text.data(), end, number);
  if (result.ec != std::errc() || result.ptr != end || !std::isfinite(number)) return std::nullopt;
  return number;
}

std::optional<OutputRules> comparison_from_flags(std::string_view flags) {
  OutputRules rules{.kind = OutputRules::Kind::tokens};
  for (auto flag = take_word(flags); !flag.empty(); flag = take_word(flags)) {
    const bool absolute = flag == "float_tolerance" || flag == "float_absolute_tolerance";
    const bool relative = flag == "float_tolerance" || flag == "float_relative_tolerance";
    if (flag == "case_sensitive") {
      rules.case_sensitive = true;
    } else if (flag == "space_change_sensitive") {
      rules.space_sensitive = true;
    } else {
      const auto tolerance = parse_real(take_word(flags));
      if (!tolerance || *tolerance < 0 || !(absolute || relative)) return std::nullopt;
      if (absolute) rules.absolute_tolerance = tolerance;
      if (relative) rules.relative_tolerance = tolerance;
    }
  }
  return rules;
}

Verdict compare(const OutputRules& comparison, std::string_view answer, std::string_view output) {
  if (comparison.kind == OutputRules::Kind::tokens) return compare_tokens(comparison, answer, output);
  const Verdict verdict = judge::compare_output(answer, output);
  const bool forgiven = verdict == Verdict::presentation_error &&
                        comparison.kind == OutputRules::Kind::joined_lines &&
                        on_one_line(answer) == on_one_line(output);
  return forgiven ? Verdict::accepted : verdict;
}

}  // namespace banrye::formats
