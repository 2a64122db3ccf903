// What a program is judged against: a built-in problem, a problem's folder, or a reference and a generator.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"
#include "judge/compare.hpp"
#include "judge/limits.hpp"

namespace banrye::grade {

class ProblemTask;

struct Test {
  std::string input;
  std::string expected;
  // What the input looks like or where it is from, as a noun phrase, and the command that makes it, if any.
  Text shape;
  std::string command;
  // Not empty where the statement leaves it open whether this input is allowed. Failing it is only a note.
  Text doubt;
  // Where it is kept, if it is a saved counterexample.
  std::filesystem::path saved;
  // How many cases it holds, in the Samsung form. They share one time limit.
  int cases = 1;
  // One of the task's smallest, on which even a slow method is done at once.
  bool tiny = false;
};

// By size and then by content, so that what is picked does not depend on timing.
inline bool is_smaller(const Test& one, const Test& other) {
  return one.input.size() != other.input.size() ? one.input.size() < other.input.size()
                                                : one.input < other.input;
}

// Tests are made as they are needed, by several threads at once. Nothing means that this one is skipped.
using TestMaker = std::function<std::optional<Test>()>;

// Within a batch the smallest failing input is kept. No later batch runs after one with a failure.
struct Batch {
  std::vector<TestMaker> tests;
  // The time that they take is the point: each gets a fresh process, and a slow one the machine to itself.
  bool alone = false;
  // No test starts after this long.
  std::optional<double> seconds;
};

// Any number of threads use a task at once. Trouble of its own is a Failure.
class Task {
 public:
  virtual ~Task() = default;

  // What the reports call it; empty for none.
  virtual std::string id() const = 0;
  virtual Text title() const = 0;
  // The name of the folder that keeps its counterexamples.
  virtual std::string store_name() const = 0;

  virtual judge::ProblemLimits limits() const = 0;
  // The small tests first.
  virtual std::vector<Batch> batches() const = 0;

  // Whether `test_for` can tell a valid input from another. Only then may inputs be invented.
  virtual bool validates() const = 0;
  // Nothing for an input that is not valid, or whose answer cannot be had.
  virtual std::optional<Test> test_for(std::string_view input) const = 0;

  // AC, PE or WA.
  virtual judge::Verdict check(const Test& test, std::string_view output) const {
    return judge::compare_output(test.expected, output);
  }

  // False where `check` may accept an output that differs from `expected` in more than its layout.
  virtual bool has_one_answer() const { return true; }

  // Null unless it is a built-in problem, which alone has mistake models, boards and the Samsung form.
  virtual const ProblemTask* built_in() const { return nullptr; }

  // What the user should know about the tests that have been made so far.
  virtual std::vector<Text> notes() const { return {}; }
};

}  // namespace banrye::grade
