// The ways in which other judges compare an output with the answer.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "judge/verdict.hpp"

namespace banrye::formats {

struct OutputRules {
  enum class Kind {
    lines,         // as for a built-in problem
    joined_lines,  // the same, but a line break counts as a space: testcase.ac
    tokens,        // the default output validator of an ICPC package, with the settings below
  };

  Kind kind = Kind::lines;
  bool case_sensitive = false;
  bool space_sensitive = false;
  std::optional<double> absolute_tolerance;
  std::optional<double> relative_tolerance;
};

// From a package's `validator_flags`. Nothing if a flag is unknown or lacks its number.
std::optional<OutputRules> comparison_from_flags(std::string_view flags);

// AC, PE or WA.
judge::Verdict compare(const OutputRules& comparison, std::string_view answer, std::string_view output);

// The whole text as a finite number, or nothing.
std::optional<double> parse_real(std::string_view text);

}  // namespace banrye::formats
