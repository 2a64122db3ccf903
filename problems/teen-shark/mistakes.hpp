// The mistakes and conditions of the teen shark problem.
#pragma once

#include <array>

#include "core/oracle.hpp"

namespace banrye::problems::teen_shark {

inline constexpr Message turn_rule{
    "A blocked fish turns 45 degrees counter-clockwise until it can move, and keeps that direction.",
    "길이 막힌 물고기는 이동할 수 있을 때까지 반시계 방향으로 45도씩 회전하고, 그 방향을 유지합니다."};
inline constexpr Message move_rule{
    "A fish may move to any cell of the board but the shark's. If a fish is there, the two trade places and "
    "each keeps its direction.",
    "물고기는 상어가 없는 칸이면 어디로든 이동할 수 있습니다. 다른 물고기가 있으면 각자 방향을 유지한 채 "
    "자리를 바꿉니다."};
inline constexpr Message order_rule{
    "Before every jump of the shark, all living fish move, from the lowest number up.",
    "상어가 이동하기 전마다 살아 있는 모든 물고기가 번호가 작은 것부터 이동합니다."};
inline constexpr Message jump_rule{
    "The shark jumps any distance along its direction to a fish, takes that fish's direction, and leaves an "
    "empty cell behind.",
    "상어는 자기 방향으로 몇 칸이든 이동해 물고기를 먹고 그 방향을 가지며, 떠난 칸은 빈칸이 됩니다."};
inline constexpr Message best_rule{
    "The answer is the largest sum over all the shark's choices, the first fish included.",
    "답은 상어의 모든 선택 중 먹은 번호 합의 최댓값이며, 첫 물고기도 포함합니다."};
inline constexpr Message numbering_rule{
    "Directions are numbered from 1, which is up, counter-clockwise to 8.",
    "방향은 위쪽인 1부터 반시계 방향으로 8까지입니다."};

inline constexpr Mistake turns_clockwise{
    "turns-clockwise",
    {"Fish turn clockwise", "물고기가 시계 방향으로 회전함"},
    turn_rule,
    {"It turns a blocked fish clockwise.", "길이 막힌 물고기를 시계 방향으로 돌리는 것 같습니다."}};
inline constexpr Mistake turn_not_kept{"turn-not-kept",
                                       {"A turn is forgotten", "회전한 방향을 저장하지 않음"},
                                       turn_rule,
                                       {"A fish that has turned and moved faces its old direction again.",
                                        "회전해서 이동한 물고기가 다시 원래 방향을 보는 것 같습니다."}};
inline constexpr Mistake blocked_fish_stays{"blocked-fish-stays",
                                            {"A blocked fish does not turn", "막힌 물고기가 회전하지 않음"},
                                            turn_rule,
                                            {"A fish that faces a wall or the shark just stays.",
                                             "벽이나 상어를 보는 물고기가 그대로 멈춰 있는 것 같습니다."}};
inline constexpr Mistake turns_accumulate{
    "turns-accumulate",
    {"Each turn is wider than the last", "회전 각도가 누적됨"},
    turn_rule,
    {"A blocked fish turns by 45 degrees, then by 90 more, then by 135 more, and so skips directions.",
     "막힌 물고기가 45도, 이어서 90도, 135도씩 돌아 방향을 건너뛰는 것 같습니다."}};
inline constexpr Mistake directions_off_by_one{
    "directions-off-by-one",
    {"Directions are off by one", "방향 번호가 하나씩 밀림"},
    numbering_rule,
    {"It reads each direction as the next one counter-clockwise.",
     "모든 방향을 반시계 방향으로 한 칸 밀려서 읽는 것 같습니다."}};
inline constexpr Mistake empty_cells_block{
    "empty-cells-block",
    {"Fish avoid empty cells", "물고기가 빈칸으로 가지 못함"},
    move_rule,
    {"Fish never enter an empty cell, as if the shark still stood wherever it has been.",
     "상어가 떠난 칸에 아직 상어가 있는 것처럼, 물고기가 빈칸으로 가지 않는 것 같습니다."}};
inline constexpr Mistake directions_stay_behind{
    "directions-stay-behind",
    {"Only the numbers trade places", "번호만 자리를 바꿈"},
    move_rule,
    {"When two fish trade places, their directions stay in the old cells.",
     "두 물고기가 자리를 바꿀 때 방향은 원래 칸에 남는 것 같습니다."}};
inline constexpr Mistake last_fish_rests{
    "last-fish-rests",
    {"Fish 16 never moves", "16번 물고기가 이동하지 않음"},
    order_rule,
    {"It gives only fish 1 to 15 their turn.", "1번부터 15번 물고기까지만 이동시키는 것 같습니다."}};
inline constexpr Mistake fish_move_once{"fish-move-once",
                                        {"The fish move only once", "물고기가 한 번만 이동함"},
                                        order_rule,
                                        {"It moves the fish before the shark's first jump and never again.",
                                         "상어가 처음 이동하기 전에만 물고기를 이동시키는 것 같습니다."}};
inline constexpr Mistake shark_jumps_first{
    "shark-jumps-first",
    {"The shark jumps before the fish move", "상어가 물고기보다 먼저 이동함"},
    order_rule,
    {"It makes the shark's first jump before any fish has moved.",
     "물고기가 이동하기 전에 상어가 먼저 이동하는 것 같습니다."}};
inline constexpr Mistake stops_at_empty{
    "stops-at-empty",
    {"An empty cell stops the shark", "빈칸에서 상어가 멈춤"},
    jump_rule,
    {"It never lets the shark jump over an empty cell.", "상어가 빈칸을 건너뛰지 못하는 것 같습니다."}};
inline constexpr Mistake jumps_one{
    "jumps-one",
    {"The shark moves only one cell", "상어가 한 칸만 이동함"},
    jump_rule,
    {"It tries only the cell next to the shark.", "상어의 바로 앞 칸만 보는 것 같습니다."}};
inline constexpr Mistake jumps_two{
    "jumps-two",
    {"The shark jumps at most two cells", "상어가 두 칸까지만 이동함"},
    jump_rule,
    {"It never tries a jump of three cells.", "세 칸 이동하는 경우를 빠뜨린 것 같습니다."}};
inline constexpr Mistake shark_keeps_direction{
    "shark-keeps-direction",
    {"The shark keeps its first direction", "상어의 방향이 바뀌지 않음"},
    jump_rule,
    {"It does not give the shark the direction of each fish that it eats.",
     "먹은 물고기의 방향을 상어에게 주지 않는 것 같습니다."}};
inline constexpr Mistake takes_largest{
    "takes-largest",
    {"The shark takes the largest fish", "가장 큰 번호만 먹음"},
    best_rule,
    {"It always eats the highest number within reach, and tries nothing else.",
     "먹을 수 있는 가장 큰 번호만 먹고 다른 선택은 보지 않는 것 같습니다."}};
inline constexpr Mistake takes_nearest{
    "takes-nearest",
    {"The shark takes the nearest fish", "가장 가까운 물고기만 먹음"},
    best_rule,
    {"It always eats the nearest fish in the shark's direction, and tries nothing else.",
     "상어의 방향에서 가장 가까운 물고기만 먹고 다른 선택은 보지 않는 것 같습니다."}};
inline constexpr Mistake first_fish_not_counted{
    "first-fish-not-counted",
    {"The first fish is not counted", "첫 물고기를 더하지 않음"},
    best_rule,
    {"Its answer lacks the number of the top-left fish.", "답에 왼쪽 위 물고기의 번호가 빠진 것 같습니다."}};
inline constexpr Mistake scores_only_at_wall{
    "scores-only-at-wall",
    {"Only a wall ends a hunt", "벽에 막힐 때만 답을 갱신함"},
    best_rule,
    {"It misses a hunt that ends with three empty cells ahead of the shark.",
     "상어 앞의 세 칸이 모두 비어서 끝나는 경우를 놓치는 것 같습니다."}};
inline constexpr Mistake zero_when_stuck{
    "zero-when-stuck",
    {"A shark that cannot jump scores 0", "한 번도 이동하지 못하면 0을 출력함"},
    best_rule,
    {"It prints 0 when the shark eats only the first fish.",
     "상어가 첫 물고기만 먹고 끝나면 0을 출력합니다."}};

inline constexpr std::array all_mistakes{&turns_clockwise,
                                         &turn_not_kept,
                                         &blocked_fish_stays,
                                         &turns_accumulate,
                                         &directions_off_by_one,
                                         &empty_cells_block,
                                         &directions_stay_behind,
                                         &last_fish_rests,
                                         &fish_move_once,
                                         &shark_jumps_first,
                                         &stops_at_empty,
                                         &jumps_one,
                                         &jumps_two,
                                         &shark_keeps_direction,

                                         &takes_largest,
                                         &takes_nearest,
                                         &first_fish_not_counted,
                                         &scores_only_at_wall,
                                         &zero_when_stuck};

inline constexpr Condition never_jumps{"never-jumps",
                                       {"the shark cannot jump at all", "상어가 한 번도 이동하지 못함"}};
inline constexpr Condition shark_jumps{"shark-jumps", {"the shark jumps", "상어가 이동함"}};
inline constexpr Condition several_jumps{
    "several-jumps", {"the best hunt has at least two jumps", "최선의 경우에 상어가 두 번 이상 이동함"}};
inline constexpr Condition long_hunt{
    "long-hunt", {"the best hunt has at least five jumps", "최선의 경우에 상어가 다섯 번 이상 이동함"}};
inline constexpr Condition skips_nearest{
    "skips-nearest", {"the best hunt jumps over a fish", "최선의 경우에 상어가 물고기를 건너뜀"}};
inline constexpr Condition skips_largest{
    "skips-largest",
    {"the best hunt passes up a higher number", "최선의 경우에 상어가 더 큰 번호를 두고 다른 물고기를 먹음"}};
inline constexpr Condition skips_empty{
    "skips-empty", {"the best hunt jumps over an empty cell", "최선의 경우에 상어가 빈칸을 건너뜀"}};
inline constexpr Condition jumps_three{
    "jumps-three", {"the best hunt has a jump of three cells", "최선의 경우에 상어가 세 칸을 이동함"}};
inline constexpr Condition fills_empty{
    "fills-empty",
    {"a fish moves into an empty cell during the best hunt", "최선의 경우에 물고기가 빈칸으로 이동함"}};
inline constexpr Condition ends_facing_empty{
    "ends-facing-empty",
    {"the best hunt ends with only empty cells ahead", "최선의 경우가 상어 앞에 빈칸만 남아서 끝남"}};
inline constexpr Condition ends_facing_three_empty{
    "ends-facing-three-empty",
    {"the best hunt ends with three empty cells ahead", "최선의 경우가 상어 앞의 세 칸이 모두 비어서 끝남"}};

inline constexpr std::array all_conditions{
    &never_jumps, &shark_jumps, &several_jumps, &long_hunt,         &skips_nearest,          &skips_largest,
    &skips_empty, &jumps_three, &fills_empty,   &ends_facing_empty, &ends_facing_three_empty};

}  // namespace banrye::problems::teen_shark
