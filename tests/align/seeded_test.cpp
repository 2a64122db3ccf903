// Right and wrong simulations, with habits and shapes drawn at random, on the judge's own inputs.
#include <gtest/gtest.h>

#include <cstdio>
#include <deque>
#include <map>
#include <optional>

#include "align/align.hpp"
#include "align/habits.hpp"
#include "align/rehearsals.hpp"
#include "registry.hpp"
#include "shapes.hpp"

namespace banrye::testing {
namespace {

using align::Answer;

#ifdef __SANITIZE_ADDRESS__
constexpr bool sanitized = true;
#else
constexpr bool sanitized = false;
#endif

// The scent's runs are long and have four layers, so each costs ten times as much as the others'.
int seeds_for(const Learner& learner) {
  return (&learner == &scent_learner ? 40 : 200) / (sanitized ? 20 : 1);
}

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

std::optional<int> first_wrong_step(const std::vector<Snapshot>& right, const std::vector<Snapshot>& wrong) {
  for (std::size_t i = 0; i < std::min(right.size(), wrong.size()); ++i) {
    if (right[i].grids != wrong[i].grids) return right[i].step;
  }
  return std::nullopt;
}

// One learner's program: the seed gives its habits and its shape.
struct Author {
  const Learner& learner;
  int seed;
  int fault = 0;
  bool disturbed = false;

  LearnerRun run_on(const Sample& sample) const {
    LearnerRun run = learner.run(sample.input, fault, Random(seed, "habits"));
    std::erase_if(run.snapshots, [](const Snapshot& snapshot) { return snapshot.step > steps_compared; });
    if (disturbed) disturb(run, Random(seed, "disturbance"));
    return run;
  }

