// Misreadings of what happens when sharks stop in one cell. Many depend on the order in which a program moves
// its sharks, and so come twice: for the grid's reading order, and for the order of the input.
#pragma once

#include <array>

#include "core/oracle.hpp"

namespace banrye::problems::fishing_king {

inline constexpr Message meal_rule{
    "Of the sharks that stop in one cell only the largest stays, with its own size, speed and direction.",
    "한 칸에 멈춘 상어 중 가장 큰 상어만 남고, 그 상어의 크기, 속력, 방향은 그대로입니다."};
inline constexpr Message resting_rule{"A shark that stays in its cell eats and is eaten like any other.",
                                      "제자리에 있는 상어도 다른 상어와 똑같이 잡아먹거나 잡아먹힙니다."};
inline constexpr Message together_rule{
    "Each shark moves once a second, and sizes are compared only after all have moved.",
    "상어는 1초에 한 번씩 이동하고, 모두 이동한 뒤에야 크기를 비교합니다."};

inline constexpr Mistake smaller_wins{"smaller-wins",
                                      {"The smaller shark wins", "작은 상어가 남음"},
                                      meal_rule,
                                      {"Of the sharks in a cell, it keeps the smallest.",
                                       "한 칸에 모인 상어 중 가장 작은 상어를 남기는 것 같습니다."}};
inline constexpr Mistake eater_grows{"eater-grows",
                                     {"A shark grows by eating", "잡아먹은 상어가 커짐"},
                                     meal_rule,
                                     {"The survivor gains the sizes of the sharks that it eats.",
                                      "남은 상어의 크기에 잡아먹은 상어의 크기를 더하는 것 같습니다."}};
inline constexpr Mistake first_arrival_wins{
    "first-arrival-wins",
    {"The first shark to arrive wins", "먼저 도착한 상어가 남음"},
    meal_rule,
    {"A cell keeps the shark that came from earliest in reading order, whatever its size.",
     "크기와 상관없이 격자를 훑을 때 먼저 나온 상어를 남기는 것 같습니다."}};
inline constexpr Mistake last_arrival_wins{
    "last-arrival-wins",
    {"The last shark to arrive wins", "나중에 도착한 상어가 남음"},
    meal_rule,
    {"A cell keeps the shark that came from latest in reading order, whatever its size.",
     "크기와 상관없이 격자를 훑을 때 나중에 나온 상어를 남기는 것 같습니다."}};
inline constexpr Mistake last_listed_wins{
    "last-listed-wins",
    {"The shark listed last wins", "입력에서 뒤에 나온 상어가 남음"},
    meal_rule,
    {"A cell keeps the shark that is latest in the input, whatever its size.",
     "크기와 상관없이 입력에서 뒤에 나온 상어를 남기는 것 같습니다."}};
inline constexpr Mistake winner_keeps_old_heading{
    "winner-keeps-old-heading",
    {"A winner keeps its direction from before a bounce", "이긴 상어가 돌아서기 전의 방향을 유지함"},
    meal_rule,
    {"A shark that takes a cell from one earlier in reading order gets back the direction that it had before "
     "the move.",
     "격자를 훑을 때 먼저 나온 상어를 잡아먹은 상어가 이동하기 전의 방향으로 되돌아가는 것 같습니다."}};
inline constexpr Mistake listed_winner_keeps_old_heading{
    "listed-winner-keeps-old-heading",
    {"A winner keeps its direction from before a bounce", "이긴 상어가 돌아서기 전의 방향을 유지함"},
    meal_rule,
    {"A shark that takes a cell from one earlier in the input gets back the direction that it had before the "
     "move.",
     "입력에서 먼저 나온 상어를 잡아먹은 상어가 이동하기 전의 방향으로 되돌아가는 것 같습니다."}};
inline constexpr Mistake only_size_replaced{
    "only-size-replaced",
    {"A winner gets the loser's speed and direction", "이긴 상어가 진 상어의 속력과 방향을 물려받음"},
    meal_rule,
    {"When a larger shark arrives in a taken cell, only the size there changes.",
     "이미 상어가 있는 칸에 더 큰 상어가 오면 크기만 바꾸는 것 같습니다."}};

inline constexpr Mistake resting_overwrites{
    "resting-overwrites",
    {"A resting shark skips the size comparison", "속력이 0인 상어의 크기를 비교하지 않음"},
    resting_rule,
    {"A shark of speed 0 replaces even a larger one that came from earlier in reading order.",
     "속력이 0인 상어가 격자를 훑을 때 먼저 도착한 더 큰 상어까지 덮어쓰는 것 같습니다."}};
inline constexpr Mistake listed_resting_overwrites{
    "listed-resting-overwrites",
    {"A resting shark skips the size comparison", "속력이 0인 상어의 크기를 비교하지 않음"},
    resting_rule,
    {"A shark of speed 0 replaces even a larger one that is earlier in the input.",
     "속력이 0인 상어가 입력에서 먼저 나온 더 큰 상어까지 덮어쓰는 것 같습니다."}};
inline constexpr Mistake round_trip_overwrites{
    "round-trip-overwrites",
    {"A shark with no steps left skips the size comparison", "제자리로 돌아오는 상어의 크기를 비교하지 않음"},
    resting_rule,
    {"A shark whose speed is 0 or whole round trips replaces even a larger one that came from earlier in "
     "reading order.",
     "속력이 0이거나 왕복 주기의 배수인 상어가 먼저 도착한 더 큰 상어까지 덮어쓰는 것 같습니다."}};
inline constexpr Mistake resting_vanishes{"resting-vanishes",
                                          {"A resting shark disappears", "속력이 0인 상어가 사라짐"},
                                          resting_rule,
                                          {"A shark of speed 0 is gone after the first move.",
                                           "속력이 0인 상어가 첫 이동 뒤에 사라지는 것 같습니다."}};

inline constexpr Mistake one_grid{
    "one-grid",
    {"One grid serves for before and after", "이동 전후에 같은 격자를 씀"},
    together_rule,
    {"A shark that lands later in reading order meets one that has yet to move, and is then moved again.",
     "격자의 뒤쪽 칸으로 간 상어가 아직 움직이지 않은 상어와 만나고, 같은 초에 또 이동하는 것 같습니다."}};
inline constexpr Mistake eats_before_all_moved{
    "eats-before-all-moved",
    {"Sharks eat before all have moved", "모두 이동하기 전에 잡아먹음"},
    together_rule,
    {"Sharks move once each, in reading order, and each at once meets whichever is in its new cell.",
     "격자를 훑는 순서대로 한 마리씩 옮기면서, 아직 움직이지 않은 상어와도 크기를 비교하는 것 같습니다."}};
inline constexpr Mistake listed_eats_before_all_moved{
    "listed-eats-before-all-moved",
    {"Sharks eat before all have moved", "모두 이동하기 전에 잡아먹음"},
    together_rule,
    {"Sharks move once each, in input order, and each at once meets whichever is in its new cell.",
     "입력 순서대로 한 마리씩 옮기면서, 아직 움직이지 않은 상어와도 크기를 비교하는 것 같습니다."}};

inline constexpr std::array meal_mistakes{&smaller_wins,
                                          &eater_grows,
                                          &first_arrival_wins,
                                          &last_arrival_wins,
                                          &last_listed_wins,
                                          &winner_keeps_old_heading,
                                          &listed_winner_keeps_old_heading,
                                          &only_size_replaced,
                                          &resting_overwrites,
                                          &listed_resting_overwrites,
                                          &round_trip_overwrites,
                                          &resting_vanishes,
                                          &one_grid,
                                          &eats_before_all_moved,
                                          &listed_eats_before_all_moved};

}  // namespace banrye::problems::fishing_king
