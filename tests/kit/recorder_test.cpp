#include "kit/recorder.hpp"
#include "kit/run.hpp"

#include <gtest/gtest.h>

namespace banrye::kit {
namespace {

constexpr LayerText counts{.id = "counts", .title = {"counts", "수"}};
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
