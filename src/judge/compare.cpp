#include "judge/compare.hpp"

#include <algorithm>
#include <set>
#include <vector>

#include "core/strings.hpp"

namespace banrye::judge {
namespace {

using Lines = std::vector<std::string_view>;

bool same_lines(std::string_view left, std::string_view right) {
  while (!left.empty() || !right.empty()) {
    if (trimmed_right(take_line(left)) != trimmed_right(take_line(right))) return false;
  }
  return true;
}

bool same_words(std::string_view left, std::string_view right) {
  while (!left.empty() || !right.empty()) {
    if (take_word(left) != take_word(right)) return false;
  }
  return true;
}

Lines filled_lines(std::string_view text) {
  Lines lines;
  while (!text.empty()) {
    if (const auto line = trimmed(take_line(text)); !line.empty()) lines.push_back(line);
  }
  return lines;
}

enum class Shape { number, case_label, capitals, word, other };

Shape shape_of(std::string_view word) {
  const auto all = [](std::string_view text, auto test) {
    return !text.empty() && std::ranges::all_of(text, test);
  };
  const std::string_view digits = word.substr(word.starts_with('-') ? 1 : 0);
  if (all(before(digits, "."), is_digit) && (!contains(digits, ".") || all(after(digits, "."), is_digit))) {
    return Shape::number;
  }
  if (word.starts_with('#') && all(word.substr(1), is_digit)) return Shape::case_label;
  if (all(word, [](char c) { return c >= 'A' && c <= 'Z'; })) return Shape::capitals;
  return all(word, is_word_byte) ? Shape::word : Shape::other;
}

// The shape of each word.
std::vector<Shape> shapes_of(std::string_view line) {
  std::vector<Shape> shapes;
  while (!line.empty()) shapes.push_back(shape_of(take_word(line)));
  return shapes;
}

bool same_shape(std::string_view line, std::string_view like) { return shapes_of(line) == shapes_of(like); }

std::size_t count_shaped_like(const Lines& lines, const Lines& like) {
  std::set<std::vector<Shape>> shapes;
  for (const auto line : like) shapes.insert(shapes_of(line));
  return std::ranges::count_if(lines,
                               [&](std::string_view line) { return shapes.contains(shapes_of(line)); });
}

// The value in a line such as "answer: 14". A label like "time" could as well belong to a debug print.
std::optional<std::string_view> labelled_answer(std::string_view line) {
  const auto end = line.find_first_of(":= ");
  if (end == std::string_view::npos) return std::nullopt;
  if (!is_among(lowercase(line.substr(0, end)), "answer ans result res output 답 정답 결과 출력")) {
    return std::nullopt;
  }
  return line.substr(std::min(line.find_first_not_of(":= ", end), line.size()));
}

std::optional<Lines> single_answer(const Lines& lines, std::string_view like) {
  if (same_shape(lines.back(), like)) return Lines{lines.back()};
  if (const auto value = labelled_answer(lines.back()); value && same_shape(*value, like))
    return Lines{*value};
  // With prints after it, an answer stands out only as the first line, and the only one of its shape.
  const auto alike = [like](std::string_view line) { return same_shape(line, like); };
  if (alike(lines.front()) && std::ranges::count_if(lines, alike) == 1) return Lines{lines.front()};
  return std::nullopt;
}

// For each case, the last line that has its label and its shape.
std::optional<Lines> case_answers(const Lines& lines, const Lines& like) {
  Lines answers(like.size());
  auto line = lines.rbegin();
  for (std::size_t k = like.size(); k-- > 0; ++line) {
    line = std::find_if(line, lines.rend(), [&](std::string_view candidate) {
      return before(candidate, " ") == before(like[k], " ") && same_shape(candidate, like[k]);
    });
    if (line == lines.rend()) return std::nullopt;
    answers[k] = *line;
  }
  return answers;
}

std::optional<Lines> last_lines(const Lines& lines, const Lines& like) {
  if (lines.size() < like.size()) return std::nullopt;
  const auto first = lines.end() - std::ssize(like);
  if (!std::equal(first, lines.end(), like.begin(), same_shape)) return std::nullopt;
  // One more line of the same shape makes it an answer that is too long, not one after debug prints.
  if (first != lines.begin() && same_shape(first[-1], like.front())) return std::nullopt;
  return Lines(first, lines.end());
}

std::optional<Lines> answer_lines(const Lines& lines, const Lines& like) {
  if (lines.empty() || like.empty()) return std::nullopt;
  if (count_shaped_like(lines, like) == lines.size()) return lines;
  if (shape_of(before(like.front(), " ")) == Shape::case_label) return case_answers(lines, like);
  if (like.size() == 1 && words_of(like.front()).size() == 1) return single_answer(lines, like.front());
  return last_lines(lines, like);
}

}  // namespace

Verdict compare_output(std::string_view expected, std::string_view actual) {
  if (same_lines(expected, actual)) return Verdict::accepted;
  return same_words(expected, actual) ? Verdict::presentation_error : Verdict::wrong_answer;
}

std::optional<std::string> final_answer(std::string_view output, std::string_view like) {
  const auto lines = answer_lines(filled_lines(output), filled_lines(like));
  if (!lines) return std::nullopt;
  std::string answer;
  for (const auto line : *lines) answer.append(line).push_back('\n');
  return answer;
}

std::vector<std::string_view> first_numbered_answers(std::string_view output, int cases) {
  std::vector<std::string_view> answers;
  std::string label = "#1";
  while (!output.empty() && std::ssize(answers) < cases) {
    const std::string_view rest = output;
    const std::string_view line = trimmed_right(take_line(output));
    if (before(line, " ") != label) continue;
    if (!answers.empty()) answers.back().remove_suffix(rest.size());
    answers.push_back(rest.substr(label.size() + (line == label ? 0 : 1)));
    label = "#" + std::to_string(answers.size() + 1);
  }
  return answers;
}

std::optional<std::vector<std::string_view>> split_numbered_answers(std::string_view output, int cases) {
  std::vector<std::string_view> answers = first_numbered_answers(output, cases);
  return std::ssize(answers) == cases ? std::optional(std::move(answers)) : std::nullopt;
}

bool has_other_answers(std::string_view output, std::string_view answer) {
  const Lines like = filled_lines(answer);
  return count_shaped_like(filled_lines(output), like) > like.size();
}

std::string with_trimmed_lines(std::string_view text) {
  text = trimmed_right(text);
  std::string lines;
  do {
    lines.append(trimmed_right(take_line(text))).push_back('\n');
  } while (!text.empty());
  return lines;
}

std::string bare_answer(std::string_view output) { return std::string(trimmed(with_trimmed_lines(output))); }

}  // namespace banrye::judge
