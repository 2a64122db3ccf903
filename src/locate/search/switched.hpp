// Builds that can each make many edits, and how those edits fare on a test.
//
// Starting a run takes far longer than a small test does, so a copy can sweep: it runs once for each number
// in BANRYE_SWEEP, up to a -1, and ends each output with the line "@banrye 0", or with "@banrye 1" after a
// crash, its last step or, except in Java, BANRYE_MILLISECONDS. Runs may disturb each other there, which can
// only lose an edit: a sweep proves nothing.
#pragma once

#include <deque>
#include <future>
#include <map>
#include <memory>
#include <span>
#include <stop_token>
#include <vector>

#include "grade/suite.hpp"
#include "locate/edits/edit.hpp"
#include "locate/edits/sites.hpp"

namespace banrye::locate {

using Edits = std::vector<const Edit*>;

// A test, and when a run on it is given up.
struct Hurdle {
  grade::Test test;
  std::int64_t most_steps;
  // What the original took.
  double usual_seconds;
};

// What every build of one search has in common.
struct Switching {
  const judge::SourceFile& source;
  const Syntax& syntax;
  const std::vector<Site>& sites;
  const grade::Task& task;
  const grade::Finding& counterexample;
  int stuck_loop;
};

class SwitchedProgram {
 public:
  // Null if there is no such program, or if unedited it clears the hurdle that the original failed.
  static std::unique_ptr<SwitchedProgram> build(const Switching& switching, Edits batch,
                                                const Hurdle& failed);
  SwitchedProgram(const Switching& switching, const judge::Program& program)
      : switching_(switching), tester_(switching.task, program) {}

  // Those that compiled, in the order of the batch.
  const Edits& edits() const { return edits_; }
  // In the same order.
  Edits clearing(const Hurdle& hurdle, std::span<const Edit* const> edits);
  grade::Trial run(const Hurdle& hurdle, const Edit* edit);

 private:
  std::vector<grade::Trial> sweep(const Hurdle& hurdle, std::span<const Edit* const> edits) const;
  bool clears(const grade::Trial& trial) const;

  const Switching& switching_;
  grade::Tester tester_;
  Edits edits_;
  // Null is the program as it is.
  std::map<const Edit*, int> numbers_{{nullptr, 0}};
  bool can_sweep_ = false;
};

// The first `most` edits that can be switched, in batches of a size that compiles quickly and that Java
// allows. The next ones are built while one is tried.
class SwitchedBuilds {
 public:
  SwitchedBuilds(const Switching& switching, const std::vector<Edit>& edits, std::size_t most, Hurdle failed);
  SwitchedBuilds(const SwitchedBuilds&) = delete;
  SwitchedBuilds& operator=(const SwitchedBuilds&) = delete;
  ~SwitchedBuilds() { stop_.request_stop(); }

  bool is_empty() const { return waiting_.empty() && building_.empty(); }
  // Null for a batch that could not be built.
  std::unique_ptr<SwitchedProgram> next();

 private:
  void start_builds();

  const Switching& switching_;
  const Hurdle failed_;
  std::deque<Edits> waiting_;
  std::stop_source stop_;
  std::deque<std::future<std::unique_ptr<SwitchedProgram>>> building_;
};

}  // namespace banrye::locate
