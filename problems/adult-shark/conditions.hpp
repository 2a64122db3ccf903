// Facts about a board and its run, from general to specific.
#pragma once

#include <array>

#include "core/oracle.hpp"

namespace banrye::problems::adult_shark::facts {

inline constexpr Condition ends{"ends",
                                {"shark 1 is alone within 1000 seconds", "1000초 안에 1번 상어만 남음"}};
inline constexpr Condition never_ends{"never-ends", {"the answer is -1", "답이 -1임"}};
inline constexpr Condition brief_scent{"brief-scent", {"k = 1", "k = 1"}};
inline constexpr Condition lasting_scent{"lasting-scent", {"k is at least 2", "k가 2 이상임"}};
inline constexpr Condition several_sharks{"several-sharks",
                                          {"there are at least three sharks", "상어가 세 마리 이상임"}};
inline constexpr Condition more_sharks_than_rows{"more-sharks-than-rows",
                                                 {"M is greater than N", "M이 N보다 큼"}};
inline constexpr Condition largest_board{"largest-board", {"N = 20", "N = 20"}};
inline constexpr Condition meeting{"meeting", {"two sharks meet", "상어 두 마리가 만남"}};
inline constexpr Condition boxed_in{
    "boxed-in", {"a shark has no unscented neighbour", "냄새 없는 칸이 옆에 없는 상어가 있음"}};
inline constexpr Condition enters_faded_cell{
    "enters-faded-cell", {"a shark enters a cell whose scent has gone", "상어가 냄새가 사라진 칸에 들어감"}};
inline constexpr Condition passes_own_scent{"passes-own-scent",
                                            {"a shark passes over its own scent for an unscented cell",
                                             "상어가 우선순위가 높은 자기 냄새 칸 대신 냄새 없는 칸으로 감"}};
inline constexpr Condition avoids_dying_scent{
    "avoids-dying-scent",
    {"a scent in its last second turns a shark away", "남은 시간이 1인 냄새 때문에 상어가 다른 칸으로 감"}};
inline constexpr Condition avoids_departed_scent{
    "avoids-departed-scent",
    {"a departed shark's scent turns a shark away", "쫓겨난 상어의 냄새 때문에 상어가 다른 칸으로 감"}};
inline constexpr Condition retreat_has_choice{
    "retreat-has-choice",
    {"a boxed-in shark has its own scent on several sides", "갇힌 상어 옆에 자기 냄새가 있는 칸이 여럿임"}};
inline constexpr Condition run_goes_on{
    "run-goes-on", {"the run goes on after a meeting", "상어가 만난 뒤에도 시뮬레이션이 이어짐"}};
inline constexpr Condition meeting_without_first{"meeting-without-first",
                                                 {"sharks meet without shark 1", "1번이 아닌 상어끼리 만남"}};
inline constexpr Condition winner_comes_later{
    "winner-comes-later",
    {"a meeting's winner comes from later in reading order than a loser",
     "이긴 상어가 진 상어보다 격자에서 뒤쪽 칸에 있었음"}};
inline constexpr Condition several_leave{
    "several-leave", {"several sharks leave in one second", "같은 초에 여러 마리가 쫓겨남"}};
inline constexpr Condition three_meet{
    "three-meet", {"three or more sharks meet in one cell", "상어 세 마리 이상이 한 칸에서 만남"}};
inline constexpr Condition ends_at_once{"ends-at-once", {"the run ends in second 1", "1초 만에 끝남"}};
inline constexpr Condition ends_in_last_second{"ends-in-last-second",
                                               {"the run ends in second 1000", "정확히 1000초에 끝남"}};
inline constexpr Condition ends_just_too_late{"ends-just-too-late",
                                              {"the run would end in second 1001", "1001초가 되어야 끝남"}};

inline constexpr std::array all{&ends,
                                &never_ends,
                                &brief_scent,
                                &lasting_scent,
                                &several_sharks,
                                &more_sharks_than_rows,
                                &largest_board,
                                &meeting,
                                &boxed_in,
                                &enters_faded_cell,
                                &passes_own_scent,
                                &avoids_dying_scent,
                                &avoids_departed_scent,
                                &retreat_has_choice,
                                &run_goes_on,
                                &meeting_without_first,
                                &winner_comes_later,
                                &several_leave,
                                &three_meet,
                                &ends_at_once,
                                &ends_in_last_second,
                                &ends_just_too_late};

}  // namespace banrye::problems::adult_shark::facts
