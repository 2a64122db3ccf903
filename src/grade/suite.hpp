// Runs a program on batches of tests until one fails.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

#include "grade/tester.hpp"

namespace banrye::grade {

// What is being done, and the share of it that is done. Any thread may call it.
using Reporter = std::function<void(const Text&, double)>;

struct Finding {
  Test test;
  Trial trial;
};

struct SuiteResult {
  std::optional<Finding> failure;
  // The smallest test whose answer was right but buried in debug prints.
  std::optional<Finding> buried;
  // A failure on an input that the statement leaves in doubt.
  std::optional<Finding> disputed;

  int tests_run = 0;
  // The most that any fresh run took, and the limits of that slowest run.
  double cpu_seconds = 0;
  std::int64_t peak_bytes = 0;
  judge::AppliedLimits limits;
  bool borderline = false;

  std::vector<std::filesystem::path> saved_that_pass;
  // The passed tests that are light enough to run again under the sanitizers.
  std::vector<Test> light_tests;
};

struct SuiteOptions {
  // For a caller who only asks whether the program passes: the first failure ends the suite, small or not.
  bool any_failure = false;
};

// Debug prints end it before the tests that run alone, where they would only drown the program.
SuiteResult run_suite(Tester& tester, const std::vector<Batch>& batches, const Reporter& report,
                      const SuiteOptions& options = {});

// All of the batch's tests in their order, made side by side.
std::vector<Test> tests_of(const Batch& batch);

// Up to `count` of the tests that are wanted. It looks no further than a few dozen, nor at heavy ones if it
// has any.
std::vector<Test> first_tests(const std::vector<Batch>& batches, std::size_t count,
                              const std::function<bool(const Test&)>& is_wanted);

// The same batches, but each test is made only once, however many programs are run on it.
std::vector<Batch> keeping_tests(std::vector<Batch> batches);

}  // namespace banrye::grade
