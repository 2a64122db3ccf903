// What Adult Shark says about its inputs, answers, tests and traces.
#pragma once

#include "core/text.hpp"

namespace banrye::problems::adult_shark::messages {

inline constexpr Message side{"the board's side N", "격자의 크기 N"};
inline constexpr Message sharks{"the number of sharks M", "상어의 수 M"};
inline constexpr Message scent_seconds{"the scent's duration k", "냄새의 지속 시간 k"};
inline constexpr Message cell{"a cell of the board", "격자의 칸"};
inline constexpr Message heading{"a shark's heading", "상어의 방향"};
inline constexpr Message preference{"a direction in an order of preference", "우선순위의 방향"};
inline constexpr Message horizon{"the last second that is played; a run that needs more gives -1",
                                 "시뮬레이션하는 마지막 초(이보다 오래 걸리면 -1)"};
inline constexpr Message shark_twice{"shark {0} is already in {1}, but each number may appear only once.",
                                     "{0}번 상어는 이미 {1}에 있습니다. 각 번호는 한 번만 나와야 합니다."};
inline constexpr Message shark_missing{"the board ends without shark {0}, but each of 1 to {1} must appear.",
                                       "격자에 {0}번 상어가 없습니다. 1번부터 {1}번까지 모두 나와야 합니다."};
inline constexpr Message shark_enclosed{
    "shark {0} in {1} has no empty neighbour, but every shark must start with one.",
    "{1}의 {0}번 상어 옆에 빈칸이 없습니다. 처음에는 모든 상어에게 인접한 빈칸이 있어야 합니다."};
inline constexpr Message direction_twice{
    "an order of shark {0} has direction {1} twice, but must have each of 1 to 4 once.",
    "{0}번 상어의 우선순위에 방향 {1:이/가} 두 번 나옵니다. 1부터 4까지 한 번씩 나와야 합니다."};
inline constexpr Message too_much_work{"M times the horizon is {0}, but may be at most {1}.",
                                       "M과 horizon의 곱이 {0}입니다. {1} 이하여야 합니다."};

inline constexpr Message departure{"Second {0}: shark {1} meets shark {2} in {3} and leaves.",
                                   "{0}초: {1}번 상어가 {3}에서 {2}번 상어를 만나 쫓겨납니다."};
inline constexpr Message departures_left_out{"... and {0} more before the last:",
                                             "... {0}마리가 더 쫓겨난 뒤 마지막으로:"};
inline constexpr Message alone{"Shark 1 is alone after second {0}, so the answer is {0}.",
                               "{0}초에 1번 상어만 남으므로 답은 {0}입니다."};
inline constexpr Message never_alone{"{1} sharks are still there after second {0}, so the answer is -1.",
                                     "{0}초가 지나도 상어 {1}마리가 남아 있으므로 답은 -1입니다."};

inline constexpr Message random_boards{"sharks at random on one checkerboard colour",
                                       "체스판의 같은 색 칸에 무작위로 놓인 상어들"};
inline constexpr Message smallest_boards{"two sharks on a 2 x 2 board", "2 x 2 격자의 상어 두 마리"};
inline constexpr Message brief_scents{"scents that last one or two seconds", "1~2초 만에 사라지는 냄새"};
inline constexpr Message cramped_boards{"a cramped board on which sharks are boxed in by scent",
                                        "상어가 냄새에 둘러싸이는 좁은 격자"};
inline constexpr Message meetings{"three or four sharks that meet in one cell",
                                  "한 칸에서 만나는 상어 서너 마리"};
inline constexpr Message lasting_scents{"sharks that meet only after a long-lived scent fades",
                                        "오래가는 냄새가 사라진 뒤에야 만나는 상어들"};
inline constexpr Message last_seconds{"a run that ends in second 999, 1000 or 1001",
                                      "999초, 1000초 또는 1001초에 끝나는 입력"};
inline constexpr Message any_colours{"sharks on both checkerboard colours, which never all meet",
                                     "체스판의 두 색에 나뉘어 있어 끝내 다 만나지 못하는 상어들"};
inline constexpr Message crowded_boards{"a board packed with sharks, each beside an empty cell",
                                        "빈칸을 하나씩 옆에 두고 상어로 가득 찬 격자"};
inline constexpr Message full_colour{"a shark on every cell of one colour, and one left in the end",
                                     "한 색의 모든 칸에서 시작해 한 마리만 남는 상어들"};
inline constexpr Message gridlock{"sharks on half of the cells, all boxed in for 1000 seconds",
                                  "격자의 절반을 채운 채 1000초 내내 냄새에 갇혀 있는 상어들"};

inline constexpr Message board{"Board", "격자"};
inline constexpr Message shark_layer{"Shark", "상어 번호"};
inline constexpr Message heading_layer{"Heading", "방향"};
inline constexpr Message owner_layer{"Scent's owner", "냄새의 주인"};
inline constexpr Message time_layer{"Scent's time left", "냄새의 남은 시간"};
inline constexpr Message crowd_layer{"Sharks that meet here", "이 칸에 모인 상어 수"};
inline constexpr Message meeting_layer{"Meeting", "상어가 만난 칸"};
inline constexpr Message starts{"{0} sharks each mark their cell with a scent that lasts {1:second|seconds}.",
                                "상어 {0}마리가 각자 자기 칸에 {1}초 동안 남는 냄새를 뿌립니다."};
inline constexpr Message takes_unscented{
    "Shark {0} goes {1}, to its first unscented neighbour; heading {2}, its order is {3}.",
    "{0}번 상어는 냄새가 없는 칸 중 우선순위가 가장 높은 {1:으로/로} 갑니다. {2:을/를} 볼 때의 우선순위는 "
    "{3}입니다."};
inline constexpr Message takes_own{
    "Shark {0} has no unscented neighbour, so it goes {1}, to its own scent; heading {2}, its order is {3}.",
    "{0}번 상어는 냄새가 없는 칸이 옆에 없어 자기 냄새가 있는 {1:으로/로} 갑니다. {2:을/를} 볼 때의 "
    "우선순위는 {3}입니다."};
inline constexpr Message driven_out{"Shark {0} meets shark {1} in {2} and leaves, as its number is larger.",
                                    "{0}번 상어가 {2}에서 번호가 더 작은 {1}번 상어를 만나 쫓겨납니다."};
inline constexpr Message scent_gone{"The scent of shark {0} in {1} is gone.",
                                    "{1}에 있던 {0}번 상어의 냄새가 사라집니다."};
inline constexpr Message scent_renewed{
    "The old scent in {1} runs out, but shark {0} is there to mark it afresh.",
    "{1}에 있던 냄새는 사라지지만, 그 칸에 있는 {0}번 상어가 새로 뿌립니다."};
inline constexpr Message scents_gone{"{0} scents are gone.", "냄새 {0}개가 사라집니다."};

}  // namespace banrye::problems::adult_shark::messages
