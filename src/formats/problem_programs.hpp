// The programs of an outside problem, built, and the questions that they answer. Any thread may ask.
// A program that goes wrong throws HelperFailure, in which `where` names the input.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/helper_program.hpp"
#include "grade/task.hpp"

namespace banrye::formats {

class ProblemPrograms {
 public:
  // Builds the programs side by side. The problem must outlive it.
  explicit ProblemPrograms(const OutsideProblem& problem);

  // Why the input is not valid; nothing if it is, or if there is no validator.
  std::optional<Text> objection(std::string_view input, const Text& where) const;

  // AC, PE or WA. The test's shape names it.
  judge::Verdict check(const grade::Test& test, std::string_view output) const;
  // A checker that rejects the very answer that it compares with can convict nobody.
  void require_acceptable(const grade::Test& test, const HelperProgram& reference) const;

  std::vector<HelperProgram> references;
  std::vector<HelperProgram> generators;
  std::vector<HelperProgram> single_generators;
  std::vector<HelperProgram> validators;
  // What had to be left out.
  std::vector<Text> notes;

 private:
  judge::Verdict ask_checker(const grade::Test& test, std::string_view output) const;

  const OutsideProblem& problem_;
  std::vector<HelperProgram> checkers_;
};

}  // namespace banrye::formats
