#include "replay/terminal.hpp"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "core/unicode.hpp"
#include "registry.hpp"
#include "replay/json.hpp"
#include "replay/samples.hpp"

namespace banrye::replay {
namespace {

std::string drawing(const Trace& trace, StepRange steps = {}, const Display& style = {}) {
  std::string text;
  draw(trace, steps, style, [&](std::string_view part) { text += part; });
  return text;
}

int widest_line(const std::string& text) {
  std::istringstream lines(text);
  int widest = 0;
  for (std::string line; std::getline(lines, line);) widest = std::max(widest, display_width(line));
  return widest;
}

std::string without_colour(std::string text) {
  for (auto at = text.find('\x1b'); at != std::string::npos; at = text.find('\x1b', at)) {
    text.erase(at, text.find('m', at) + 1 - at);
  }
  return text;
}

TEST(Terminal, DrawsOnlyTheStepsAskedFor) {
  EXPECT_EQ(drawing(pond(), {2, 2}), R"(Legend
  n token   → heading   n: owner   :n left   . empty   ! an event

Second 2: Move
  Everyone swims.
      1    2    3
  1 1:2  1:3   1→
  2   .    .    .
  - Token 1 swims 1 cell.
  ! Token 2 leaves.

Second 2: Fade
      1    2    3
  1 1:1  1:2   1→
  2   .    .    .
)");
  EXPECT_EQ(drawing(pond(), {3, 9}), "");
}

TEST(Terminal, AlignsHangulAndDrawsEveryShape) {
  const std::string text = drawing(workbench(), {}, {.locale = Locale::ko});
  EXPECT_EQ(text.substr(text.find("1단계")), R"(1단계: 냄새 줄이기
  table                               word
          1                     2      1  2  3
  승리 승리   9223372036854775807      a  <  b
     b   -7  -9223372036854775808
  graph
   *1-2: 5*  2-3: 12
)");
}

TEST(Terminal, DrawsStacksKindsOfWallAndViewsSideBySide) {
  EXPECT_EQ(drawing(yard(), {1, 1}), R"(Legend
  n,n fireballs (mass/speed/heading), bottom first   # rock   % well   a sign   *n* target
  n pips   . empty   ! an event

Step 1: Move
  Everyone swims.
  yard                                  tray
     1                        2   3       1  2
  1  .   1/1↑,2/1↑,3/1↑,4/1↑,+2  *.*    1 3  4
  2  #                        %   R
  - Token 5 swims 1 cell.
)");
}

TEST(Terminal, WrapsAWideBoardIntoBands) {
  const std::string text = drawing(pond(), {1, 1}, {.width = 14});
  EXPECT_NE(text.find("      1    2\n  1 1:3   1→\n  2   .    .\n\n      3\n  1  2←\n"), std::string::npos)
      << text;
}

TEST(Terminal, DrawsEveryExampleWithinTheWidthAndTheSameInColour) {
  for (const auto& entry : problems::all()) {
    if (!entry.problem().rules().has_replay) continue;
    const Trace trace = trace_of(entry.problem(), entry.problem().example());
    const StepRange steps{0, trace.frames().front().step + 5};
    for (const Locale locale : {Locale::en, Locale::ko}) {
      const std::string plain = drawing(trace, steps, {locale, 50, false});
      EXPECT_GT(widest_line(plain), 0) << entry.info.name;
      EXPECT_LE(widest_line(plain), 50) << entry.info.name;
      EXPECT_EQ(without_colour(drawing(trace, steps, {locale, 50, true})), plain) << entry.info.name;
    }
  }
}

TEST(SideBySide, MarksCellsOnBothSides) {
  EXPECT_EQ(side_by_side({"1", "20", "3", "4"}, {"1", "0", "3", ""}, 2, {1}, {.locale = Locale::ko}),
            "  올바른 격자     내 격자\n"
            "    1   2           1  2\n"
            "  1 1 [20]        1 1 [0]\n"
            "  2 3   4         2 3\n");
}

TEST(SideBySide, ShowsThePartAroundTheMark) {
  std::vector<std::string> board(100 * 100, "0");
  board[7098] = "7";
  const std::string text = side_by_side(board, board, 100, {7098}, {.width = 60});
  EXPECT_LE(widest_line(text), 60);
  EXPECT_NE(text.find("[7]"), std::string::npos);
  EXPECT_NE(text.find("Rows 59-83 and columns 96-100 are shown."), std::string::npos) << text;
}

TEST(SideBySide, SpellsOutWhatATerminalWouldActOn) {
  const std::string text = side_by_side({"0", "0"}, {"\x1b[31m", "a\nb"}, 2, {0}, {});
  EXPECT_EQ(text.find('\x1b'), std::string::npos);
  EXPECT_EQ(std::count(text.begin(), text.end(), '\n'), 3);
}

TEST(TraceJson, StartsARangeWithTheWholeStateAndCountsFromOne) {
  const JsonValue json = to_json(pond(), {2, 2}, Locale::ko);
  const auto& frames = json["frames"];
  ASSERT_EQ(frames.size(), 2U);
  EXPECT_EQ(frames[0]["changes"].at(2).dump(), R"({"layer":2,"cells":[[1,1,1],[1,2,1]]})");
  EXPECT_EQ(frames[0]["notes"].at(1).dump(),
            R"({"text":"2가 떠납니다.","cell":[1,3],"other_cell":null,"event":true})");
  EXPECT_EQ(frames[1].dump(),
            R"({"step":2,"phase":"fade","changes":[{"layer":3,"cells":[[1,1,1],[1,2,2]]}],"notes":[]})");
  EXPECT_EQ(json["layers"].at(1)["look"], "heading");
}

TEST(TraceJson, WritesAStackAsItsThings) {
  const JsonValue json = to_json(yard(), {0, 0}, Locale::en);
  EXPECT_EQ(json["layers"][0]["fields"].dump(), R"(["mass","speed","heading"])");
  EXPECT_EQ(json["frames"][0]["changes"][0]["cells"][0].dump(), "[1,1,[[5,2,2]]]");
}

}  // namespace
}  // namespace banrye::replay
