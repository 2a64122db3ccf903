// Comparing a program's output with the right one, and finding its answer among debug prints.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "judge/verdict.hpp"

namespace banrye::judge {

// AC, PE or WA. Whitespace at the end of a line or of the output is forgiven; other whitespace is PE.
Verdict compare_output(std::string_view expected, std::string_view actual);

bool printed_nothing(std::string_view output);

// What the program gave as its answer, without the prints around it; nothing where that is not plain.
// `like` is any right answer to the problem. Only its shape is used: how many lines and values, numbers or
// words, and whether it is in the `#k answer` form.
std::optional<std::string> final_answer(std::string_view output, std::string_view like);

// The output is a wrong answer as it stands, yet its final answer is right.
bool buries_answer(std::string_view expected, std::string_view actual);

}  // namespace banrye::judge