  std::string text_of(const LearnerRun& run) const { return printed(run, Random(seed, "shape")); }
};

Answer answer_of(const LearnerRun& run, const Sample& sample) {
  return std::to_string(run.answer) == sample.trace.answer ? Answer::right : Answer::wrong;
}

const std::vector<Sample>& rehearsal_samples(const Learner& learner) {
  static std::map<const Learner*, std::vector<Sample>> known;
  std::vector<Sample>& samples = known[&learner];
  if (!samples.empty()) return samples;
  for (const auto& instance : align::rehearsal_inputs(*problems::find(learner.problem)))
    instance->trace(samples.emplace_back(Sample{instance->text()}).trace);
  return samples;
}

align::Habits habits_of(const Author& author) {
  std::deque<std::string> texts;
  std::vector<align::ProgramRun> runs;
  for (const Sample& sample : rehearsal_samples(author.learner)) {
    const LearnerRun run = author.run_on(sample);
    runs.push_back({&sample.trace, texts.emplace_back(author.text_of(run)), "", answer_of(run, sample)});
  }
  return align::Habits(runs);
}

::testing::AssertionResult shows_no_difference(const align::Alignment& alignment, const Sample& sample,
                                               const std::string& text) {
  if (!alignment.divergence) return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure() << "second " << alignment.divergence->step << "\n"
                                       << joined(alignment.inferred, "\n").in(Locale::en) << "\n"
                                       << sample.input.substr(0, 150) << "\n"
                                       << text.substr(0, 900);
}

class Seeded : public ::testing::TestWithParam<const Learner*> {};

TEST_P(Seeded, RehearsesOnADozenInputs) { EXPECT_EQ(rehearsal_samples(*GetParam()).size(), 12); }

TEST_P(Seeded, RightPrintsAlignAndNeverDiffer) {
  const int seeds = seeds_for(*GetParam());
  int aligned = 0;
  for (int seed = 1; seed <= seeds; ++seed) {
    const Author author{*GetParam(), seed};
    const Sample sample = sample_of(*GetParam(), seed);
    const LearnerRun run = author.run_on(sample);
    ASSERT_EQ(answer_of(run, sample), Answer::right);
    const std::string text = author.text_of(run);
    // A program may have every board right and still count its answer wrongly.
    const align::ProgramRun miscounted{&sample.trace, text, "", Answer::wrong};
    EXPECT_TRUE(shows_no_difference(align::align(miscounted, {}), sample, text)) << "seed " << seed;
    const align::Alignment alignment = align::align(miscounted, habits_of(author));
    EXPECT_TRUE(shows_no_difference(alignment, sample, text)) << "rehearsed, seed " << seed;
    aligned += alignment.aligned ? 1 : 0;
  }
  std::printf("%s: %d of %d right programs aligned\n", GetParam()->problem.data(), aligned, seeds);
  EXPECT_GE(aligned, seeds * 95 / 100);
}

void expect_disturbed_prints_to_pass(const Learner& learner, int seed) {
  const Author author{.learner = learner, .seed = seed, .disturbed = true};
  const Sample sample = sample_of(learner, seed);
  std::string text = author.text_of(author.run_on(sample));
  if (seed % 3 == 0) text.resize(Random(seed, "cut").between<std::size_t>(0, text.size()));
  for (const Answer answer : {Answer::unknown, Answer::wrong})
    EXPECT_TRUE(shows_no_difference(align::align({&sample.trace, text, "", answer}, {}), sample, text))
        << "seed " << seed;
  EXPECT_TRUE(shows_no_difference(align::align({&sample.trace, text, "", Answer::wrong}, habits_of(author)),
                                  sample, text))
      << "rehearsed, seed " << seed;
}

TEST_P(Seeded, SkippedRepeatedAndCutPrintsNeverDiffer) {
  constexpr int first_seed = 101;
  for (int seed = first_seed; seed < first_seed + seeds_for(*GetParam()); ++seed)
    expect_disturbed_prints_to_pass(*GetParam(), seed);
}

// A dropped print puts a board of net changes where the dust was due.
TEST(SeededDust, ScratchBoardsOutOfTurnNeverDiffer) {
  for (const int seed : {534, 1204, 1215, 1397, 1530, 1711, 2255})
    expect_disturbed_prints_to_pass(dust_learner, seed);
}

TEST(SeededFishing, ARepeatedBoardNeverDiffers) {
  for (const int seed : {415, 583, 595, 989, 1051, 1301})
    expect_disturbed_prints_to_pass(fishing_learner, seed);
}

// Its fault, which does not show in this run, spoils the rehearsals and so the guess at the boards' height.
TEST(SeededFishing, BoardsWithNoLineBetweenThemNeverDiffer) {
  constexpr int seed = 957;
  const Author author{fishing_learner, seed, Random(seed).between(1, fishing_learner.faults)};
  const Sample sample = sample_of(fishing_learner, seed);
  const std::string text = author.text_of(author.run_on(sample));
  EXPECT_TRUE(shows_no_difference(align::align({&sample.trace, text, "", Answer::right}, habits_of(author)),
                                  sample, text));
}

struct Tally {
  int runs = 0;
  int in_time = 0;
  int late = 0;
};

TEST_P(Seeded, FindsTheFirstWrongSecond) {
  const Learner& learner = *GetParam();
  Tally by_answer[2];
  for (int seed = 1; seed <= seeds_for(learner); ++seed) {
    const Author author{learner, seed, Random(seed).between(1, learner.faults)};
    const Sample sample = sample_of(learner, seed);
    const LearnerRun right = Author{learner, seed}.run_on(sample);
    const LearnerRun wrong = author.run_on(sample);
    const auto step = first_wrong_step(right.snapshots, wrong.snapshots);
    const std::string text = author.text_of(wrong);
    const Answer answer = answer_of(wrong, sample);
    const auto alignment = align::align({&sample.trace, text, "", answer}, habits_of(author));
    const auto astray = first_wrong_step(right.states, wrong.states);
    if (!astray && right.states.size() == wrong.states.size() && alignment.compared_steps <= steps_compared) {
      EXPECT_TRUE(shows_no_difference(alignment, sample, text)) << "seed " << seed;
    }
    if (!step) continue;
    Tally& tally = by_answer[answer == Answer::wrong ? 1 : 0];
    ++tally.runs;
    if (!alignment.divergence) continue;
    // A print early in one second may show what went wrong late in the second before.
    EXPECT_GE(alignment.divergence->step, astray.value_or(*step)) << "seed " << seed;
    ++(alignment.divergence->step <= *step ? tally.in_time : tally.late);
  }
  for (const Tally& tally : by_answer) {
    std::printf("%s, %s answer: of %d wrong runs, %d found by their first wrong print, %d later\n",
                learner.problem.data(), &tally == by_answer ? "right" : "wrong", tally.runs, tally.in_time,
                tally.late);
  }
  // A few seeds make no proportion.
  if (sanitized) return;
  EXPECT_GE(by_answer[1].in_time, by_answer[1].runs / 2);
  EXPECT_GE(by_answer[1].in_time + by_answer[1].late, by_answer[1].runs * 4 / 5);
  EXPECT_GT(by_answer[0].in_time, 0);
}

TEST_P(Seeded, ComparesAFullSizeRunToItsEnd) {
  if (sanitized) GTEST_SKIP() << "too slow under AddressSanitizer";
  const Sample sample = sample_of(*GetParam(), 1, Size::max);
  const Author author{*GetParam(), 1};
  const std::string text = author.text_of(GetParam()->run(sample.input, 0, Random(1, "habits")));
  const auto alignment = align::align({&sample.trace, text, "", Answer::right}, habits_of(author));
  EXPECT_FALSE(alignment.divergence);
  EXPECT_EQ(alignment.compared_steps, sample.trace.frames().back().step);
}

INSTANTIATE_TEST_SUITE_P(Simulations, Seeded,
                         ::testing::Values(&scent_learner, &fishing_learner, &dust_learner),
                         [](const auto& given) { return std::string(given.param->problem); });

}  // namespace
}  // namespace banrye::testing
