#include "kit/recorder.hpp"
#include "kit/run.hpp"

#include <gtest/gtest.h>

namespace banrye::kit {
namespace {

constexpr Layer counts{.name = "counts", .title = {"counts", "수"}};
constexpr Phase counting{"count", {"Count", "세기"}, {"It counts.", "셉니다."}};
constexpr Sentence<1> reached{Message("It reaches {0}.", "{0}에 닿습니다.")};

Trace trace_of(int side, int steps, int wanted_step) {
  const auto play = [&](Recorder& recorder) {
    kit::Run run({}, nullptr, &recorder);
    Grid<int> board(side, side);
    run.watch(counts, board);
    for (int step = 1; step <= steps; ++step) {
      run.step();
      board[{1, 0}] = step;
      run.note(reached, Cell{1, 0});
      run.end(counting);
    }
  };
  Recorder surveyor;
  play(surveyor);
  Trace trace;
  trace.first_wanted_step = trace.last_wanted_step = wanted_step;
  Recorder recorder(trace, surveyor.survey());
  play(recorder);
  return trace;
}

// The first layer's values in the last frame, with a stack's numbers in place of its code.
std::vector<Stack> last_frame_of(const std::function<void(kit::Run&)>& oracle) {
  Recorder surveyor;
  kit::Run survey({}, nullptr, &surveyor);
  oracle(survey);
  Trace trace;
  Recorder recorder(trace, surveyor.survey());
  kit::Run run({}, nullptr, &recorder);
  oracle(run);
  Playback playback(trace);
  playback.seek(static_cast<int>(trace.frames().size()) - 1);
  std::vector<Stack> cells;
  for (const std::int64_t value : playback.values(0)) {
    const auto items = trace.layers()[0].look == Look::stack ? trace.items(value) : std::span(&value, 1);
    cells.emplace_back(items.begin(), items.end());
  }
  return cells;
}

TEST(Recorder, AGridOrAListThatShrinksLeavesBlanks) {
  static constexpr Layer scores{.name = "scores", .blank = -1};
  const std::vector<Stack> expected{{7}, {-1}, {-1}};
  EXPECT_EQ(last_frame_of([](kit::Run& run) {
              Grid<int> board(1, 3, 5);
              run.watch(scores, board);
              run.step();
              board = Grid<int>(1, 1, 7);
              run.end(counting);
            }),
            expected);
  EXPECT_EQ(last_frame_of([](kit::Run& run) {
              std::vector<int> list{5, 5, 5};
              run.watch(scores, list);
              run.step();
              list = {7};
              run.end(counting);
            }),
            expected);
}

TEST(Recorder, ThingsInOneCellPileUpOnlyInAStack) {
  static constexpr Layer piles{.name = "piles", .look = Look::stack};
  const auto shown_by = [](const Layer& layer) {
    return last_frame_of([&layer](kit::Run& run) {
      const std::vector<Cell> cells{{0, 1}, {0, 1}, {-1, 0}};
      run.watch_each(layer, {1, 2}, cells, [](Cell at, int index) { return Placed{at, {index + 1}}; });
      run.end(counting);
    });
  };
  EXPECT_EQ(shown_by(counts), (std::vector<Stack>{{0}, {2}}));
  EXPECT_EQ(shown_by(piles), (std::vector<Stack>{{}, {1, 2}}));
}

TEST(Recorder, AShortRunIsKeptWhole) {
  const Trace trace = trace_of(3, 5, 0);
  ASSERT_EQ(trace.frames().size(), 6U);
  EXPECT_FALSE(trace.sparse);
  EXPECT_EQ(trace.frames()[2].notes.at(0).text.in(Locale::en), "It reaches (2, 1).");
  EXPECT_EQ(trace.frames()[2].notes.at(0).cell, 3);
}

TEST(Recorder, ALongRunKeepsItsStartItsEndAndTheWantedStep) {
  const Trace trace = trace_of(2, 200'000, 123'457);
  EXPECT_TRUE(trace.sparse);
  EXPECT_LT(trace.frames().size(), 7000U);
  EXPECT_EQ(trace.frames()[trace.compared_steps].step, trace.compared_steps)
      << "only unbroken steps are compared";
  Playback playback(trace);
  for (const int step : {1, 123'456, 123'457, 200'000}) {
    const auto frame = std::ranges::find(trace.frames(), step, &Frame::step);
    ASSERT_NE(frame, trace.frames().end()) << step;
    playback.seek(static_cast<int>(frame - trace.frames().begin()));
    EXPECT_EQ(playback.values(0)[2], step);
  }
}

}  // namespace
}  // namespace banrye::kit
