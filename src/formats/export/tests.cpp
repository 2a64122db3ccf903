#include "formats/export/tests.hpp"

#include <algorithm>
#include <set>

#include "grade/suite.hpp"
#include "run/files.hpp"
#include "store/counterexamples.hpp"
#include "store/fingerprint.hpp"

namespace banrye::formats {

std::vector<grade::Test> generated_tests(const grade::ProblemTask& task) {
  std::vector<grade::Test> tests;
  std::set<std::string> seen;
  for (const grade::Test& example : task.examples()) seen.insert(store::fingerprint(example.input));
  for (const grade::Batch& batch : task.batches()) {
    for (grade::Test& test : grade::tests_of(batch)) {
      if (test.doubt.empty() && seen.insert(store::fingerprint(test.input)).second)
        tests.push_back(std::move(test));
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
  std::ranges::reverse(tests);
  return tests;
}

std::string padded_number(std::size_t number) {
  constexpr std::size_t width = 3;
  const std::string digits = std::to_string(number);
  return std::string(width - std::min(width, digits.size()), '0') + digits;
}

}  // namespace banrye::formats
