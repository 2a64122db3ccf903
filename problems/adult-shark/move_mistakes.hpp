// Misreadings of how a shark chooses where to go.
#pragma once

#include <array>

#include "core/oracle.hpp"

namespace banrye::problems::adult_shark {

inline constexpr Message choice_rule{
    "A shark takes the first unscented neighbour in the order for its heading. Its own scent counts only if "
    "there is none.",
    "상어는 지금 방향의 우선순위에서 냄새가 없는 첫 칸으로 갑니다. 그런 칸이 없을 때만 자기 냄새가 있는 칸을 "
    "봅니다."};
inline constexpr Message retreat_rule{
    "With no unscented neighbour, a shark takes the first one with its own scent, in the same order of "
    "preference.",
    "냄새가 없는 칸이 없으면, 같은 우선순위에서 자기 냄새가 있는 첫 칸으로 갑니다."};
inline constexpr Message heading_rule{"After every move, the direction taken becomes the shark's heading.",
                                      "이동할 때마다 이동한 방향이 상어의 새 방향이 됩니다."};
inline constexpr Message direction_rule{"The directions are 1 up, 2 down, 3 left and 4 right.",
                                        "방향은 1이 위, 2가 아래, 3이 왼쪽, 4가 오른쪽입니다."};

inline constexpr Mistake own_scent_as_empty{
    "own-scent-as-empty",
    {"Its own scent counts as no scent", "자기 냄새를 빈칸처럼 취급함"},
    choice_rule,
    {"A shark takes the first neighbour that is unscented or its own, whichever it is.",
     "냄새가 없는 칸과 자기 냄새가 있는 칸을 가리지 않고 먼저 나오는 칸으로 가는 것 같습니다."}};
inline constexpr Mistake straight_ahead_first{
    "straight-ahead-first",
    {"Straight ahead comes first", "보고 있는 방향을 먼저 확인함"},
    choice_rule,
    {"A shark keeps going straight while that cell is unscented, whatever its order says.",
     "앞 칸에 냄새가 없으면 우선순위와 상관없이 직진하는 것 같습니다."}};
inline constexpr Mistake last_unscented{
    "last-unscented",
    {"The last unscented neighbour is taken", "냄새 없는 칸 중 마지막 칸을 고름"},
    choice_rule,
    {"Of several unscented neighbours, a shark takes the last in its order.",
     "냄새가 없는 칸이 여럿이면 우선순위가 가장 낮은 칸으로 가는 것 같습니다."}};

inline constexpr Mistake retreat_reverses{
    "retreat-reverses",
    {"A boxed-in shark just turns back", "갇힌 상어가 왔던 칸으로만 돌아감"},
    retreat_rule,
    {"With no unscented neighbour, a shark always returns to the cell that it came from.",
     "냄새가 없는 칸이 없으면 항상 직전에 있던 칸으로 돌아가는 것 같습니다."}};
inline constexpr Mistake retreat_fixed_order{
    "retreat-fixed-order",
    {"A boxed-in shark ignores its order", "갇힌 상어가 우선순위를 무시함"},
    retreat_rule,
    {"It looks for a shark's own scent in the fixed order up, down, left, right.",
     "자기 냄새를 찾을 때 항상 위, 아래, 왼쪽, 오른쪽 순서로 보는 것 같습니다."}};
inline constexpr Mistake retreat_last_own{
    "retreat-last-own",
    {"A boxed-in shark takes its last choice", "자기 냄새 중 마지막 칸을 고름"},
    retreat_rule,
    {"Of several neighbours with its own scent, a shark takes the last in its order.",
     "자기 냄새가 있는 칸이 여럿이면 우선순위가 가장 낮은 칸으로 가는 것 같습니다."}};
inline constexpr Mistake retreat_any_scent{
    "retreat-any-scent",
    {"A boxed-in shark enters another's scent", "갇힌 상어가 남의 냄새로 들어감"},
    retreat_rule,
    {"With no unscented neighbour, a shark takes the first on the board, whoever's scent it has.",
     "냄새가 없는 칸이 없으면 누구의 냄새인지 보지 않고 격자 안의 첫 칸으로 가는 것 같습니다."}};
inline constexpr Mistake retreat_stays{"retreat-stays",
                                       {"A boxed-in shark does not move", "갇힌 상어가 움직이지 않음"},
                                       retreat_rule,
                                       {"With no unscented neighbour, a shark stays where it is.",
                                        "냄새가 없는 칸이 없으면 제자리에 머무는 것 같습니다."}};

inline constexpr Mistake heading_never_changes{
    "heading-never-changes",
    {"Headings never change", "방향을 갱신하지 않음"},
    heading_rule,
    {"A shark uses the order for its starting heading all the time.",
     "끝까지 처음 방향의 우선순위만 쓰는 것 같습니다."}};
inline constexpr Mistake retreat_keeps_heading{
    "retreat-keeps-heading",
    {"Returning to its scent does not turn a shark", "자기 냄새로 갈 때 방향을 갱신하지 않음"},
    heading_rule,
    {"A shark's heading changes only when it moves to an unscented cell.",
     "냄새가 없는 칸으로 갈 때만 방향이 바뀌는 것 같습니다."}};
inline constexpr Mistake left_right_swapped{
    "left-right-swapped",
    {"Left and right are swapped", "왼쪽과 오른쪽이 뒤바뀜"},
    direction_rule,
    {"It takes 3 for right and 4 for left, or 1 for down and 2 for up: the answers are the same.",
     "3을 오른쪽, 4를 왼쪽으로 보거나 1을 아래, 2를 위로 보는 것 같습니다."}};

inline constexpr std::array move_mistakes{
    &own_scent_as_empty,    &straight_ahead_first,  &last_unscented,    &retreat_reverses,
    &retreat_fixed_order,   &retreat_last_own,      &retreat_any_scent, &retreat_stays,
    &heading_never_changes, &retreat_keeps_heading, &left_right_swapped};

}  // namespace banrye::problems::adult_shark
