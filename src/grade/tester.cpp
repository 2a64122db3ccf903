#include "grade/tester.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/strings.hpp"
#include "grade/messages.hpp"
#include "judge/reports.hpp"
#include "run/cancellation.hpp"

namespace banrye::grade {
namespace {

using judge::Verdict;

// Shares of the time limit. A run alone goes on past the limit, to show whether it was near.
constexpr double safe_beside_others = 0.3;
constexpr double near_from = 0.8;
constexpr double near_until = 1.25;

constexpr std::size_t largest_remembered = 8192;
// On a larger input, a library that a warm JVM has already compiled could hide much of the time.
constexpr std::size_t largest_warm = 32'000;
// A program that takes longer than this on any input gains nothing from a warm start.
constexpr double longest_warm_start_up = 0.5;

// When a tiny test is first suspected of hanging, and when one is given up in a program known to hang.
constexpr double suspect_after = 0.3;
constexpr double hangs_after = 1;
constexpr double proof_seconds = 0.6;

bool was_stopped(const Trial& trial) { return trial.run.failure == Verdict::time_limit; }

bool is_stopped_under_pypy(const judge::SourceFile& source, const Test& test,
                           const judge::ProblemLimits& limits) {
  try {
    const auto program = judge::build(source).program;
    const double seconds = judge::limits_for(*source.language, limits).seconds * near_until;
    return program &&
           program->run(test.input, limits, {.stop_after_seconds = seconds}).failure == Verdict::time_limit;
  } catch (const Failure&) {
    return false;
  }
}

}  // namespace

void check_output(const Task& task, const Test& test, Trial& trial) {
  const std::string& output = trial.run.output;
  trial.verdict = task.check(test, output);
  trial.answer = trimmed(output);
  if (trial.verdict != Verdict::wrong_answer) return;
  const auto answer = judge::final_answer(output, test.expected);
  trial.noisy = answer && judge::compare_output(*answer, output) == Verdict::wrong_answer;
  if (!trial.noisy) return;
  trial.answer = trimmed(*answer);
  trial.answer_is_right = task.check(test, *answer) == Verdict::accepted;
}

bool fails_alike(const Trial& one, const Trial& other) {
  const auto kind = [](const Trial& trial) {
    return trial.run.crash && trial.verdict != Verdict::time_limit ? trial.run.crash->kind : std::string();
  };
  return one.failed() && other.failed() && one.verdict == other.verdict && kind(one) == kind(other);
}

double Tester::seconds_allowed() const {
  return judge::limits_for(program_.language(), task_.limits()).seconds;
}

Trial Tester::trial_of(const Test& test, judge::RunResult run) {
  Trial trial{.run = std::move(run)};
  if (trial.run.failure) {
    trial.verdict = *trial.run.failure;
    return trial;
  }
  check_output(task_, test, trial);
  // A worker thread that dies leaves the exit code at 0, and only the answer shows it.
  if (trial.run.crash && trial.failed()) {
    trial.run.failure =
        judge::is_out_of_memory(*trial.run.crash) ? Verdict::memory_limit : Verdict::runtime_error;
    return {*trial.run.failure, std::move(trial.run)};
  }
  const double seconds = trial.run.cpu_seconds;
  // A wrong answer that came a little late is a wrong answer on any machine.
  if (seconds > seconds_allowed() && !trial.failed()) trial = {Verdict::time_limit, std::move(trial.run)};
  if (test.tiny && seconds > slowest_tiny_seconds_) slowest_tiny_seconds_ = seconds;
  if (!trial.run.warm && (start_up_seconds_ == 0 || seconds < start_up_seconds_)) start_up_seconds_ = seconds;
  return trial;
}

Trial Tester::run_fresh(const Test& test, double seconds, bool alone) {
  return trial_of(test,
                  program_.run(test.input, task_.limits(), {.stop_after_seconds = seconds, .alone = alone}));
}

bool Tester::should_be_quick(const Test& test) const {
  return test.tiny && slowest_tiny_seconds_ <= suspect_after;
}

Trial Tester::run_to_the_limit(const Test& test) {
  const double seconds = seconds_allowed() * near_until;
  const auto for_pypy = source_ && should_be_quick(test) ? judge::under_pypy(*source_) : std::nullopt;
  if (!for_pypy) return run_fresh(test, seconds, true);
  std::stop_source stop;
  auto pypy = run::in_background([&] {
    const run::StopScope scope(stop.get_token());
    return is_stopped_under_pypy(*for_pypy, test, task_.limits());
  });
  Trial trial = run_fresh(test, seconds, false);
  if (!was_stopped(trial)) stop.request_stop();
  trial.stopped_under_pypy = was_stopped(trial) && pypy.get();
  return trial;
}

std::optional<Trial> Tester::prove_endless(const Test& test, double seconds, bool warm) {
  if (program_.language().family != judge::LanguageFamily::python) return std::nullopt;
  const judge::RunOptions options{.stop_after_seconds = seconds, .proves_loops = true};
  Trial trial{Verdict::time_limit, warm ? program_.probe(test.input, task_.limits(), options)
                                        : program_.run(test.input, task_.limits(), options)};
  if (!trial.run.crash || trial.run.crash->kind != judge::endless_loop_kind) return std::nullopt;
  was_proved_endless_ = true;
  remember(test, trial);
  return trial;
}

// Time alone does not tell a hang from a table that is built for every input, or from a search that is as
// long on every input. So short of the limit it takes a proof, or a program that has hung before.
std::optional<Trial> Tester::find_endless_loop(const Test& test) {
  if (test.input.size() > largest_remembered) return std::nullopt;
  // A program that has finished a tiny test after this long is slow, and looking again would only add to it.
  if (slowest_tiny_seconds_ > suspect_after) return std::nullopt;
  if (auto proved = prove_endless(test, proof_seconds, false)) return proved;
  if (test.input.size() > hanging_bytes_) return std::nullopt;
  Trial trial = run_fresh(test, std::min(hangs_after + start_up_seconds_, seconds_allowed()), false);
  return was_stopped(trial) ? std::optional(std::move(trial)) : std::nullopt;
}

Trial Tester::judge_alone(const Test& test, int tries) {
  const double allowed = seconds_allowed();
  std::optional<Trial> endless = find_endless_loop(test);
  Trial best = endless ? *std::move(endless) : run_to_the_limit(test);
  for (int runs = 1; runs < tries && best.verdict == Verdict::time_limit && !was_stopped(best); ++runs) {
    Trial again = run_fresh(test, allowed * near_until, true);
    if (again.run.cpu_seconds < best.run.cpu_seconds && !was_stopped(again)) best = std::move(again);
  }
  const bool is_about_time = best.verdict == Verdict::time_limit || !best.failed();
  best.borderline = is_about_time && !was_stopped(best) && best.run.cpu_seconds >= allowed * near_from;
  // A program that sleeps or waits is stopped with little CPU time, and is not in a loop.
  const bool was_busy = best.run.cpu_seconds >= std::min(allowed, hangs_after);
  if (was_stopped(best) && !best.run.crash && was_busy && (test.tiny || test.input.size() <= hanging_bytes_))
    best.run.crash = judge::Crash{std::string(judge::endless_loop_kind), messages::seems_endless};
  if (was_stopped(best) && best.run.crash && test.tiny)
    hanging_bytes_ = std::max(hanging_bytes_.load(), test.input.size());
  remember(test, best);
  return best;
}

double Tester::seconds_beside_others(const Test& test) const {
  const double safe = seconds_allowed() * safe_beside_others;
  const bool is_suspect = test.tiny || test.input.size() <= hanging_bytes_;
  return is_suspect ? std::min(safe, suspect_after + 3 * slowest_tiny_seconds_) : safe;
}

std::optional<Trial> Tester::judge_beside_others(const Test& test) {
  // Every run of this program takes too long for that.
  if (start_up_seconds_ > seconds_allowed() * safe_beside_others) return std::nullopt;
  Trial trial = run_fresh(test, seconds_beside_others(test), false);
  if (trial.verdict == Verdict::time_limit) return std::nullopt;
  remember(test, trial);
  return trial;
}

std::optional<Trial> Tester::screen(const Test& test) {
  // Until a fresh run has ended well, the program may be one that fails at once, or takes long on anything.
  if (start_up_seconds_ == 0 || start_up_seconds_ > longest_warm_start_up) return judge_beside_others(test);
  Trial trial = probe(test, seconds_beside_others(test), {});
  if (trial.verdict == Verdict::time_limit) return std::nullopt;
  const bool is_near_memory_limit = trial.run.peak_bytes > near_from * trial.run.limits.megabytes * (1 << 20);
  if (trial.run.warm && (trial.failed() || is_near_memory_limit)) return judge_beside_others(test);
  remember(test, trial);
  return trial;
}

Trial Tester::judge(const Test& test) {
  auto trial = test.input.size() <= hanging_bytes_ ? std::nullopt : judge_beside_others(test);
  return trial ? *std::move(trial) : judge_alone(test);
}

std::optional<Trial> Tester::remembered(const Test& test) {
  const std::lock_guard lock(memory_mutex_);
  const auto found = remembered_.find(test.input);
  return found == remembered_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::string> Tester::failed_inputs() {
  const std::lock_guard lock(memory_mutex_);
  std::vector<std::string> inputs;
  for (const auto& [input, trial] : remembered_) {
    if (trial.failed()) inputs.push_back(input);
  }
  return inputs;
}

Trial Tester::probe(const Test& test, double seconds) {
  if (auto known = remembered(test)) return *std::move(known);
  // For a loop that can be proved endless, that is quicker than waiting.
  if (auto proved = was_proved_endless_ ? prove_endless(test, seconds, true) : std::nullopt)
    return *std::move(proved);
  Trial trial = probe(test, seconds, {});
  if (trial.verdict != Verdict::time_limit) remember(test, trial);
  return trial;
}

Trial Tester::probe(const Test& test, double seconds, const judge::RunOptions& options) {
  judge::RunOptions capped = options;
  capped.stop_after_seconds = std::min(seconds, seconds_allowed());
  if (test.input.size() > largest_warm)
    return trial_of(test, program_.run(test.input, task_.limits(), capped));
  return trial_of(test, program_.probe(test.input, task_.limits(), capped));
}

void Tester::remember(const Test& test, const Trial& trial) {
  if (test.input.size() + trial.run.output.size() > largest_remembered) return;
  const std::lock_guard lock(memory_mutex_);
  remembered_.emplace(test.input, trial);
}

}  // namespace banrye::grade
