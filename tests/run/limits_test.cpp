#include <gtest/gtest.h>
#include <sched.h>

#include <future>

#include "run/linux/launcher/deadline.hpp"
#include "support.hpp"
#include "support/paths.hpp"

namespace banrye::run {
namespace {

TEST(ProcessLimits, CpuTimeCountsTheWholeTree) {
  const Result result = execute(misbehave("spin 9000", {.cpu_seconds = 0.1}));
  EXPECT_EQ(result.ending, Ending::cpu_limit);
  EXPECT_GT(result.cpu_seconds, 0.1);
  EXPECT_FALSE(result.signal || result.exit_code);
  EXPECT_EQ(execute(misbehave("fork 4 spin 60", {.cpu_seconds = 0.15})).ending, Ending::cpu_limit);
}

TEST(ProcessLimits, TheDeadlineEndsASleepingOrStoppedProgram) {
  for (const std::string& steps : {std::string("sleep 50000"), "raise " + std::to_string(SIGSTOP)}) {
    EXPECT_EQ(execute(misbehave(steps, {.wall_seconds = 0.1})).ending, Ending::wall_limit);
  }
}

TEST(ProcessLimits, ABusyProcessorCausesNoTimeout) {
  const auto run_on = [](int core) {
    cpu_set_t only{};
    CPU_SET(core, &only);
    ::sched_setaffinity(0, sizeof only, &only);
    return execute(misbehave("spin 150", {.wall_seconds = 0.3})).ending;
  };
  const int core = ::sched_getcpu();
  std::vector<std::future<Ending>> rivals(6);
  for (auto& rival : rivals) rival = std::async(std::launch::async, run_on, core);
  for (auto& rival : rivals) EXPECT_EQ(rival.get(), Ending::exited);
}

TEST(ProcessLimits, StarvationIsBoundedAndAPauseIsForgiven) {
  launcher::Deadline deadline(1);
  deadline.record(launcher::Activity::idle, 3600, 0);
  for (int look = 0; look < 390; ++look) deadline.record(launcher::Activity::working, 0.1, 0.5);
  EXPECT_FALSE(deadline.hopeless());
  for (int look = 0; look < 10; ++look) deadline.record(launcher::Activity::working, 0.1, 0.5);
  EXPECT_TRUE(deadline.hopeless());
  EXPECT_FALSE(deadline.passed());
}

TEST(ProcessLimits, PeakMemoryIsTheProgramsOwn) {
  const std::string ballast(100 * mebibyte, 'x');
  EXPECT_LT(execute(misbehave(""), ballast).peak_memory_bytes, 4 * mebibyte);
  EXPECT_NEAR(execute(misbehave("allocate 40")).peak_memory_bytes, 41 * mebibyte, 4 * mebibyte);
}

TEST(ProcessLimits, MemoryIsCheckedDuringAndAfterTheRun) {
  const ProcessLimits limits{.memory_bytes = 32 * mebibyte};
  EXPECT_EQ(execute(misbehave("allocate 36", limits)).ending, Ending::memory_limit);
  const Result stopped = execute(misbehave("allocate 80 sleep 9000", limits));
  EXPECT_EQ(stopped.ending, Ending::memory_limit);
  EXPECT_FALSE(stopped.exit_code);
}

TEST(ProcessLimits, MemoryAddsUpOverTheTreeWithSharedPagesCountedOnce) {
  const ProcessLimits limits{.memory_bytes = 32 * mebibyte};
  EXPECT_EQ(execute(misbehave("fork 4 allocate 20 sleep 9000", limits)).ending, Ending::memory_limit);
  EXPECT_EQ(execute(misbehave("allocate 20 fork 4 sleep 100", limits)).ending, Ending::exited);
}

TEST(ProcessLimits, TheStackIsAsLargeAsAsked) {
  if (available_guards().largest_stack_bytes) GTEST_SKIP() << "this system bounds the stack";
  EXPECT_TRUE(execute(misbehave("recurse 30000", {.stack_bytes = 64 * mebibyte})).succeeded());
  const Result result =
      execute(misbehave("recurse 90000", {.memory_bytes = 32 * mebibyte, .stack_bytes = 32 * mebibyte}));
  ASSERT_TRUE(result.signal);
  EXPECT_EQ(result.signal->name, "SIGSEGV");
}

TEST(ProcessLimits, OutputEndsTheRunOnlyPastItsLimit) {
  const ProcessLimits limits{.output_bytes = mebibyte};
  EXPECT_TRUE(execute(misbehave("flood 1024", limits)).succeeded());
  for (const char* steps : {"flood 1024 say x", "flood 1000000"}) {
    const Result result = execute(misbehave(steps, limits));
    EXPECT_EQ(result.ending, Ending::output_limit);
    EXPECT_EQ(result.output.size(), 1024U * 1024);
  }
}

TEST(ProcessLimits, StandardErrorKeepsItsEndsAndChangesNothing) {
  const Result result =
      execute(misbehave("warn head flood-errors 8192 warn tail say 42", {.error_bytes = 10}));
  EXPECT_TRUE(result.succeeded());
  EXPECT_EQ(result.output, "42");
  EXPECT_EQ(result.errors, "headx\n...\nxtail");
}

TEST(ProcessLimits, FilesAreCappedAndNoCoreIsDumped) {
  const testing::Sandbox sandbox;
  Command command = misbehave("redirect big flood 100", {.file_bytes = 8192});
  command.folder = sandbox.path();
  EXPECT_EQ(execute(command).ending, Ending::file_limit);
  EXPECT_EQ(file_size(sandbox.path() / "big"), 8192U);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(sandbox.path()), {}), 1);
}

}  // namespace
}  // namespace banrye::run
