// What the replay says, on a terminal and on the page.
#pragma once

#include <array>
#include <string_view>

#include "core/text.hpp"

namespace banrye::replay::messages {

inline constexpr Message second{"Second {0}", "{0}초"};
inline constexpr Message step{"Step {0}", "{0}단계"};
inline constexpr Message answer{"Answer: {0}", "답: {0}"};
inline constexpr Message legend{"Legend", "범례"};
inline constexpr Message empty_cell{"empty", "빈칸"};
inline constexpr Message blocked{"blocked", "막힌 칸"};
inline constexpr Message route{"fixed route", "정해진 경로"};
inline constexpr Message stacked{"{0} ({1}), bottom first", "{0}({1}), 아래부터"};
inline constexpr Message event{"an event", "주요 사건"};
inline constexpr Message current{"current", "현재"};
inline constexpr Message source{"looked at", "참조"};
inline constexpr Message chosen{"chosen", "선택"};
inline constexpr Message rejected{"rejected", "제외"};
inline constexpr Message right_board{"expected", "올바른 격자"};
inline constexpr Message own_board{"yours", "내 격자"};
inline constexpr Message excerpt{"Rows {0}-{1} and columns {2}-{3} are shown.",
                                 "{0}~{1}행, {2}~{3}열만 표시했습니다."};

struct Word {
  std::string_view key;
  Message message;
};

// The page asks for these by key.
inline constexpr auto page_words = std::to_array<Word>({
    {"second", second},
    {"step", step},
    {"answer", answer},
    {"current", current},
    {"source", source},
    {"chosen", chosen},
    {"rejected", rejected},
    {"blocked", blocked},
    {"empty", empty_cell},
    {"otherLanguage", {"한국어", "English"}},
    {"theme", {"Light or dark", "밝게 또는 어둡게"}},
    {"input", {"Input", "입력"}},
    {"play", {"Play", "재생"}},
    {"pause", {"Pause", "일시 정지"}},
    {"back", {"Previous frame", "이전 장면"}},
    {"forward", {"Next frame", "다음 장면"}},
    {"previousEvent", {"Previous event", "이전 사건"}},
    {"nextEvent", {"Next event", "다음 사건"}},
    {"speed", {"Speed", "속도"}},
    {"timeline", {"Timeline", "타임라인"}},
    {"goTo", {"Go to", "이동"}},
    {"place", {"Row {0}, column {1}", "{0}행 {1}열"}},
    {"difference", {"First difference", "처음 달라지는 곳"}},
    {"differs",
     {"{0} should be {1}, but your program has {2}.", "{0}: 올바른 값은 {1}, 내 프로그램의 값은 {2}입니다."}},
    {"cellsDiffer", {"{0:cell|cells} differ in all.", "모두 {0}칸이 다릅니다."}},
    {"line", {"Line {0} wrote it.", "{0}번째 줄에서 쓴 값입니다."}},
    {"showDifference", {"Show in the replay", "리플레이에서 보기"}},
    {"right", {"Right", "정답"}},
    {"zoomIn", {"Zoom in (Ctrl and the wheel, or a double click)", "확대 (Ctrl+휠, 더블 클릭)"}},
    {"zoomOut", {"Zoom out", "축소"}},
    {"zoomWhole", {"Show the whole board", "판 전체 보기"}},
    {"whole", {"Fit", "전체"}},
    {"pointFor", {"Point at a cell for: {0}", "칸을 가리키면 표시: {0}"}},
    {"moreNotes",
     {"{0} more. Point at a cell to see its own.", "{0}개가 더 있습니다. 칸을 가리키면 볼 수 있습니다."}},
    {"abridged", {"This long run is abridged.", "긴 실행이라 일부를 생략했습니다."}},
    {"askForStep",
     {"For every reason here, add --steps {0} to banrye trace.",
      "이 단계의 이유를 모두 보려면 banrye trace에 --steps {0} 옵션을 붙이세요."}},
    {"loadStep", {"Show every reason of this step", "이 단계의 이유 모두 보기"}},
    {"yours", {"Your program", "내 프로그램"}},
    {"keys", {"Keys", "단축키"}},
    {"keyPlay", {"play or pause", "재생, 일시 정지"}},
    {"keyFrame", {"a frame back or on", "이전, 다음 장면"}},
    {"keyStep", {"a whole step back or on", "이전, 다음 단계"}},
    {"keyEnds", {"first or last frame", "처음, 마지막 장면"}},
    {"keyEvent", {"previous or next event", "이전, 다음 사건"}},
    {"keySpeed", {"slower or faster", "느리게, 빠르게"}},
    {"keyGoTo", {"go to a step", "원하는 단계로 이동"}},
    {"keyZoom", {"zoom in, out, or fit the board", "확대, 축소, 전체 보기"}},
    {"keyCell", {"look at a cell", "칸 살펴보기"}},
    {"keyDifference", {"go to the difference", "달라지는 곳으로 이동"}},
    {"failed",
     {"This browser cannot show the replay: {0}", "이 브라우저에서는 리플레이를 표시할 수 없습니다: {0}"}},
});

}  // namespace banrye::replay::messages
