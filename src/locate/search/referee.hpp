// Decides whether an edited source is right: by the whole judge, and by inputs that the judge does not use.
#pragma once

#include <optional>
#include <vector>

#include "grade/judgement.hpp"

namespace banrye::locate {

struct Ruling {
  bool passed = false;
  int tests = 0;
  // Where it failed; nothing if it did not compile.
  std::optional<grade::Finding> failure;
};

class Referee {
 public:
  explicit Referee(const grade::Judgement& judgement);

  const grade::Task& task() const { return task_; }
  // The small tests, in an order that mixes their families.
  std::vector<grade::TestMaker> small_tests() const;
  // The largest that each of the first two numbers gets, on the first line of a test. They are mostly sizes.
  std::vector<std::int64_t> largest_sizes() const;
  // The tests that have told against a program go first from then on.
  void remember(const grade::Test& test);
  // How many small inputs the program has been seen to fail, of those that an edit must pass.
  std::size_t known_failures() const { return failed_.tests.size(); }
  Ruling judge(const judge::SourceFile& source);

 private:
  Ruling judge_once(const judge::SourceFile& source);

  const grade::Task& task_;
  std::vector<grade::Test> telling_;
  // The diagnosis ran these on its way to the counterexample.
  grade::Batch failed_;
  std::vector<grade::Batch> batches_;
};

}  // namespace banrye::locate
