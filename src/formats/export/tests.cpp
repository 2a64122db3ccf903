#include "formats/export/tests.hpp"

#include <algorithm>
#include <set>

#include "exam/parallel.hpp"
#include "exam/store.hpp"
#include "run/files.hpp"

namespace banrye::formats {

std::vector<exam::Test> generated_tests(const exam::ProblemTask& task) {
  std::vector<exam::Test> tests;
  std::set<std::string> seen{exam::fingerprint(task.example().input)};
  for (const exam::Batch& batch : task.batches()) {
    std::vector<std::optional<exam::Test>> made(batch.tests.size());
    exam::in_parallel(made.size(), [&](std::size_t index) {
      made[index] = batch.tests[index]();
      return true;
    });
    for (auto& test : made) {
      if (test && test->doubt.empty() && seen.insert(exam::fingerprint(test->input)).second)
        tests.push_back(*std::move(test));
    }
  }
  return tests;
}

std::vector<exam::Test> saved_tests(const exam::ProblemTask& task) {
  constexpr std::int64_t largest_file = 256 << 20;
  std::vector<exam::Test> tests;
  for (const auto& file : exam::saved_counterexamples(task)) {
    const auto input = run::try_read_file(file, largest_file);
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
