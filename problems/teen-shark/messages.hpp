// What the teen shark problem says about its input, its tests, its answer and its run.
#pragma once

#include <array>

#include "core/text.hpp"

namespace banrye::problems::teen_shark::messages {

inline constexpr Message number{"a fish's number", "물고기의 번호"};
inline constexpr Message direction{"a fish's direction", "물고기의 방향"};
inline constexpr Message repeated{
    "Fish {0} appears twice, but each number from 1 to 16 appears once.",
    "{0}번 물고기가 두 번 나옵니다. 1부터 16까지의 번호가 한 번씩 나와야 합니다."};

inline constexpr Message any_board{"fish in any order, facing anywhere", "번호와 방향이 임의인 물고기들"};
inline constexpr Message long_hunt{"a board on which the shark eats many fish",
                                   "상어가 물고기를 많이 먹는 배치"};
inline constexpr Message open_water{"a board whose best hunt ends before three empty cells",
                                    "최선의 경우가 빈칸 세 개를 앞에 두고 끝나는 배치"};
inline constexpr Message stuck{"a shark that faces a wall at once", "상어가 처음부터 벽을 보는 배치"};
inline constexpr Message one_way{"fish that all face one way", "물고기가 모두 같은 방향을 보는 배치"};
inline constexpr Message turned_fish{"fish that do not face up", "위를 보지 않는 물고기의 수"};

inline constexpr Message meal{"The shark eats fish {0} at ({1}, {2}), which makes {3}.",
                              "상어가 ({1}, {2})에서 {0}번 물고기를 먹어 합이 {3:이/가} 됩니다."};
inline constexpr Message at_end{
    "No fish lies in the shark's direction. No other choices do better, so the answer is {0}.",
    "상어의 방향에 물고기가 없습니다. 이보다 나은 선택은 없으므로 답은 {0}입니다."};

inline constexpr Message board{"The board", "공간"};
inline constexpr Message fish{"fish number", "물고기 번호"};
inline constexpr Message heading{"direction", "방향"};
inline constexpr Message shark_heading{"shark direction", "상어의 방향"};
inline constexpr Message shark{"shark, with its sum", "상어와 먹은 번호의 합"};
inline constexpr std::array<Message, 8> direction_names{{{"up", "위"},
                                                         {"up-left", "왼쪽 위"},
                                                         {"left", "왼쪽"},
                                                         {"down-left", "왼쪽 아래"},
                                                         {"down", "아래"},
                                                         {"down-right", "오른쪽 아래"},
                                                         {"right", "오른쪽"},
                                                         {"up-right", "오른쪽 위"}}};
inline constexpr Message turns{
    "Fish {0} faces {1}, where a wall or the shark is in the way, and turns until it faces {2}.",
    "{0}번 물고기는 {1} 방향이 벽이나 상어에 막혀 {2} 방향까지 회전합니다."};
inline constexpr Message swims{"Fish {0} moves {1} into an empty cell.",
                               "{0}번 물고기가 {1} 방향의 빈칸으로 이동합니다."};
inline constexpr Message trades{"Fish {0} moves {1} and trades places with fish {2}.",
                                "{0}번 물고기가 {1} 방향으로 이동해 {2}번 물고기와 자리를 바꿉니다."};
inline constexpr Message option{"Eating fish {0} next leads to a sum of {1} at best.",
                                "다음에 {0}번 물고기를 먹으면 합은 최대 {1}입니다."};

}  // namespace banrye::problems::teen_shark::messages
