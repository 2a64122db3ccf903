// The inputs on which a program for a built-in problem has been run, and those on which it could be.
#pragma once

#include <deque>
#include <mutex>
#include <unordered_map>

#include "diagnose/failing_program.hpp"
#include "diagnose/sample.hpp"
#include "grade/problem_task.hpp"

namespace banrye::diagnose {

class Evidence {
 public:
  Evidence(const grade::ProblemTask& task, const FailingProgram& program);

  const Problem& problem() const { return task_.problem(); }
  const FailingProgram& program() const { return program_; }
  Budget& budget() const { return program_.budget; }

  // Small inputs from the families, run or not, those of the judge's plan first.
  const Samples& pool() const { return pool_; }
  // All that were run, in that order.
  const Samples& observed() const { return observed_; }

  // Runs a spread of the judge's small tests, and takes in those that the judge has run already.
  void survey();
  // For a program that small inputs do not break: adds large ones to the pool, and runs them.
  void survey_large_inputs();

  // For a valid case. Any thread may call these two.
  Sample& sample_of(const std::string& text);
  void observe(Sample& sample);
  // Side by side, while the budget allows.
  void observe(const Samples& samples, const BudgetStage& stage);

  grade::Test test_of(const Sample& sample) const;

 private:
  void add_to_pool(const Recipe& recipe);
  void record(Sample& sample, grade::Trial trial);

  const grade::ProblemTask& task_;
  const FailingProgram& program_;
  std::mutex mutex_;
  std::deque<Sample> samples_;
  std::unordered_map<std::string_view, Sample*> by_text_;
  Samples pool_;
  std::size_t planned_ = 0;
  Samples observed_;
};

}  // namespace banrye::diagnose
