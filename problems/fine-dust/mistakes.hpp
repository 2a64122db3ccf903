// The mistakes and conditions of the fine dust problem.
#pragma once

#include <array>

#include "core/oracle.hpp"

namespace banrye::problems::fine_dust {

inline constexpr Message at_once_rule{
    "All cells spread at the same moment, and what reaches a cell is added to what it kept.",
    "확산은 모든 칸에서 동시에 일어나고, 들어온 양은 그 칸에 남은 양에 더해집니다."};
inline constexpr Message share_rule{
    "A cell gives a fifth of its dust, rounded down, to each side neighbour but the purifier, and loses just "
    "what it gave.",
    "각 칸은 공기청정기가 아닌 상하좌우 칸에 미세먼지의 1/5(소수점 버림)씩을 주고, 준 만큼만 줄어듭니다."};
inline constexpr Message loop_rule{
    "All dust on a loop moves one cell: anticlockwise on the upper loop, clockwise on the lower.",
    "바람길의 미세먼지는 모두 한 칸씩 움직입니다. 위쪽은 반시계 방향, 아래쪽은 시계 방향입니다."};
inline constexpr Message purifier_rule{
    "Dust that enters the purifier is gone, and the air that leaves it is clean.",
    "공기청정기로 들어간 미세먼지는 사라지고, 나오는 바람에는 미세먼지가 없습니다."};
inline constexpr Message second_rule{"In each of the T seconds the dust spreads, and then the wind blows.",
                                     "T초 동안 매초 확산이 먼저 일어나고 그다음에 바람이 붑니다."};
inline constexpr Message sum_rule{"The answer is the dust that is left. The purifier's -1 is not dust.",
                                  "답은 남은 미세먼지의 합입니다. 공기청정기의 -1은 미세먼지가 아닙니다."};

inline constexpr Mistake spreads_in_place{
    "spreads-in-place",
    {"Dust spreads in place", "확산을 제자리에서 처리함"},
    at_once_rule,
    {"It spreads cell by cell, so dust that has just arrived spreads again in the same second.",
     "칸마다 차례로 확산시켜서 방금 들어온 미세먼지가 같은 초에 또 확산되는 것 같습니다."}};
inline constexpr Mistake remainder_overwrites{
    "remainder-overwrites",
    {"What a cell keeps overwrites what it got", "남은 양이 받은 양을 덮어씀"},
    at_once_rule,
    {"A dusty cell loses what came from above and from the left.",
     "미세먼지가 있는 칸이 위와 왼쪽에서 받은 양을 잃는 것 같습니다."}};
inline constexpr Mistake arrivals_not_cleared{
    "arrivals-not-cleared",
    {"Earlier spreads are added again", "이전 확산량이 또 더해짐"},
    at_once_rule,
    {"What a cell received in earlier seconds is added to it again every second.",
     "이전 초에 받은 양이 매초 다시 더해지는 것 같습니다."}};
inline constexpr Mistake spreads_into_purifier{
    "spreads-into-purifier",
    {"Dust spreads into the purifier", "공기청정기 칸으로도 확산됨"},
    share_rule,
    {"A cell beside the purifier loses a share to it.",
     "공기청정기 옆 칸이 공기청정기 쪽으로도 미세먼지를 잃는 것 같습니다."}};
inline constexpr Mistake always_loses_four{"always-loses-four",
                                           {"A cell always loses four shares", "항상 네 방향만큼 줄어듦"},
                                           share_rule,
                                           {"A cell loses four shares even beside a wall or the purifier.",
                                            "벽이나 공기청정기 옆에서도 네 방향만큼 빼는 것 같습니다."}};
inline constexpr Mistake source_keeps_all{"source-keeps-all",
                                          {"A cell keeps what it gave", "확산된 만큼 줄지 않음"},
                                          share_rule,
                                          {"A cell gives dust away without losing any.",
                                           "미세먼지를 나눠 주고도 원래 칸에서 빼지 않는 것 같습니다."}};
inline constexpr Mistake five_stays{
    "five-stays",
    {"Exactly 5 does not spread", "정확히 5일 때 확산되지 않음"},
    share_rule,
    {"It spreads only cells that hold more than 5.", "미세먼지가 5보다 많은 칸만 확산시키는 것 같습니다."}};
inline constexpr Mistake specks_vanish{"specks-vanish",
                                       {"Dust below 5 vanishes", "5 미만의 미세먼지가 사라짐"},
                                       share_rule,
                                       {"A cell with too little dust to spread loses all of it.",
                                        "확산되지 않을 만큼 적은 미세먼지를 버리는 것 같습니다."}};
inline constexpr Mistake only_into_clean{"only-into-clean",
                                         {"Dust spreads only to clean cells", "빈칸으로만 확산됨"},
                                         share_rule,
                                         {"It gives nothing to a neighbour that already holds dust.",
                                          "이미 미세먼지가 있는 칸으로는 확산시키지 않는 것 같습니다."}};
inline constexpr Mistake dust_comes_back{
    "dust-comes-back",
    {"Absorbed dust is not removed", "빨아들인 미세먼지가 사라지지 않음"},
    purifier_rule,
    {"Dust that enters the purifier comes out on its right.",
     "공기청정기로 들어간 미세먼지가 오른쪽 칸으로 다시 나오는 것 같습니다."}};
inline constexpr Mistake outlet_not_cleared{
    "outlet-not-cleared",
    {"The cell after the purifier is not cleared", "공기청정기 오른쪽 칸을 비우지 않음"},
    purifier_rule,
    {"The cell to the right of the purifier passes its dust on and also keeps it.",
     "공기청정기 오른쪽 칸의 미세먼지가 밀려난 뒤에도 그대로 남는 것 같습니다."}};
inline constexpr Mistake upper_loop_reversed{
    "upper-loop-reversed",
    {"The upper loop runs backwards", "위쪽 바람의 방향이 반대"},
    loop_rule,
    {"It turns the upper loop clockwise.", "위쪽 바람을 시계 방향으로 돌리는 것 같습니다."}};
inline constexpr Mistake lower_loop_reversed{
    "lower-loop-reversed",
    {"The lower loop runs backwards", "아래쪽 바람의 방향이 반대"},
    loop_rule,
    {"It turns the lower loop anticlockwise.", "아래쪽 바람을 반시계 방향으로 돌리는 것 같습니다."}};
inline constexpr Mistake corners_overwritten{
    "corners-overwritten",
    {"The corners of the loops are lost", "바람길 모서리의 값을 잃음"},
    loop_rule,
    {"It overwrites each corner before moving it on, so the dust before the corner is doubled.",
     "모서리 칸을 옮기기 전에 덮어써서 그 앞 칸의 미세먼지가 복제되는 것 같습니다."}};
inline constexpr Mistake top_left_corner_stuck{
    "top-left-corner-stuck",
    {"The top left corner is skipped", "왼쪽 위 모서리를 빠뜨림"},
    loop_rule,
    {"It never updates (1, 1) when the wind blows, so the dust that should arrive there is lost.",
     "바람이 불 때 (1, 1) 칸을 갱신하지 않아 그 칸으로 올 미세먼지가 사라지는 것 같습니다."}};
inline constexpr Mistake top_right_corner_stuck{
    "top-right-corner-stuck",
    {"The top right corner is skipped", "오른쪽 위 모서리를 빠뜨림"},
    loop_rule,
    {"It never updates (1, C) when the wind blows, so the dust that should arrive there is lost.",
     "바람이 불 때 (1, C) 칸을 갱신하지 않아 그 칸으로 올 미세먼지가 사라지는 것 같습니다."}};
inline constexpr Mistake bottom_left_corner_stuck{
    "bottom-left-corner-stuck",
    {"The bottom left corner is skipped", "왼쪽 아래 모서리를 빠뜨림"},
    loop_rule,
    {"It never updates (R, 1) when the wind blows, so the dust that should arrive there is lost.",
     "바람이 불 때 (R, 1) 칸을 갱신하지 않아 그 칸으로 올 미세먼지가 사라지는 것 같습니다."}};
inline constexpr Mistake bottom_right_corner_stuck{
    "bottom-right-corner-stuck",
    {"The bottom right corner is skipped", "오른쪽 아래 모서리를 빠뜨림"},
    loop_rule,
    {"It never updates (R, C) when the wind blows, so the dust that should arrive there is lost.",
     "바람이 불 때 (R, C) 칸을 갱신하지 않아 그 칸으로 올 미세먼지가 사라지는 것 같습니다."}};
inline constexpr Mistake wind_first{"wind-first",
                                    {"The wind blows before the spread", "확산보다 바람을 먼저 처리함"},
                                    second_rule,
                                    {"It runs the purifier first and spreads the dust afterwards.",
                                     "공기청정기를 먼저 돌리고 그다음에 확산시키는 것 같습니다."}};
inline constexpr Mistake one_second_short{
    "one-second-short",
    {"One second too few", "1초를 덜 진행함"},
    second_rule,
    {"It stops after T - 1 seconds.", "T - 1초만 진행하는 것 같습니다."}};
inline constexpr Mistake one_second_over{"one-second-over",
                                         {"One second too many", "1초를 더 진행함"},
                                         second_rule,
                                         {"It runs for T + 1 seconds.", "T + 1초를 진행하는 것 같습니다."}};
inline constexpr Mistake purifier_counted{"purifier-counted",
                                          {"The purifier is in the sum", "공기청정기의 -1까지 더함"},
                                          sum_rule,
                                          {"Its answer is 2 too small, as if the two -1 cells were added in.",
                                           "답이 2만큼 작습니다. -1인 두 칸까지 더한 것 같습니다."}};
inline constexpr Mistake corrected_twice{
    "corrected-twice",
    {"The sum is 2 too large", "합이 2만큼 큼"},
    sum_rule,
    {"Its answer is 2 too large, as if it made up for -1 cells that it had not added.",
     "답이 2만큼 큽니다. 더하지 않은 -1 두 칸을 보정한 것 같습니다."}};
inline constexpr Message always_answer{"There is always an answer: 0 if no dust is left.",
                                       "미세먼지가 남지 않았더라도 답 0을 출력해야 합니다."};
inline constexpr Mistake silent_when_clean{
    "silent-when-clean",
    {"Nothing is printed once the room is clean", "방이 일찍 깨끗해지면 출력이 없음"},
    always_answer,
    {"It ends without printing when a second starts with no dust in the room.",
     "미세먼지가 없는 채로 다음 초가 시작되면 아무것도 출력하지 않고 끝납니다."}};
inline constexpr Mistake silent_on_zero{"silent-on-zero",
                                        {"Nothing is printed for 0", "답이 0이면 출력이 없음"},
                                        always_answer,
                                        {"It ends without printing whenever no dust is left.",
                                         "미세먼지가 남지 않으면 아무것도 출력하지 않고 끝납니다."}};

inline constexpr std::array all_mistakes{&spreads_in_place,
                                         &remainder_overwrites,
                                         &arrivals_not_cleared,
                                         &spreads_into_purifier,
                                         &always_loses_four,
                                         &source_keeps_all,
                                         &five_stays,
                                         &specks_vanish,
                                         &only_into_clean,
                                         &dust_comes_back,
                                         &outlet_not_cleared,
                                         &upper_loop_reversed,
                                         &lower_loop_reversed,
                                         &corners_overwritten,
                                         &top_left_corner_stuck,
                                         &top_right_corner_stuck,
                                         &bottom_left_corner_stuck,
                                         &bottom_right_corner_stuck,
                                         &wind_first,
                                         &one_second_short,
                                         &one_second_over,
                                         &purifier_counted,
                                         &corrected_twice,
                                         &silent_when_clean,
                                         &silent_on_zero};

inline constexpr Condition several_seconds{"several-seconds", {"T is at least 2", "T가 2 이상"}};
inline constexpr Condition dust_spreads{"dust-spreads", {"some dust spreads", "확산이 일어남"}};
inline constexpr Condition dust_on_loop{"dust-on-loop",
                                        {"there is dust on a loop", "바람길에 미세먼지가 있음"}};
inline constexpr Condition dust_absorbed{"dust-absorbed",
                                         {"the purifier takes in dust", "공기청정기가 미세먼지를 빨아들임"}};
inline constexpr Condition taller_than_wide{"taller-than-wide", {"R is greater than C", "R이 C보다 큼"}};
inline constexpr Condition wider_than_tall{"wider-than-tall", {"C is greater than R", "C가 R보다 큼"}};
inline constexpr Condition purifier_off_centre{
    "purifier-off-centre", {"the two loops differ in height", "위아래 바람길의 높이가 다름"}};
inline constexpr Condition spreads_onto_dust{
    "spreads-onto-dust", {"dust spreads to a cell that holds dust", "미세먼지가 있는 칸으로 확산됨"}};
inline constexpr Condition spreads_at_wall{"spreads-at-wall",
                                           {"dust spreads beside a wall", "벽 옆에서 확산이 일어남"}};
inline constexpr Condition spreads_at_purifier{
    "spreads-at-purifier", {"dust spreads beside the purifier", "공기청정기 옆에서 확산이 일어남"}};
inline constexpr Condition has_speck{"has-speck",
                                     {"a cell holds 1 to 4", "미세먼지가 1 이상 4 이하인 칸이 있음"}};
inline constexpr Condition has_five{"has-five",
                                    {"a cell holds exactly 5", "미세먼지가 정확히 5인 칸이 있음"}};
inline constexpr Condition dust_on_upper_loop{
    "dust-on-upper-loop", {"there is dust on the upper loop", "위쪽 바람길에 미세먼지가 있음"}};
inline constexpr Condition dust_on_lower_loop{
    "dust-on-lower-loop", {"there is dust on the lower loop", "아래쪽 바람길에 미세먼지가 있음"}};
inline constexpr Condition dust_at_outlet{
    "dust-at-outlet",
    {"there is dust just right of the purifier", "공기청정기 바로 오른쪽에 미세먼지가 있음"}};
inline constexpr Condition dust_at_corner{
    "dust-at-corner", {"dust turns a corner of a loop", "미세먼지가 바람길의 모서리를 돎"}};
inline constexpr Condition over_thousand{"over-thousand",
                                         {"a cell grows past 1000", "미세먼지가 1000을 넘는 칸이 생김"}};
inline constexpr Condition at_size_limit{"longest-side", {"R or C is 50", "R 또는 C가 50"}};
inline constexpr Condition no_dust_left{"no-dust-left", {"no dust is left", "미세먼지가 하나도 남지 않음"}};

inline constexpr std::array all_conditions{
    &several_seconds,    &dust_spreads,        &dust_on_loop,        &dust_absorbed,
    &taller_than_wide,   &wider_than_tall,     &purifier_off_centre, &spreads_onto_dust,
    &spreads_at_wall,    &spreads_at_purifier, &has_speck,           &has_five,
    &dust_on_upper_loop, &dust_on_lower_loop,  &dust_at_outlet,      &dust_at_corner,
    &over_thousand,      &at_size_limit,       &no_dust_left};

}  // namespace banrye::problems::fine_dust
