// Right and wrong simulations, with habits and shapes drawn at random, on the judge's own inputs.
#include <gtest/gtest.h>

#include <cstdio>
#include <optional>

#include "align/align.hpp"
#include "registry.hpp"
#include "shapes.hpp"

namespace banrye::testing {
namespace {

using align::Answer;

constexpr int seeds = 100;

struct Sample {
  std::string input;
  Trace trace;
};

Sample sample_of(const Learner& learner, int seed, Size size = Size::small) {
  const Problem& problem = *problems::find(learner.problem);
  const auto& families = problem.rules().families;
  std::size_t family = seed % families.size();
  while ((size == Size::max ? families[family].plan.max : families[family].plan.small) == 0)
    family = (family + 1) % families.size();
  Sample sample{problem.rules().generate(family, seed, size)};
  problem.parse(sample.input)->trace(sample.trace);
  return sample;
}

// Prints past the first few dozen seconds add time to the tests, and nothing else.
LearnerRun run_of(const Learner& learner, const Sample& sample, int fault, int seed) {
  LearnerRun run = learner.run(sample.input, fault, Random(seed, "habits"));
  std::erase_if(run.snapshots, [](const Snapshot& snapshot) { return snapshot.step > 30; });
  return run;
}

// The ways in which a right program's prints stray from one a second.
void disturb(LearnerRun& run, Random random) {
  std::vector<Snapshot>& all = run.snapshots;
  if (all.empty()) return;
  const int chosen = random.between<int>(0, std::ssize(all) - 1);
  const int number = random.between(2, 5);
  const int way = random.between(0, 5);
  if (way == 0) std::erase_if(all, [&](const Snapshot& one) { return one.step % number != 0; });
  if (way == 1) std::erase_if(all, [&](const Snapshot& one) { return one.step < number; });
  if (way == 2) std::erase_if(all, [&](const Snapshot&) { return random.one_in(3); });
  if (way == 3) all.insert(all.begin() + chosen, Snapshot(all[chosen]));
  if (way == 4) all.erase(all.begin() + chosen);
  if (way == 5) all = {all.back()};
}

std::optional<int> first_wrong_step(const LearnerRun& right, const LearnerRun& wrong) {
  for (std::size_t i = 0; i < std::min(right.snapshots.size(), wrong.snapshots.size()); ++i) {
    if (right.snapshots[i].grids != wrong.snapshots[i].grids) return right.snapshots[i].step;
  }
  return std::nullopt;
}

::testing::AssertionResult finds_no_difference(const Sample& sample, const std::string& text, Answer answer) {
  const align::Alignment alignment = align::align(sample.trace, text, "", answer);
  if (!alignment.divergence) return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure()
         << "second " << alignment.divergence->step << ", answer " << static_cast<int>(answer) << "\n"
         << joined(alignment.inferred, "\n").in(Locale::en) << "\n"
         << sample.input.substr(0, 150) << "\n"
         << text.substr(0, 900);
}

class Seeded : public ::testing::TestWithParam<const Learner*> {};

TEST_P(Seeded, RightPrintsAlignAndNeverDiffer) {
  int aligned = 0;
  for (int seed = 1; seed <= seeds; ++seed) {
    const Sample sample = sample_of(*GetParam(), seed);
    const LearnerRun run = run_of(*GetParam(), sample, 0, seed);
    ASSERT_EQ(std::to_string(run.answer), sample.trace.answer);
    const std::string text = printed(run, Random(seed, "shape"));
    // A program may have every board right and still count its answer wrongly.
    EXPECT_TRUE(finds_no_difference(sample, text, Answer::wrong)) << "seed " << seed;
    const align::Alignment alignment = align::align(sample.trace, text, "", Answer::right);
    EXPECT_FALSE(alignment.divergence) << finds_no_difference(sample, text, Answer::right).message();
    aligned += alignment.aligned ? 1 : 0;
  }
  std::printf("%s: %d of %d right programs aligned\n", GetParam()->problem.data(), aligned, seeds);
  EXPECT_GE(aligned, seeds * 80 / 100);
}

// The aim is none: docs/debug-prints.md lists this among the limits.
TEST_P(Seeded, SkippedRepeatedAndCutPrintsSeldomDiffer) {
  int unknown = 0;
  int wrong = 0;
  for (int seed = seeds + 1; seed <= 2 * seeds; ++seed) {
    const Sample sample = sample_of(*GetParam(), seed);
    LearnerRun run = run_of(*GetParam(), sample, 0, seed);
    Random random(seed, "disturbance");
    disturb(run, random);
    std::string text = printed(run, Random(seed, "shape"));
    if (seed % 3 == 0) text.resize(random.between<std::size_t>(0, text.size()));
    unknown += finds_no_difference(sample, text, Answer::unknown) ? 0 : 1;
    wrong += finds_no_difference(sample, text, Answer::wrong) ? 0 : 1;
  }
  std::printf("%s: of %d disturbed runs, %d falsely differ; %d if the answer is wrong\n",
              GetParam()->problem.data(), seeds, unknown, wrong);
  EXPECT_LE(unknown, seeds / 100);
  EXPECT_LE(wrong, seeds * 6 / 100);
}

struct Tally {
  int runs = 0;
  int exact = 0;
  int early = 0;
  int late = 0;

  void add(int step, const std::optional<align::Divergence>& found) {
    ++runs;
    if (found) ++(found->step == step ? exact : found->step < step ? early : late);
  }
};

TEST_P(Seeded, FindsTheFirstWrongSecond) {
  const Learner& learner = *GetParam();
  Tally by_answer[2];
  for (int seed = 1; seed <= 2 * seeds; ++seed) {
    const Sample sample = sample_of(learner, seed);
    const LearnerRun right = run_of(learner, sample, 0, seed);
    const LearnerRun wrong = run_of(learner, sample, Random(seed).between(1, learner.faults), seed);
    const auto step = first_wrong_step(right, wrong);
    if (!step) continue;
    const bool fails = right.answer != wrong.answer;
    const std::string text = printed(wrong, Random(seed, "shape"));
    const auto alignment = align::align(sample.trace, text, "", fails ? Answer::wrong : Answer::right);
    by_answer[fails ? 1 : 0].add(*step, alignment.divergence);
  }
  for (const Tally& tally : by_answer) {
    std::printf("%s, %s answer: of %d wrong runs, %d found at their second, %d earlier, %d later\n",
                learner.problem.data(), &tally == by_answer ? "right" : "wrong", tally.runs, tally.exact,
                tally.early, tally.late);
  }
  EXPECT_GE(by_answer[1].exact, by_answer[1].runs / 2);
  EXPECT_GT(by_answer[0].exact, 0);
}

TEST_P(Seeded, ComparesAFullSizeRunToItsEnd) {
  const Sample sample = sample_of(*GetParam(), 1, Size::max);
  const LearnerRun run = GetParam()->run(sample.input, 0, Random(1, "habits"));
  const auto alignment = align::align(sample.trace, printed(run, Random(1, "shape")), "", Answer::right);
  EXPECT_FALSE(alignment.divergence);
  EXPECT_EQ(alignment.compared_steps, sample.trace.frames().back().step);
}

INSTANTIATE_TEST_SUITE_P(Simulations, Seeded,
                         ::testing::Values(&scent_learner, &fishing_learner, &dust_learner),
                         [](const auto& given) { return std::string(given.param->problem); });

}  // namespace
}  // namespace banrye::testing
