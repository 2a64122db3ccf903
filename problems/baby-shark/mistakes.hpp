// The mistakes and conditions of the baby shark problem.
#pragma once

#include <array>

#include "core/oracle.hpp"

namespace banrye::problems::baby_shark {

inline constexpr Message tie_rule{
    "Of the nearest edible fish the shark takes the topmost, and of those the leftmost.",
    "가장 가까운 물고기가 여럿이면 가장 위, 그중에서도 가장 왼쪽의 물고기를 먹습니다."};
inline constexpr Message nearest_rule{
    "The shark goes to the edible fish with the shortest path, and stops when it can reach none.",
    "상어는 먹을 수 있는 물고기 중 경로가 가장 짧은 것에게 가고, 갈 수 있는 것이 없으면 멈춥니다."};
inline constexpr Message size_rule{
    "The shark eats only smaller fish, passes fish of its own size, and cannot pass larger ones.",
    "상어는 자기보다 작은 물고기만 먹고, 크기가 같은 물고기는 지나갈 수만 있으며, 더 큰 물고기는 지나갈 수 "
    "없습니다."};
inline constexpr Message growth_rule{
    "After as many meals as its size the shark grows by 1, and the count starts again.",
    "자기 크기와 같은 수의 물고기를 먹을 때마다 크기가 1 커지고, 먹은 수는 다시 셉니다."};
inline constexpr Message mark_rule{
    "The 9 only shows where the shark starts. It is no fish, and that cell is empty.",
    "9는 상어의 처음 위치를 나타낼 뿐입니다. 물고기가 아니며 그 칸은 빈칸입니다."};

inline constexpr Mistake first_found_up_left_right{
    "first-found-up-left-right",
    {"The search order breaks ties (up, left, right, down)", "탐색 순서로 동률을 가림(상, 좌, 우, 하)"},
    tie_rule,
    {"It eats the first fish that a search in the order up, left, right, down meets, which is not always the "
     "topmost.",
     "상, 좌, 우, 하 순서로 탐색하다 처음 만난 물고기를 먹는 것 같습니다. 그 물고기가 항상 가장 위에 있지는 "
     "않습니다."}};
inline constexpr Mistake first_found_up_left_down{
    "first-found-up-left-down",
    {"The search order breaks ties (up, left, down, right)", "탐색 순서로 동률을 가림(상, 좌, 하, 우)"},
    tie_rule,
    {"It eats the first fish that a search in the order up, left, down, right meets, which is not always the "
     "topmost.",
     "상, 좌, 하, 우 순서로 탐색하다 처음 만난 물고기를 먹는 것 같습니다. 그 물고기가 항상 가장 위에 있지는 "
     "않습니다."}};
inline constexpr Mistake first_found_up_down_left{
    "first-found-up-down-left",
    {"The search order breaks ties (up, down, left, right)", "탐색 순서로 동률을 가림(상, 하, 좌, 우)"},
    tie_rule,
    {"It eats the first fish that a search in the order up, down, left, right meets, which is not always the "
     "topmost.",
     "상, 하, 좌, 우 순서로 탐색하다 처음 만난 물고기를 먹는 것 같습니다. 그 물고기가 항상 가장 위에 있지는 "
     "않습니다."}};
inline constexpr Mistake leftmost_first{
    "leftmost-first",
    {"Left comes before top", "위쪽보다 왼쪽을 먼저 봄"},
    tie_rule,
    {"Of equally near fish it takes the leftmost, and only then the topmost.",
     "거리가 같으면 가장 왼쪽을 먼저, 그다음에 가장 위를 고르는 것 같습니다."}};
inline constexpr Mistake last_of_ties{
    "last-of-ties",
    {"The last of equally near fish wins", "거리가 같으면 마지막 물고기를 고름"},
    tie_rule,
    {"Of equally near fish it takes the lowest, and of those the rightmost.",
     "거리가 같으면 가장 아래, 그중 가장 오른쪽을 고르는 것 같습니다."}};
inline constexpr Mistake rightmost_in_row{"rightmost-in-row",
                                          {"The rightmost fish of a row wins", "같은 행에서 오른쪽을 고름"},
                                          tie_rule,
                                          {"Of equally near fish in the top row it takes the rightmost.",
                                           "거리와 행이 같으면 가장 오른쪽을 고르는 것 같습니다."}};
inline constexpr Mistake distance_ignored{
    "distance-ignored",
    {"Position comes before distance", "거리보다 위치를 먼저 봄"},
    nearest_rule,
    {"It takes the topmost fish that it can reach, however far away.",
     "거리와 상관없이 갈 수 있는 가장 위의 물고기를 먹는 것 같습니다."}};
inline constexpr Mistake smallest_first{"smallest-first",
                                        {"Smaller fish come first", "작은 물고기부터 먹음"},
                                        nearest_rule,
                                        {"It takes the smallest fish even when another edible one is nearer.",
                                         "더 가까운 먹이가 있어도 가장 작은 물고기부터 먹는 것 같습니다."}};
inline constexpr Mistake detours_not_counted{
    "detours-not-counted",
    {"Detours take no time", "돌아가는 시간을 세지 않음"},
    nearest_rule,
    {"It picks the right fish, but adds only the difference in rows and columns to the time.",
     "물고기는 맞게 고르지만 시간에는 행과 열의 차이만 더하는 것 같습니다."}};
inline constexpr Mistake waits_for_unreachable{
    "waits-for-unreachable",
    {"An unreachable fish keeps it running", "갈 수 없는 물고기 때문에 끝나지 않음"},
    nearest_rule,
    {"It never ends when an edible fish is left that the shark cannot reach.",
     "먹을 수는 있지만 갈 수 없는 물고기가 남으면 끝나지 않습니다."}};
inline constexpr Mistake passes_larger{"passes-larger",
                                       {"Larger fish do not block", "큰 물고기를 통과함"},
                                       size_rule,
                                       {"It measures distances as if no fish were in the way.",
                                        "가로막는 물고기가 없는 것처럼 거리를 재는 것 같습니다."}};
inline constexpr Mistake equal_blocks{"equal-blocks",
                                      {"Fish of equal size block", "크기가 같은 물고기를 지나가지 못함"},
                                      size_rule,
                                      {"It will not pass a fish of the shark's own size.",
                                       "상어와 크기가 같은 물고기가 있는 칸을 지나가지 않는 것 같습니다."}};
inline constexpr Mistake eats_equal{
    "eats-equal",
    {"Fish of equal size are eaten", "크기가 같은 물고기도 먹음"},
    size_rule,
    {"It also eats fish of the shark's own size.", "상어와 크기가 같은 물고기도 먹는 것 같습니다."}};
inline constexpr Mistake count_not_reset{
    "count-not-reset",
    {"The meal count never restarts", "먹은 수를 초기화하지 않음"},
    growth_rule,
    {"It keeps counting after the shark grows, so the shark grows too soon.",
     "상어가 자란 뒤에도 먹은 수를 이어서 세어 너무 빨리 자라는 것 같습니다."}};
inline constexpr Mistake grows_late{"grows-late",
                                    {"The shark grows one meal late", "한 마리 늦게 자람"},
                                    growth_rule,
                                    {"It waits for one meal more than the shark's size.",
                                     "크기보다 한 마리를 더 먹어야 자라는 것 같습니다."}};
inline constexpr Mistake always_two_meals{"always-two-meals",
                                          {"The shark grows every two meals", "항상 두 마리마다 자람"},
                                          growth_rule,
                                          {"It grows the shark after two meals, whatever its size.",
                                           "크기와 상관없이 두 마리를 먹을 때마다 자라는 것 같습니다."}};
inline constexpr Mistake grows_by_weight{
    "grows-by-weight",
    {"Sizes are counted, not meals", "마릿수 대신 크기를 더함"},
    growth_rule,
    {"It grows the shark once the sizes of its meals add up to its own.",
     "먹은 물고기 크기의 합이 상어의 크기에 이르면 자라는 것 같습니다."}};
inline constexpr Mistake stops_at_six{
    "stops-at-six",
    {"The shark stops growing at 6", "크기 6에서 더 자라지 않음"},
    growth_rule,
    {"It never eats a fish of size 6.", "크기가 6인 물고기를 끝내 먹지 않는 것 같습니다."}};
inline constexpr Mistake start_stays_nine{"start-stays-nine",
                                          {"The starting cell stays 9", "시작 칸이 9로 남음"},
                                          mark_rule,
                                          {"It treats the starting cell as a fish of size 9.",
                                           "시작 칸을 크기가 9인 물고기로 취급하는 것 같습니다."}};
inline constexpr Mistake eats_itself{
    "eats-itself",
    {"A shark of size 10 never stops", "크기가 10이 되면 끝나지 않음"},
    mark_rule,
    {"It never ends once the shark reaches size 10, as if the shark's own 9 had become food.",
     "상어의 크기가 10이 되면 끝나지 않습니다. 상어 자신의 9를 먹이로 보면 이렇게 됩니다."}};

inline constexpr std::array all_mistakes{&first_found_up_left_right,
                                         &first_found_up_left_down,
                                         &first_found_up_down_left,
                                         &leftmost_first,
                                         &last_of_ties,
                                         &rightmost_in_row,
                                         &distance_ignored,
                                         &smallest_first,
                                         &detours_not_counted,
                                         &waits_for_unreachable,
                                         &passes_larger,
                                         &equal_blocks,
                                         &eats_equal,
                                         &count_not_reset,
                                         &grows_late,
                                         &always_two_meals,
                                         &grows_by_weight,
                                         &stops_at_six,
                                         &start_stays_nine,
                                         &eats_itself};

inline constexpr Condition no_meal{"no-meal", {"the shark eats nothing", "상어가 아무것도 먹지 못함"}};
inline constexpr Condition several_meals{"several-meals",
                                         {"the shark eats at least twice", "상어가 두 마리 이상 먹음"}};
inline constexpr Condition shark_grows{"shark-grows", {"the shark grows", "상어가 자람"}};
inline constexpr Condition has_tie{"has-tie",
                                   {"two edible fish are equally near", "가장 가까운 먹이가 둘 이상임"}};
inline constexpr Condition takes_detour{
    "takes-detour", {"the shark has to swim round a larger fish", "상어가 큰 물고기를 돌아서 감"}};
inline constexpr Condition food_out_of_reach{
    "food-out-of-reach", {"an edible fish is left out of reach", "먹을 수 있지만 갈 수 없는 물고기가 남음"}};
inline constexpr Condition grows_twice{"grows-twice", {"the shark reaches size 4", "상어의 크기가 4에 이름"}};
inline constexpr Condition tie_in_row{"tie-in-row",
                                      {"equally near fish share a row", "거리가 같은 먹이가 같은 행에 있음"}};
inline constexpr Condition tie_lower_left{
    "tie-lower-left",
    {"an equally near fish is lower but further left", "거리가 같은 먹이가 더 아래, 더 왼쪽에 있음"}};
inline constexpr Condition passes_equal{
    "passes-equal",
    {"the shark's route crosses a fish of its own size", "상어가 크기가 같은 물고기를 지나감"}};
inline constexpr Condition crosses_start{
    "crosses-start", {"the shark's route crosses its starting cell", "상어가 시작 칸을 다시 지나감"}};
inline constexpr Condition eats_six{"eats-six",
                                    {"the shark eats a fish of size 6", "상어가 크기 6인 물고기를 먹음"}};
inline constexpr Condition reaches_ten{"reaches-ten",
                                       {"the shark reaches size 10", "상어의 크기가 10에 이름"}};
inline constexpr Condition largest_board{"largest-board", {"N = 20", "N = 20"}};

inline constexpr std::array all_conditions{&no_meal,        &several_meals,     &shark_grows,   &has_tie,
                                           &takes_detour,   &food_out_of_reach, &grows_twice,   &tie_in_row,
                                           &tie_lower_left, &passes_equal,      &crosses_start, &eats_six,
                                           &reaches_ten,    &largest_board};

}  // namespace banrye::problems::baby_shark
