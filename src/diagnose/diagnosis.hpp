// Why a rejected program is wrong, as far as that can be shown. docs/diagnosis.md gives the method.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "diagnose/conditions.hpp"
#include "diagnose/growth.hpp"
#include "grade/judgement.hpp"

namespace banrye::diagnose {

struct Diagnosis {
  // The program has been seen to fail on it under the full limits.
  grade::Finding counterexample;
  // The test that first failed, without its text, and how large that was.
  Text first_shape;
  std::string first_command;
  std::size_t first_bytes = 0;

  // Two different results on the same input. Then nothing is shrunk or named.
  std::vector<grade::Trial> unstable;
  // None where it is not recognised, or one, or a pair.
  std::vector<const Mistake*> mistakes;
  // In their place: two or more mistakes that each explain every output, and that no input tells apart.
  std::vector<const Mistake*> alternatives;
  // On how many inputs the model of either gave the program's very output.
  int agreed_on = 0;
  std::optional<Separation> separation;
  std::optional<Growth> growth;
  // What the sanitizers say of a C or C++ program on the counterexample.
  std::optional<judge::Crash> undefined_behaviour;
  std::vector<Text> notes;
  // The steps that the budget cut short, by their codes in JSON: shrinking, naming, conditions, growth.
  std::vector<std::string_view> incomplete;
};

struct DiagnoseOptions {
  // 0 leaves the failing test as it is.
  double budget_seconds = 20;
  grade::Reporter report = [](const Text&, double) {};
};

// For any verdict but AC and CE.
Diagnosis diagnose(grade::Judgement& judgement, const DiagnoseOptions& options);

}  // namespace banrye::diagnose
