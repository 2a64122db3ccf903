// Facts about a tank and its run, from general to specific.
#pragma once

#include <array>

#include "core/oracle.hpp"

namespace banrye::problems::fishing_king::facts {

inline constexpr Condition no_sharks{"no-sharks", {"M = 0", "M = 0"}};
inline constexpr Condition several_sharks{"several-sharks",
                                          {"there are at least two sharks", "상어가 두 마리 이상임"}};
inline constexpr Condition wide{"wide", {"C is greater than R", "C가 R보다 큼"}};
inline constexpr Condition tall{"tall", {"R is greater than C", "R이 C보다 큼"}};
inline constexpr Condition longest_side{"longest-side", {"R or C is 100", "R 또는 C가 100임"}};
inline constexpr Condition caught_after_moving{
    "caught-after-moving", {"a shark is caught after it has moved", "이동한 적이 있는 상어가 낚임"}};
inline constexpr Condition vertical_mover{"vertical-mover",
                                          {"a shark swims up or down", "위아래로 움직이는 상어가 있음"}};
inline constexpr Condition horizontal_mover{"horizontal-mover",
                                            {"a shark swims left or right", "좌우로 움직이는 상어가 있음"}};
inline constexpr Condition resting{"resting", {"a shark has speed 0", "속력이 0인 상어가 있음"}};
inline constexpr Condition bounce{"bounce", {"a shark turns at a wall", "상어가 벽에서 돌아섬"}};
inline constexpr Condition collision{"collision", {"sharks stop in one cell", "상어들이 한 칸에 멈춤"}};
inline constexpr Condition shared_column{
    "shared-column",
    {"the angler's column holds several sharks", "낚시꾼이 있는 열에 상어가 여러 마리 있음"}};
inline constexpr Condition caught_in_last_row{
    "caught-in-last-row", {"a shark is caught in the last row", "마지막 행에서 상어가 낚임"}};
inline constexpr Condition caught_in_last_column{
    "caught-in-last-column", {"a shark is caught in the last column", "마지막 열에서 상어가 낚임"}};
inline constexpr Condition round_trip_speed{
    "round-trip-speed",
    {"a shark swims a whole round trip or more in a second", "1초에 한 번 이상 왕복하는 상어가 있음"}};
inline constexpr Condition two_bounces{
    "two-bounces", {"a shark turns twice in one move", "상어가 한 번의 이동에서 두 번 이상 돌아섬"}};
inline constexpr Condition starts_facing_wall{
    "starts-facing-wall",
    {"a shark starts at a wall, facing it", "벽에 붙어 벽을 보고 시작하는 상어가 있음"}};
inline constexpr Condition stops_at_wall{
    "stops-at-wall",
    {"a shark stops at the wall that it swims towards", "상어가 향하던 벽 바로 앞에서 멈춤"}};
inline constexpr Condition lands_later{
    "lands-later", {"a shark moves to a cell later in reading order", "상어가 격자의 뒤쪽 칸으로 이동함"}};
inline constexpr Condition lands_on_left_cell{
    "lands-on-left-cell",
    {"a shark stops in a cell that another has just left", "다른 상어가 방금 떠난 칸에 상어가 멈춤"}};
inline constexpr Condition resting_in_collision{
    "resting-in-collision", {"a resting shark is in a collision", "속력이 0인 상어가 다른 상어와 만남"}};
inline constexpr Condition winner_bounced{
    "winner-bounced",
    {"a collision's winner has just changed direction", "방금 방향이 바뀐 상어가 다른 상어를 잡아먹음"}};
inline constexpr Condition three_collide{
    "three-collide", {"three or more sharks stop in one cell", "상어 세 마리 이상이 한 칸에 멈춤"}};

inline constexpr std::array all{&no_sharks,
                                &several_sharks,
                                &wide,
                                &tall,
                                &longest_side,
                                &caught_after_moving,
                                &vertical_mover,
                                &horizontal_mover,
                                &resting,
                                &bounce,
                                &collision,
                                &shared_column,
                                &caught_in_last_row,
                                &caught_in_last_column,
                                &round_trip_speed,
                                &two_bounces,
                                &starts_facing_wall,
                                &stops_at_wall,
                                &lands_later,
                                &lands_on_left_cell,
                                &resting_in_collision,
                                &winner_bounced,
                                &three_collide};

}  // namespace banrye::problems::fishing_king::facts
