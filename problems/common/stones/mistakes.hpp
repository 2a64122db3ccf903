// The stone games' mistakes and conditions.
#pragma once

#include "core/oracle.hpp"

namespace banrye::problems::stones {

inline constexpr Message best_play{"Both players play their best.",
                                   "두 사람 모두 최선을 다해 게임을 합니다."};
inline constexpr Message both_names{
    "SK moves first, and the answer is the winner. Mind whether the last stone wins or loses.",
    "SK가 먼저 시작하고, 이긴 사람을 출력합니다. 마지막 돌을 가져가면 이기는지 지는지도 확인하세요."};
inline constexpr Message allowed_moves{
    "A move takes one of the amounts that the statement lists, and no other.",
    "한 번에 가져갈 수 있는 개수는 문제에 적힌 것뿐입니다."};

inline constexpr Mistake winner_swapped{
    "winner-swapped",
    {"The winner is swapped", "승자가 뒤바뀜"},
    both_names,
    {"It names the other player every time.", "항상 반대쪽 사람을 출력하는 것 같습니다."}};
inline constexpr Mistake last_stone_reversed{
    "last-stone-reversed",
    {"The last stone counts the other way", "마지막 돌의 승패를 반대로 봄"},
    both_names,
    {"It plays the game in which taking the last stone has the opposite result.",
     "마지막 돌을 가져갔을 때의 승패가 반대인 게임을 푸는 것 같습니다."}};
inline constexpr Mistake other_game_negated{
    "other-game-negated",
    {"The loser of the opposite game", "반대 규칙 게임의 패자를 답함"},
    {"A pile wins if at least one move leaves the other player a losing pile.",
     "상대에게 지는 상태를 넘기는 수가 하나라도 있으면 이기는 상태입니다."},
    {"It names the loser of the game with the opposite last-stone rule. That happens if it negates that "
     "game's "
     "answer, or demands that every move wins.",
     "마지막 돌의 승패가 반대인 게임의 패자를 출력합니다. 그 게임의 답을 뒤집기만 했거나, 모든 수가 이겨야 "
     "이기는 상태로 보면 이렇게 됩니다."}};
inline constexpr Mistake reachable_is_winning{
    "reachable-is-winning",
    {"Every pile counts as a win", "모든 상태를 이기는 상태로 봄"},
    best_play,
    {"It says SK for every N, as it would if it asked whether a pile can be reached and not whether it wins.",
     "모든 N에서 SK를 출력합니다. 이기는 상태인지가 아니라 도달할 수 있는 상태인지를 따지면 이렇게 됩니다."}};
inline constexpr Mistake any_amount_between{
    "any-amount-between",
    {"Taking 2 is allowed", "2개를 가져가는 것도 허용함"},
    allowed_moves,
    {"It also lets a player take 2 stones.", "돌을 2개 가져가는 경우도 넣은 것 같습니다."}};
inline constexpr Mistake only_one_or_three{
    "only-one-or-three",
    {"Parity decides", "홀짝으로만 판단함"},
    allowed_moves,
    {"It answers by whether N is odd, which holds only while every move takes an odd number.",
     "N의 홀짝으로만 답하는 것 같습니다. 가져가는 개수가 모두 홀수일 때만 통하는 방법입니다."}};
inline constexpr Mistake fewest_turns{
    "fewest-turns",
    {"The shortest game decides", "가장 짧은 게임으로 판단함"},
    best_play,
    {"It names whoever would win the shortest possible game, but the loser will not help to keep it short.",
     "턴 수가 가장 적은 게임의 승자를 답하는 것 같습니다. 지는 쪽이 거기에 협조해 주지는 않습니다."}};
inline constexpr Mistake table_too_short{
    "table-too-short",
    {"The smallest piles crash", "가장 작은 N에서 배열을 벗어남"},
    {"N can be as small as 1.", "N은 1일 수도 있습니다."},
    {"It crashes just where N is below the largest move, as a table of N + 1 entries does when its first "
     "entries are set by hand.",
     "N이 가장 큰 수보다 작을 때만 죽습니다. 크기가 N + 1인 배열에 초깃값을 직접 넣으면 이렇게 됩니다."}};
inline constexpr Mistake pile_in_32_bits{
    "pile-in-32-bits",
    {"N is read into 32 bits", "N을 32비트 정수로 읽음"},
    {"N can be far larger than a 32-bit integer holds.", "N은 32비트 정수 범위를 훨씬 넘을 수 있습니다."},
    {"It plays every N above 2,147,483,647 as if it were that number.",
     "2,147,483,647보다 큰 N을 모두 2,147,483,647로 읽는 것 같습니다."}};
inline constexpr Mistake pile_wraps{
    "pile-wraps",
    {"N is cut to 32 bits", "N이 32비트로 잘림"},
    pile_in_32_bits.rule,
    {"It keeps only the low 32 bits of N.", "N의 하위 32비트만 쓰는 것 같습니다."}};
inline constexpr Mistake pile_overflows{
    "pile-overflows",
    {"A large N cannot be read", "큰 N을 읽지 못함"},
    pile_in_32_bits.rule,
    {"It crashes just where N is above 2,147,483,647.", "N이 2,147,483,647보다 클 때만 죽습니다."}};

inline constexpr Condition one_stone{"one-stone", {"N = 1", "N = 1"}};
inline constexpr Condition below_three{"below-three", {"N is at most 2", "N이 2 이하"}};
inline constexpr Condition below_four{"below-four", {"N is at most 3", "N이 3 이하"}};
inline constexpr Condition even_pile{"even", {"N is even", "N이 짝수"}};
inline constexpr Condition odd_pile{"odd", {"N is odd", "N이 홀수"}};
inline constexpr Condition first_wins{"sk-wins", {"SK wins", "SK가 이김"}};
inline constexpr Condition second_wins{"cy-wins", {"CY wins", "CY가 이김"}};
inline constexpr Condition largest_pile{"largest", {"N is at its upper limit", "N이 최댓값"}};
inline constexpr Condition wide_pile{"over-32-bits",
                                     {"N does not fit a 32-bit integer", "N이 32비트 정수 범위를 넘음"}};

}  // namespace banrye::problems::stones
