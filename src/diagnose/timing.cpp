// The runs from which a law of growth is read.
#include <algorithm>
#include <cmath>
#include <limits>

#include "diagnose/failing_program.hpp"
#include "diagnose/growth.hpp"
#include "grade/problem_task.hpp"

namespace banrye::diagnose {
namespace {

constexpr double too_long = std::numeric_limits<double>::infinity();

// 0 where the program crashes, since that is below the range of interest.
double seconds_on(const FailingProgram& program, const grade::Test& test, double most_seconds) {
  const judge::RunResult run = program.tester.program().run(test.input, program.tester.task().limits(),
                                                            {.stop_after_seconds = most_seconds});
  return run.failure == judge::Verdict::time_limit ? too_long : run.failure ? 0 : run.cpu_seconds;
}

std::vector<std::int64_t> extents_of(const Instance& instance, const Problem& problem) {
  std::vector<std::int64_t> extents(problem.rules().dimensions().size());
  for (std::size_t dimension = 0; dimension < extents.size(); ++dimension)
    extents[dimension] = instance.extent(dimension);
  return extents;
}

// Looks for sizes at which a run is long enough to time and short enough to wait for.
class SizeSearch {
 public:
  SizeSearch(const grade::ProblemTask& task, const Instance& failing, const FailingProgram& program,
             double start_up)
      : task_(task),
        failing_(failing),
        program_(program),
        start_up_(start_up),
        // Shorter runs than this are mostly noise, and for Java mostly its compiler warming up.
        shortest_(0.005 + std::min(2 * start_up, 0.15)),
        longest_(0.4 + 8 * shortest_) {}

  double shortest() const { return shortest_; }

  std::vector<Timing> along(std::size_t dimension) {
    constexpr int most_searches = 9;
    dimension_ = dimension;
    timings_.clear();
    std::int64_t quick = 1;
    std::int64_t slow = failing_.extent(dimension);
    double seconds = 0;
    for (int search = 0; search < most_searches && slow - quick > 1 && seconds < longest_ / 3 &&
                         program_.budget.allows(stages::timing);
         ++search) {
      const std::int64_t extent =
          std::clamp<std::int64_t>(between(quick, slow, seconds), quick + 1, slow - 1);
      const double taken = seconds_at(extent);
      (taken == too_long ? slow : quick) = extent;
      if (taken != too_long) seconds = taken;
    }
    if (seconds >= 2 * shortest_) fill_in_below(quick, seconds);
    return timings_;
  }

 private:
  static std::int64_t between(std::int64_t quick, std::int64_t slow, double seconds) {
    // Nearer the slow end while nothing has been measured, since most of the range below is too quick to
    // time.
    const double share = seconds == 0 ? 0.7 : 0.5;
    return std::llround(std::pow(static_cast<double>(quick), 1 - share) *
                        std::pow(static_cast<double>(slow), share));
  }

  // Steps down in strides that halve the time, whatever the law turns out to be.
  void fill_in_below(std::int64_t extent, double seconds) {
    constexpr int most_steps = 4;
    double ratio = 0.85;
    for (int step = 0; step < most_steps && extent > 1 && program_.budget.allows(stages::timing); ++step) {
      const std::int64_t next = std::clamp<std::int64_t>(std::llround(extent * ratio), 1, extent - 1);
      const double taken = seconds_at(next);
      if (taken == too_long || (taken < shortest_ && next == extent - 1)) return;
      if (taken < shortest_) {
        ratio = std::sqrt(ratio);
        continue;
      }
      if (taken > 0.65 * seconds) ratio = std::max(ratio * ratio, 0.4);
      extent = next;
      seconds = taken;
    }
  }

  // 0 where the cut input is not valid.
  double seconds_at(std::int64_t extent) {
    const auto cut = task_.problem().parse_if_valid(failing_.resized(dimension_, extent));
    if (!cut) return 0;
    const grade::Test test = task_.test_of(*cut);
    const double seconds = std::max(0.0, seconds_on(program_, test, start_up_ + longest_) - start_up_);
    if (seconds != too_long)
      timings_.push_back({extents_of(*cut, task_.problem()), test.input.size(), seconds});
    return seconds;
  }

  const grade::ProblemTask& task_;
  const Instance& failing_;
  const FailingProgram& program_;
  double start_up_;
  double shortest_;
  double longest_;
  std::size_t dimension_ = 0;
  std::vector<Timing> timings_;
};

// A few times what the slowest usual way of reading takes: cin, Scanner or input().
double least_seconds_per_byte(const judge::Language& language) {
  using judge::LanguageFamily;
  const LanguageFamily family = language.family;
  const bool is_native =
      family == LanguageFamily::c || family == LanguageFamily::cpp || family == LanguageFamily::rust;
  return is_native ? 0.2e-6 : 1e-6;
}

}  // namespace

std::optional<Growth> measure_growth(const grade::ProblemTask& task, const Instance& failing,
                                     const FailingProgram& program) {
  constexpr double slowest_start_up = 1;
  const auto dimensions = task.problem().rules().dimensions();
  if (dimensions.empty() || !program.budget.allows(stages::timing)) return std::nullopt;
  double start_up = seconds_on(program, task.example(), slowest_start_up);
  if (start_up == too_long) return std::nullopt;
  start_up = std::min(start_up, seconds_on(program, task.example(), slowest_start_up));
  SizeSearch search(task, failing, program, start_up);
  GrowthData data{.dimensions = dimensions,
                  .failing_extents = extents_of(failing, task.problem()),
                  .seconds_allowed = program.failure.trial.run.limits.seconds,
                  .least_seconds = search.shortest(),
                  .least_seconds_per_byte = least_seconds_per_byte(program.tester.program().language())};
  for (std::size_t dimension = 0; dimension < dimensions.size(); ++dimension)
    data.timings.push_back(search.along(dimension));
  return law_in(data);
}

}  // namespace banrye::diagnose
