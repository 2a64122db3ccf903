// Which failure a suite finds, and what it makes of time.
#include "grade/suite.hpp"

#include <gtest/gtest.h>

#include "../judge/harness.hpp"

namespace banrye::grade {
namespace {

using judge::Verdict;

// The right output is "ok", whatever the input.
class OkTask final : public Task {
 public:
  explicit OkTask(double seconds) : seconds_(seconds) {}

  std::string id() const override { return ""; }
  Text title() const override { return {}; }
  std::string store_name() const override { return ""; }
  judge::ProblemLimits limits() const override { return {.seconds = seconds_, .no_extra_time = true}; }
  std::vector<Batch> batches() const override { return {}; }
  bool validates() const override { return false; }
  std::optional<Test> test_for(std::string_view) const override { return std::nullopt; }

 private:
  double seconds_;
};

// Each input is a statement for the program to carry out.
SuiteResult suite_on(const std::vector<std::string>& inputs, double seconds, bool heavy) {
  const OkTask task(seconds);
  Tester tester(task, judge::harness::program_of(judge::harness::build_text("main.py", R"(import time
def work(seconds):
    while time.process_time() < seconds: pass
exec(input())
print('ok')
)")));
  Batch batch{.alone = heavy};
  for (const std::string& input : inputs)
    batch.tests.emplace_back([=] { return Test{.input = input, .expected = "ok\n", .tiny = !heavy}; });
  return run_suite(tester, {batch}, [](const Text&, double) {});
}

TEST(Suite, ATimeOutDoesNotHideAWrongAnswer) {
  for (const std::vector<std::string>& inputs : std::vector<std::vector<std::string>>{
           {"work(9)", "exit()  # a larger input"}, {"work(.51)", "work(.52)", "work(.52); exit()"}}) {
    EXPECT_EQ(suite_on(inputs, 0.5, true).failure.value().trial.verdict, Verdict::wrong_answer) << inputs[0];
  }
}

TEST(Suite, ASleeperIsStoppedAtTwiceTheLimitAndASecond) {
  const Trial trial = suite_on({"time.sleep(3.4)"}, 1, false).failure.value().trial;
  EXPECT_EQ(trial.verdict, Verdict::time_limit);
  EXPECT_FALSE(trial.run.crash);
}

TEST(Suite, OnlyATinyInputThatUsesUpTheLimitSeemsEndless) {
  EXPECT_FALSE(suite_on({"pass", "work(1.3)"}, 5, false).failure);
  EXPECT_EQ(suite_on({"work(9)"}, 0.3, false).failure.value().trial.run.crash.value().kind,
            judge::endless_loop_kind);
  EXPECT_FALSE(suite_on({"work(9)"}, 0.3, true).failure.value().trial.run.crash);
}

TEST(Suite, AProgramThatIsSlowOnATinyInputGetsItsTime) {
  const OkTask task(10);
  const std::string table = "i = 0\nwhile time.process_time() < 1.2: i += 1\n";
  for (const std::string& text : {table + "input()\n", "input()\n" + table}) {
    const judge::SourceFile source =
        judge::source_from_text("main.py", "import time\n" + text + "print('ok')");
    Tester tester(task, judge::harness::program_of(judge::build(source)), source);
    EXPECT_EQ(tester.judge({.input = "1\n", .expected = "ok\n", .tiny = true}).verdict, Verdict::accepted)
        << text;
  }
}

TEST(Suite, BothPythonsWaitForOneTinyTestAtOnce) {
  const OkTask task(0.6);
  for (const bool pypy_hangs : {false, true}) {
    const judge::SourceFile source =
        judge::source_from_text("main.py",
                                "import sys, time\nwhile input() == '1' or sys.implementation.name == "
                                "'cpython':\n  while time: pass\n");
    Tester tester(task, judge::harness::program_of(judge::build(source)), source);
    const Trial trial = tester.judge_alone({.input = pypy_hangs ? "1\n" : "0\n", .tiny = true});
    EXPECT_EQ(trial.verdict, Verdict::time_limit);
    EXPECT_EQ(trial.stopped_under_pypy, pypy_hangs);
  }
}

TEST(Suite, WhatIsShownComesFromAFreshProcess) {
  std::vector<std::string> inputs(12, "pass");
  // Only a fork of the warm interpreter has this module loaded.
  inputs.emplace_back("import sys; assert 'heapq' not in sys.modules");
  EXPECT_FALSE(suite_on(inputs, 5, false).failure);
  inputs.emplace_back("print('a debug print')");
  inputs.emplace_back("exit()");
  const SuiteResult result = suite_on(inputs, 5, false);
  EXPECT_FALSE(result.failure.value().trial.run.warm);
  EXPECT_FALSE(result.buried.value().trial.run.warm);
}

}  // namespace
}  // namespace banrye::grade
