// A built-in problem as a task, in the plain form or the Samsung form.
#pragma once

#include <memory>
#include <vector>

#include "core/problem.hpp"
#include "core/test_plan.hpp"
#include "grade/task.hpp"

namespace banrye::grade {

class ProblemTask final : public Task {
 public:
  ProblemTask(const Problem& problem, bool cases, double time_scale = 1)
      : problem_(problem), cases_(cases), time_scale_(time_scale) {}

  const Problem& problem() const { return problem_; }
  bool has_cases() const { return cases_; }
  ProblemTask in_other_form() const { return {problem_, !cases_, time_scale_}; }

  std::string id() const override { return std::string(problem_.info().id); }
  Text title() const override { return problem_.info().title; }
  std::string store_name() const override { return id() + (cases_ ? "-cases" : ""); }
  judge::ProblemLimits limits() const override;
  std::vector<Batch> batches() const override;
  bool validates() const override { return true; }
  std::optional<Test> test_for(std::string_view input) const override;
  judge::Verdict check(const Test& test, std::string_view output) const override;
  bool has_one_answer() const override { return !problem_.rules().has_checker; }
  const ProblemTask* built_in() const override { return this; }

  // One case as a test in this task's form.
  Test test_of(const Instance& instance) const { return test_of_cases({&instance}); }
  Test test_of(const Recipe& recipe) const;
  // For a whole input in this task's form. Throws InputError.
  Test read_test(std::string_view input) const;
  // Those of the statement, each as a test of its own.
  std::vector<Test> examples() const;
  Test example() const { return examples().front(); }
  // The cases of a valid input in this task's form.
  std::vector<std::unique_ptr<Instance>> cases_of(std::string_view input) const;

 private:
  Test test_of_cases(const std::vector<const Instance*>& cases) const;
  Batch small_batch() const;
  Batch batch_of(Size size) const;
  Test amid_examples(const Recipe& recipe) const;
  std::vector<Test> mixed_cases(const std::vector<Test>& singles) const;

  const Problem& problem_;
  bool cases_;
  double time_scale_;
};

}  // namespace banrye::grade
