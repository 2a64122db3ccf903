// Runs many edits on a few small tests, to find those that are worth judging.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "locate/edits/edit.hpp"
#include "locate/edits/sites.hpp"
#include "locate/search/spectrum.hpp"

namespace banrye::locate {

// What an edit that repairs the counterexample does on the other small tests.
struct Effect {
  const Edit* edit = nullptr;
  // Of the tests that failed, the counterexample among them.
  int repaired = 0;
  int missed = 0;
  // Of those that passed; one at most.
  int broken = 0;
  // One that it does not repair.
  std::optional<grade::Finding> failure;

  double share_repaired() const { return missed == 0 ? 1 : (repaired - 1.0) / (repaired + missed); }
};

// The first `most` edits that can be switched, in lots of a size that compiles quickly and that Java allows.
// Unlikely edits only fill up the last lot.
std::vector<std::vector<const Edit*>> batches_of(const Syntax& syntax, const std::vector<Site>& sites,
                                                 const std::vector<Edit>& edits, std::size_t most);

class Screen {
 public:
  Screen(const judge::SourceFile& source, const Syntax& syntax, const grade::Task& task,
         const grade::Finding& counterexample, const Spectrum& spectrum);

  // Fewer than `most`, once a batch is loaded and each run turns out to be long.
  std::size_t affordable(std::size_t most) const;
  // Builds the program that can make these edits. False if there is none that fails as the original does.
  bool load(std::vector<const Edit*> batch, int stuck_loop);
  // For edits of the loaded batch. The effects are in the same order.
  std::vector<Effect> run(std::span<const Edit* const> edits, const std::function<bool()>& is_out_of_time);

  // Adds a test that a survivor has failed; false if it is too large for that.
  bool learn(const grade::Finding& failure);
  bool passes_last(const Edit& edit);

 private:
  struct Hurdle {
    grade::Test test;
    std::int64_t most_steps;
    double seconds;
  };

  Hurdle hurdle_of(const Observation& run) const;
  grade::Trial run_on(const Hurdle& hurdle, int number);
  std::optional<Effect> run_one(const Edit* edit);

  const judge::SourceFile& source_;
  const Syntax& syntax_;
  const grade::Task& task_;
  const grade::Finding& counterexample_;
  const Spectrum& spectrum_;
  double unedited_seconds_ = 0;
  std::int64_t usual_steps_ = 0;
  std::int64_t most_steps_ = 0;
  std::vector<Hurdle> failing_;
  std::vector<Hurdle> passing_;
  std::unique_ptr<grade::Tester> tester_;
  std::map<const Edit*, int> numbers_;
};

}  // namespace banrye::locate
