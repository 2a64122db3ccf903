// Misreadings of what happens when sharks meet, and of when the run ends.
#pragma once

#include <array>

#include "core/oracle.hpp"

namespace banrye::problems::adult_shark {

inline constexpr Message meeting_rule{
    "All sharks move at once. Of those in one cell, up to four, the lowest number stays as it is and all the "
    "others leave.",
    "모든 상어는 동시에 이동합니다. 한 칸에 최대 네 마리가 모이며, 번호가 가장 작은 상어만 그대로 남고 "
    "나머지는 모두 쫓겨납니다."};
inline constexpr Message ending_rule{
    "The answer is the second in which shark 1 is left alone, if that is at most 1000, and otherwise -1.",
    "1번 상어만 남게 된 시각이 1000초 이하이면 그 시각을, 아니면 -1을 출력합니다."};

inline constexpr Mistake never_alone{"never-alone",
                                     {"Shark 1 is never found alone", "1번 상어만 남는 순간을 찾지 못함"},
                                     meeting_rule,
                                     {"It always prints -1. One cause is marking a cell before the next "
                                      "shark has chosen, so that no two ever meet.",
                                      "항상 -1을 출력합니다. 예를 들어 다음 상어가 칸을 고르기 전에 냄새를 "
                                      "뿌리면 상어들이 영영 만나지 못합니다."}};
inline constexpr Mistake larger_wins{"larger-wins",
                                     {"The larger number wins", "번호가 큰 상어가 남음"},
                                     meeting_rule,
                                     {"Where sharks meet, the largest number stays.",
                                      "상어가 만나면 번호가 가장 큰 상어를 남기는 것 같습니다."}};
inline constexpr Mistake first_arrival_wins{
    "first-arrival-wins",
    {"The first shark to arrive wins", "먼저 도착한 상어가 남음"},
    meeting_rule,
    {"Where sharks meet, the one that came from the earliest cell in reading order stays, whatever its "
     "number.",
     "상어가 만나면 번호와 상관없이, 격자를 훑을 때 먼저 나온 상어를 남기는 것 같습니다."}};
inline constexpr Mistake last_arrival_wins{
    "last-arrival-wins",
    {"The last shark to arrive wins", "나중에 도착한 상어가 남음"},
    meeting_rule,
    {"Where sharks meet, the one that came from the latest cell in reading order stays, whatever its number.",
     "상어가 만나면 번호와 상관없이, 격자를 훑을 때 나중에 나온 상어를 남기는 것 같습니다."}};
inline constexpr Mistake winner_keeps_old_heading{
    "winner-keeps-old-heading",
    {"A meeting's winner is not turned", "이긴 상어의 방향을 갱신하지 않음"},
    meeting_rule,
    {"A shark that takes a cell from one earlier in reading order keeps its heading from before the move.",
     "먼저 도착한 상어를 쫓아낸 상어가 이동하기 전의 방향을 그대로 유지하는 것 같습니다."}};
inline constexpr Mistake winner_takes_heading{
    "winner-takes-heading",
    {"A meeting's winner gets the loser's heading", "이긴 상어가 진 상어의 방향을 물려받음"},
    meeting_rule,
    {"Where sharks meet, the survivor gets the heading of the one that is first in reading order.",
     "상어가 만나면 남은 상어가 그 칸에 먼저 도착한 상어의 방향을 갖게 되는 것 같습니다."}};
inline constexpr Mistake crowd_counted_once{
    "crowd-counted-once",
    {"A meeting of three counts as one departure", "세 마리 이상이 만나도 한 마리만 뺌"},
    meeting_rule,
    {"Once three or more sharks have met in a cell, it never finds shark 1 alone.",
     "세 마리 이상이 한 칸에서 만나고 나면 1번 상어만 남아도 알아채지 못하는 것 같습니다."}};

inline constexpr Mistake gives_up_early{"gives-up-early",
                                        {"It gives up a second early", "1초 일찍 포기함"},
                                        ending_rule,
                                        {"It prints -1 for a run that ends in second 1000.",
                                         "정확히 1000초에 끝나는 경우에 -1을 출력하는 것 같습니다."}};
inline constexpr Mistake gives_up_late{"gives-up-late",
                                       {"It gives up a second late", "1초 늦게 포기함"},
                                       ending_rule,
                                       {"It prints 1001 for a run that ends in second 1001.",
                                        "1001초에 끝나는 경우에 1001을 출력하는 것 같습니다."}};
inline constexpr Mistake second_too_many{
    "second-too-many",
    {"The answer is one too large", "답이 1 큼"},
    ending_rule,
    {"It prints one more than the second in which the last rival leaves.",
     "마지막 상어가 쫓겨난 시각보다 1 큰 값을 출력하는 것 같습니다."}};
inline constexpr Mistake second_too_few{"second-too-few",
                                        {"The answer is one too small", "답이 1 작음"},
                                        ending_rule,
                                        {"It prints one less than the second in which the last rival leaves.",
                                         "마지막 상어가 쫓겨난 시각보다 1 작은 값을 출력하는 것 같습니다."}};

inline constexpr std::array ending_mistakes{&never_alone,
                                            &larger_wins,
                                            &first_arrival_wins,
                                            &last_arrival_wins,
                                            &winner_keeps_old_heading,
                                            &winner_takes_heading,
                                            &crowd_counted_once,
                                            &gives_up_early,
                                            &gives_up_late,
                                            &second_too_many,
                                            &second_too_few};

}  // namespace banrye::problems::adult_shark
