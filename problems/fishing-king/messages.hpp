// What Fishing King says about its inputs, answers, tests and traces.
#pragma once

#include "core/text.hpp"

namespace banrye::problems::fishing_king::messages {

inline constexpr Message rows{"the number of rows R", "행의 수 R"};
inline constexpr Message columns{"the number of columns C", "열의 수 C"};
inline constexpr Message sharks{"the number of sharks M", "상어의 수 M"};
inline constexpr Message row{"a shark's row r", "상어의 행 r"};
inline constexpr Message column{"a shark's column c", "상어의 열 c"};
inline constexpr Message speed{"a shark's speed s", "상어의 속력 s"};
inline constexpr Message direction{"a shark's direction d", "상어의 방향 d"};
inline constexpr Message size{"a shark's size z", "상어의 크기 z"};
inline constexpr Message cell_twice{"there is already a shark in {0}, but a cell may hold only one.",
                                    "{0}에는 이미 상어가 있습니다. 한 칸에는 한 마리만 있어야 합니다."};
inline constexpr Message size_twice{"there is already a shark of size {0}, but all sizes must differ.",
                                    "크기가 {0}인 상어가 이미 있습니다. 크기는 모두 달라야 합니다."};
inline constexpr Message top_speed{"the greatest speed", "최대 속력"};

inline constexpr Message caught{"Second {0}: shark {1}, of size {2}, is caught in {3}.",
                                "{0}초: {3}에서 크기가 {2}인 {1}번 상어를 낚습니다."};
inline constexpr Message catches_left_out{"... and {0} more.", "... 그 밖에 {0}마리를 더 낚습니다."};
inline constexpr Message haul{"The catch is {0:shark|sharks} of total size {1}, so the answer is {1}.",
                              "낚은 상어는 {0}마리이고 크기의 합은 {1}이므로 답은 {1}입니다."};

inline constexpr Message random_tanks{"sharks at random", "무작위로 놓인 상어들"};
inline constexpr Message empty_tanks{"a tank with no sharks", "상어가 없는 수조"};
inline constexpr Message lone_sharks{"one shark that swims into the angler's column",
                                     "낚시꾼이 있는 열로 헤엄쳐 오는 상어 한 마리"};
inline constexpr Message wall_starts{"sharks that start at a wall, facing it or away from it",
                                     "벽에 붙어 벽 쪽이나 그 반대쪽을 보고 시작하는 상어들"};
inline constexpr Message collisions{"several sharks that stop in one cell",
                                    "한 칸에 함께 멈추는 상어 여러 마리"};
inline constexpr Message rebounds{"a shark that turns at a wall, eats another and swims on",
                                  "벽에서 돌아선 뒤 다른 상어를 잡아먹고 계속 헤엄치는 상어"};
inline constexpr Message resting_sharks{"sharks that stay in place among moving ones",
                                        "움직이는 상어 사이에서 제자리를 지키는 상어들"};
inline constexpr Message fast_sharks{"speeds of many round trips, up to 1000",
                                     "여러 번 왕복하는 1000 이하의 속력"};
inline constexpr Message thin_tanks{"a tank that is long one way and narrow the other",
                                    "한쪽으로만 길쭉한 수조"};
inline constexpr Message sparse_tanks{"few sharks, one of them bound for the far corner",
                                      "드문드문 놓인 상어와 맨 끝 구석으로 가는 상어 한 마리"};
inline constexpr Message full_tanks{"a shark in every cell", "모든 칸에 상어가 있는 수조"};
inline constexpr Message no_meals{"a full tank of fast sharks, none of which is ever eaten",
                                  "한 마리도 잡아먹히지 않는 빠른 상어로 가득 찬 수조"};

inline constexpr Message tank{"Tank", "수조"};
inline constexpr Message size_layer{"Size", "크기"};
inline constexpr Message speed_layer{"Speed", "속력"};
inline constexpr Message heading_layer{"Heading", "방향"};
inline constexpr Message number_layer{"Shark, in input order", "상어 번호(입력 순서)"};
inline constexpr Message crowd_layer{"Sharks that stop here", "이 칸에 멈춘 상어 수"};
inline constexpr Message angler_layer{"The angler's column", "낚시꾼이 있는 열"};
inline constexpr Message starts{
    "The tank has {0:shark|sharks}, and the angler stands to the left of column 1.",
    "수조에 상어 {0}마리가 있고, 낚시꾼은 1번 열의 왼쪽에 있습니다."};
inline constexpr Message catches{
    "The shark of size {0} in {1} is the topmost in column {2}, and is caught. The total is {3}.",
    "{2}번 열에서 가장 위에 있는 {1}의 크기 {0} 상어를 낚습니다. 합은 {3}입니다."};
inline constexpr Message catches_nothing{"Column {0} has no shark. The total stays {1}.",
                                         "{0}번 열에는 상어가 없습니다. 합은 그대로 {1}입니다."};
inline constexpr Message rests{"The shark of size {0} has speed 0, and stays in {1}.",
                               "크기 {0} 상어는 속력이 0이라 {1}에 그대로 있습니다."};
inline constexpr Message swims{"The shark of size {0} swims {1:cell|cells} {2}, to {3}.",
                               "크기 {0} 상어가 {2:으로/로} {1}칸 헤엄쳐 {3}에 멈춥니다."};
inline constexpr Message bounces{
    "The shark of size {0}, heading {2}, swims {1:cell|cells} with {4:turn|turns} at the walls, and stops in "
    "{3} heading {5}.",
    "{2:을/를} 보던 크기 {0} 상어가 벽에서 {4}번 돌아서며 {1}칸 헤엄쳐, {3}에서 {5:을/를} 보고 멈춥니다."};
inline constexpr Message eats{"In {2}, the shark of size {0} eats the one of size {1}.",
                              "{2}에서 크기 {0} 상어가 크기 {1} 상어를 잡아먹습니다."};

}  // namespace banrye::problems::fishing_king::messages
