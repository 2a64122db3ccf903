// What the stone games say about their input, their tests and their answers.
#pragma once

#include "core/text.hpp"

namespace banrye::problems::stones::messages {

inline constexpr Message stones{"the number of stones N", "돌의 개수 N"};
inline constexpr Message moves{"the amounts that a move may take, such as 1,2,3",
                               "한 번에 가져갈 수 있는 개수, 예: 1,2,3"};
inline constexpr Message misere{"true if taking the last stone loses",
                                "마지막 돌을 가져가면 지는 규칙이면 true"};
inline constexpr Message no_period{
    "These moves repeat too slowly: no period could be proved within the limit of {0} steps of work.",
    "이 규칙은 주기가 너무 깁니다. 작업량 한계인 {0}단계 안에 주기를 증명하지 못했습니다."};

inline constexpr Message any_pile{"a pile of any size", "임의 크기의 돌 더미"};
inline constexpr Message every_small_pile{"each small pile in turn", "작은 돌 더미 전부"};
inline constexpr Message largest_piles{"the largest piles", "가장 큰 돌 더미"};
inline constexpr Message near_powers{"a pile near a power of two", "2의 거듭제곱 근처 크기의 돌 더미"};

inline constexpr Message wins_by_taking{
    "SK wins by taking {0}, which leaves CY a losing pile of {1}.",
    "SK가 {0}개를 가져가면 CY에게 지는 상태인 {1}개가 남아 SK가 이깁니다."};
inline constexpr Message wins_without_moving{"SK cannot move, and under this rule that wins.",
                                             "SK는 둘 수가 없고, 이 규칙에서는 그러면 이깁니다."};
inline constexpr Message loses{"No move from {0} leaves CY a losing pile, so CY wins.",
                               "{0}개에서는 어떻게 가져가도 CY에게 지는 상태를 넘길 수 없어 CY가 이깁니다."};
inline constexpr Message losing_piles{"Piles up to {0} from which the player to move loses: {1}",
                                      "{0}개 이하에서 차례인 사람이 지는 개수: {1}"};
inline constexpr Message period{"From {0} on, the pattern repeats every {1:stone|stones}.",
                                "{0}개부터는 승패가 {1}개마다 반복됩니다."};

inline constexpr Message table{"Piles, and the fate of the player to move",
                               "남은 돌의 개수와 차례인 사람의 승패"};
inline constexpr Message fate{"result", "승패"};
inline constexpr Message focus{"looked at", "보는 칸"};
inline constexpr Message win{"W", "승"};
inline constexpr Message loss{"L", "패"};
inline constexpr Message empty_pile_loses{
    "With no stones left, the other player took the last one and has won.",
    "돌이 없다면 상대가 마지막 돌을 가져가 이미 이긴 것입니다."};
inline constexpr Message empty_pile_wins{
    "With no stones left, the other player took the last one and has lost.",
    "돌이 없다면 상대가 마지막 돌을 가져가 이미 진 것입니다."};
inline constexpr Message pile_wins{"{0} wins: taking {1} leaves {2}, which loses.",
                                   "{0}개는 승: {1}개를 가져가면 상대에게 지는 상태인 {2}개가 남습니다."};
inline constexpr Message pile_loses{"{0} loses: every move leaves a pile that wins.",
                                    "{0}개는 패: 어떻게 가져가도 상대가 이기는 상태가 됩니다."};
inline constexpr Message same_as{"So {0} stones play like {1}, and {2} wins.",
                                 "따라서 {0}개일 때는 {1}개일 때와 같고, {2:이/가} 이깁니다."};
inline constexpr Message first_moves_from{"SK moves from {0}, so {1} wins.",
                                          "SK가 {0}개에서 시작하므로 {1:이/가} 이깁니다."};

}  // namespace banrye::problems::stones::messages
