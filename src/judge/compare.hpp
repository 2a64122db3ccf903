// Comparing a program's output with the right one, and finding its answer among debug prints.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/verdict.hpp"

namespace banrye::judge {

// AC, PE or WA. Whitespace at the end of a line or of the output is forgiven; other whitespace is PE.
Verdict compare_output(std::string_view expected, std::string_view actual);

// What the program gave as its answer, without the prints around it; nothing where that is not plain.
// `like` is any right answer to the problem. Only its shape is used: how many lines and values, numbers or
// words, and whether it is in the `#k answer` form. Lines that all have that shape are all the answer.
std::optional<std::string> final_answer(std::string_view output, std::string_view like);

// Whether the prints around `answer`, which final_answer took from the output, could be answers as well.
bool has_other_answers(std::string_view output, std::string_view answer);

// For each case in the Samsung form, all that follows its label `#k` and one space, up to the next label: a
// line, several or nothing. Nothing unless the labels start lines, in order. What precedes the first is left
// out.
std::optional<std::vector<std::string_view>> split_numbered_answers(std::string_view output, int cases);
// The same, as far as the labels go.
std::vector<std::string_view> first_numbered_answers(std::string_view output, int cases);

// Without blanks at the ends of its lines or empty lines at its end, and with a final newline.
std::string with_trimmed_lines(std::string_view text);
// The same, without any blanks around the whole.
std::string bare_answer(std::string_view output);

}  // namespace banrye::judge
