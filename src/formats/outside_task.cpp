// An outside problem as a task. docs/other-problems.md gives the rules.
#include <algorithm>
#include <bit>
#include <set>

#include "formats/messages.hpp"
#include "formats/test_source.hpp"
#include "grade/parallel.hpp"
#include "store/fingerprint.hpp"

namespace banrye::formats {
namespace {

using grade::Batch;
using grade::Test;

constexpr std::uintmax_t small_bytes = 20'000;
// Where a failure can be shrunk, this many seeds give it a good enough start.
constexpr std::int64_t seeds_before_shrinking = 60;

// One pass over the seeds, in which the generators take turns.
class RandomTests {
 public:
  RandomTests(TestSource& source, const Sampling& sampling) : source_(source), sampling_(sampling) {}

  std::optional<Test> make(std::int64_t run) {
    if (is_out_of_time()) return std::nullopt;
    const auto& generators = source_.programs().generators;
    const std::int64_t count = std::ssize(generators);
    Test test = source_.generate(generators[run % count], sampling_.first_seed + run / count);
    return is_new(test.input) ? source_.completed(std::move(test)) : std::nullopt;
  }

  bool has_one_input_for_all_seeds() {
    constexpr int enough_to_tell = 20;
    const std::lock_guard lock(mutex_);
    return made_ >= enough_to_tell && seen_.size() == 1;
  }

 private:
  bool is_out_of_time() {
    const std::lock_guard lock(mutex_);
    if (watch_) return sampling_.seconds && watch_->seconds() > *sampling_.seconds;
    watch_.emplace();
    return false;
  }

  bool is_new(std::string_view input) {
    const std::lock_guard lock(mutex_);
    ++made_;
    return seen_.insert(store::fingerprint(input)).second;
  }

  TestSource& source_;
  Sampling sampling_;
  std::mutex mutex_;
  std::optional<grade::Stopwatch> watch_;
  std::set<std::string> seen_;
  int made_ = 0;
};

class OutsideTask final : public grade::Task {
 public:
  explicit OutsideTask(OutsideProblem problem) : problem_(std::move(problem)) {}

  std::string id() const override { return problem_.id; }
  Text title() const override { return problem_.title; }
  std::string store_name() const override { return problem_.store_name; }
  judge::ProblemLimits limits() const override { return problem_.limits; }
  bool validates() const override { return source().can_invent(); }
  std::optional<Test> test_for(std::string_view input) const override { return source().candidate(input); }

  std::vector<Batch> batches() const override {
    TestSource& tests = source();
    Batch small;
    Batch large;
    for (const StoredTest& stored : problem_.stored_tests) {
      std::error_code unknown;
      Batch& batch = std::filesystem::file_size(stored.input, unknown) <= small_bytes ? small : large;
      batch.tests.emplace_back([&tests, &stored] { return tests.stored_test(stored); });
    }
    for (const HelperProgram& generator : tests.programs().single_generators)
      large.tests.emplace_back(
          [&tests, &generator] { return tests.completed(tests.generate(generator, {})); });
    std::vector<Batch> batches{std::move(small)};
    if (!problem_.generators.empty()) add_random_batches(batches);
    batches.push_back(std::move(large));
    return batches;
  }

  judge::Verdict check(const Test& test, std::string_view output) const override {
    try {
      return source().programs().check(test, output);
    } catch (const HelperFailure&) {
      // Only an invented input has no shape. To pass it is to rule it out, and the first failure stands.
      if (test.shape.empty()) return judge::Verdict::accepted;
      throw;
    }
  }

  bool has_one_answer() const override {
    const OutputRules& comparison = problem_.comparison;
    return problem_.checkers.empty() && !problem_.answers_vary && !comparison.absolute_tolerance &&
           !comparison.relative_tolerance;
  }

  std::vector<Text> notes() const override {
    std::vector<Text> notes = problem_.notes;
    for (Text& note : source().notes()) notes.push_back(std::move(note));
    if (random_ && random_->has_one_input_for_all_seeds())
      notes.push_back(messages::ignores_seed(source().programs().generators.front().name()));
    if (!problem_.states_time_limit)
      notes.push_back(messages::guessed_time_limit(with_decimals(problem_.limits.seconds, 0)));
    return notes;
  }

 private:
  TestSource& source() const {
    const std::lock_guard lock(mutex_);
    if (!source_) source_ = std::make_unique<TestSource>(problem_);
    return *source_;
  }

  void add_random_batches(std::vector<Batch>& batches) const {
    const Sampling& sampling = problem_.sampling;
    random_ = std::make_shared<RandomTests>(source(), sampling);
    const bool shrinks = validates();
    for (std::int64_t run = 0; run < sampling.runs; ++run) {
      const bool doubled = run % seeds_before_shrinking == 0 &&
                           std::has_single_bit(static_cast<std::uint64_t>(run / seeds_before_shrinking));
      if (run == 0 || (shrinks && doubled)) batches.push_back({.seconds = sampling.seconds});
      batches.back().tests.emplace_back([random = random_, run] { return random->make(run); });
    }
  }

  OutsideProblem problem_;
  mutable std::mutex mutex_;
  mutable std::unique_ptr<TestSource> source_;
  // The latest pass. A Python program may get a second one, under PyPy.
  mutable std::shared_ptr<RandomTests> random_;
};

}  // namespace

std::shared_ptr<const grade::Task> task_of(OutsideProblem problem) {
  const auto has_answer = [](const StoredTest& test) { return !test.answer.empty(); };
  if (problem.references.empty() && std::ranges::none_of(problem.stored_tests, has_answer)) {
    problem.notes.insert(problem.notes.begin(), messages::no_reference(problem.folder.string()));
    throw Failure("no-reference", joined(problem.notes, " "));
  }
  return std::make_shared<OutsideTask>(std::move(problem));
}

}  // namespace banrye::formats
