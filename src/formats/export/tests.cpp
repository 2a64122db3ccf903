#include "formats/export/tests.hpp"

#include <algorithm>
#include <set>

#include "grade/parallel.hpp"
#include "run/files.hpp"
#include "store/counterexamples.hpp"
#include "store/fingerprint.hpp"

namespace banrye::formats {

std::vector<grade::Test> example_tests(const grade::ProblemTask& task) {
  std::vector<grade::Test> tests;
  for (const std::string_view input : task.problem().examples())
    tests.push_back(task.test_of({task.problem().parse(input).get()}));
  return tests;
}

std::vector<grade::Test> generated_tests(const grade::ProblemTask& task) {
  std::vector<grade::Test> tests;
  std::set<std::string> seen;
  for (const grade::Test& example : example_tests(task)) seen.insert(store::fingerprint(example.input));
  for (const grade::Batch& batch : task.batches()) {
    std::vector<std::optional<grade::Test>> made(batch.tests.size());
    grade::in_parallel(made.size(), [&](std::size_t index) {
      made[index] = batch.tests[index]();
      return true;
    });
    for (auto& test : made) {
      if (test && test->doubt.empty() && seen.insert(store::fingerprint(test->input)).second)
        tests.push_back(*std::move(test));
    }
  }
  return tests;
}

std::vector<grade::Test> saved_tests(const grade::ProblemTask& task) {
  std::vector<grade::Test> tests;
  for (const auto& file : store::saved_counterexamples(task.store_name())) {
    const auto input = run::try_read_file(file, store::largest_counterexample);
    auto test = input ? task.test_for(*input) : std::nullopt;
    if (!test || !test->doubt.empty()) continue;
    test->saved = file;
    tests.push_back(*std::move(test));
  }
  std::reverse(tests.begin(), tests.end());
  return tests;
}

std::string padded_number(std::size_t number) {
  constexpr std::size_t width = 3;
  const std::string digits = std::to_string(number);
  return std::string(width - std::min(width, digits.size()), '0') + digits;
}

}  // namespace banrye::formats
