// Misreadings of how a shark swims.
#pragma once

#include <array>

#include "core/oracle.hpp"

namespace banrye::problems::fishing_king {

inline constexpr Message direction_rule{
    "The directions are 1 up, 2 down, 3 right and 4 left, and row 1 is on top.",
    "방향은 1이 위, 2가 아래, 3이 오른쪽, 4가 왼쪽이고, 1번 행이 맨 위입니다."};
inline constexpr Message bounce_rule{
    "Before a step that would leave the tank a shark turns round, at no cost, and it keeps the new "
    "direction.",
    "다음 칸이 수조 밖이면 상어는 이동 거리를 쓰지 않고 돌아서며, 바뀐 방향을 그 뒤에도 유지합니다."};
inline constexpr Message speed_rule{
    "A shark of speed s ends where s single steps would take it, however often it turns.",
    "속력이 s인 상어는 몇 번을 돌아서든 한 칸씩 s번 움직인 자리에 멈춥니다."};

inline constexpr Mistake up_down_swapped{
    "up-down-swapped",
    {"Up and down are swapped", "위와 아래가 뒤바뀜"},
    direction_rule,
    {"It takes 1 for down and 2 for up.", "1을 아래, 2를 위로 보는 것 같습니다."}};
inline constexpr Mistake left_right_swapped{
    "left-right-swapped",
    {"Left and right are swapped", "왼쪽과 오른쪽이 뒤바뀜"},
    direction_rule,
    {"It takes 3 for left and 4 for right.", "3을 왼쪽, 4를 오른쪽으로 보는 것 같습니다."}};

inline constexpr Mistake bounce_forgotten{
    "bounce-forgotten",
    {"The direction after a bounce is lost", "돌아선 방향을 저장하지 않음"},
    bounce_rule,
    {"A shark turns within a move, but starts every second in its original direction.",
     "이동 중에는 돌아서지만, 매초 처음 방향으로 다시 출발하는 것 같습니다."}};
inline constexpr Mistake turn_costs_step{"turn-costs-step",
                                         {"Turning costs a step", "돌아설 때 한 칸을 소모함"},
                                         bounce_rule,
                                         {"Each turn at a wall uses up one of the shark's steps.",
                                          "벽에서 돌아설 때마다 이동 거리를 1 쓰는 것 같습니다."}};
inline constexpr Mistake wraps_round{"wraps-round",
                                     {"Sharks pass through the walls", "벽을 지나 반대편으로 나옴"},
                                     bounce_rule,
                                     {"A shark that leaves on one side comes back on the other.",
                                      "수조 밖으로 나간 상어가 반대편에서 들어오는 것 같습니다."}};

inline constexpr Mistake period_too_long{
    "period-too-long",
    {"The round trip is taken as 2R or 2C", "왕복 주기를 2R, 2C로 계산함"},
    speed_rule,
    {"It reduces speeds modulo 2R or 2C, which changes where a shark stops.",
     "속력을 2R 또는 2C로 나눈 나머지로 줄여서 멈추는 칸이 달라지는 것 같습니다."}};
inline constexpr Mistake period_one_too_long{
    "period-one-too-long",
    {"The round trip is taken as 2R - 1 or 2C - 1", "왕복 주기를 2R - 1, 2C - 1로 계산함"},
    speed_rule,
    {"It reduces speeds modulo 2R - 1 or 2C - 1, which changes where a shark stops.",
     "속력을 2R - 1 또는 2C - 1로 나눈 나머지로 줄여서 멈추는 칸이 달라지는 것 같습니다."}};
inline constexpr Mistake period_one_way{
    "period-one-way",
    {"One crossing is taken for a round trip", "편도 거리를 주기로 봄"},
    speed_rule,
    {"It reduces speeds modulo R - 1 or C - 1, which changes where a shark stops.",
     "속력을 R - 1 또는 C - 1로 나눈 나머지로 줄여서 멈추는 칸이 달라지는 것 같습니다."}};
inline constexpr Mistake period_is_length{
    "period-is-length",
    {"The round trip is taken as R or C", "왕복 주기를 R, C로 계산함"},
    speed_rule,
    {"It reduces speeds modulo R or C, which changes where a shark stops.",
     "속력을 R 또는 C로 나눈 나머지로 줄여서 멈추는 칸이 달라지는 것 같습니다."}};
inline constexpr Mistake period_of_other_axis{
    "period-of-other-axis",
    {"R and C are swapped in the round trip", "왕복 주기의 R과 C가 뒤바뀜"},
    speed_rule,
    {"It reduces vertical speeds by the tank's width, and horizontal ones by its height.",
     "세로로 움직이는 상어의 속력을 C로, 가로로 움직이는 상어의 속력을 R로 줄이는 것 같습니다."}};

inline constexpr std::array swim_mistakes{
    &up_down_swapped, &left_right_swapped,  &bounce_forgotten, &turn_costs_step,  &wraps_round,
    &period_too_long, &period_one_too_long, &period_one_way,   &period_is_length, &period_of_other_axis};

}  // namespace banrye::problems::fishing_king
