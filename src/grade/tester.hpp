// Runs one program on one test, and decides the verdict of that run.
#pragma once

#include <atomic>
#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "grade/task.hpp"
#include "judge/program.hpp"

namespace banrye::grade {

struct Trial {
  judge::Verdict verdict = judge::Verdict::accepted;
  judge::RunResult run;
  // The output without its debug prints, where the two can be told apart.
  std::string answer;
  // The output has debug prints. If the answer among them is right, the verdict is still WA.
  bool noisy = false;
  bool answer_is_right = false;
  // The time was near the limit, on one side or the other.
  bool borderline = false;
  // PyPy, too, was stopped at its limit.
  bool stopped_under_pypy = false;

  // Failed, and not merely for its debug prints.
  bool failed() const { return verdict != judge::Verdict::accepted && !answer_is_right; }
};

// Fills in the rest of a trial whose run ended well.
void check_output(const Task& task, const Test& test, Trial& trial);

// The same verdict, and for an RE the same kind.
bool fails_alike(const Trial& one, const Trial& other);

// Any number of threads may use it at once.
class Tester {
 public:
  static constexpr int usual_tries = 3;

  // `source` is the program's. With it, CPython and PyPy wait for the end of a tiny test at the same time.
  Tester(const Task& task, judge::Program program, std::optional<judge::SourceFile> source = {})
      : task_(task), program_(std::move(program)), source_(std::move(source)) {}

  const Task& task() const { return task_; }
  const judge::Program& program() const { return program_; }
  double seconds_allowed() const;

  // Verdicts that can be shown, from fresh processes. Beside others, a run that is not well within the time
  // limit gets none. Alone, one that is just over it is tried up to `tries` times.
  std::optional<Trial> judge_beside_others(const Test& test);
  Trial judge_alone(const Test& test, int tries = usual_tries);
  // The first, and if need be the second.
  Trial judge(const Test& test);
  // As judge_beside_others, but a right answer may come from a warm run.
  std::optional<Trial> screen(const Test& test);
  // Whether a long run on it would be a surprise: it is tiny, and no tiny test has taken long and then ended.
  bool should_be_quick(const Test& test) const;

  // For searching, warm where that can be: it stops the program after `seconds`, calling that TLE, and
  // remembers small runs. Confirm a failure with `judge` before it is shown.
  Trial probe(const Test& test, double seconds);
  // The same with an environment and more. Nothing is remembered.
  Trial probe(const Test& test, double seconds, const judge::RunOptions& options);
  std::optional<Trial> remembered(const Test& test);
  // Of the runs that are remembered.
  std::vector<std::string> failed_inputs();

  // The least CPU time of any fresh run so far, which is about what the language takes to start.
  double start_up_seconds() const { return start_up_seconds_; }

 private:
  Trial trial_of(const Test& test, judge::RunResult run);
  Trial run_fresh(const Test& test, double seconds, bool alone);
  double seconds_beside_others(const Test& test) const;
  Trial run_to_the_limit(const Test& test);
  std::optional<Trial> prove_endless(const Test& test, double seconds, bool warm);
  std::optional<Trial> find_endless_loop(const Test& test);
  void remember(const Test& test, const Trial& trial);

  const Task& task_;
  judge::Program program_;
  std::optional<judge::SourceFile> source_;
  std::mutex memory_mutex_;
  std::map<std::string, Trial> remembered_;
  std::atomic<double> start_up_seconds_ = 0;
  // The most CPU time that a tiny test has taken to finish.
  std::atomic<double> slowest_tiny_seconds_ = 0;
  // The size of an input on which the program has been shown to hang; 0 without one.
  std::atomic<std::size_t> hanging_bytes_ = 0;
  std::atomic<bool> was_proved_endless_ = false;
};

}  // namespace banrye::grade
