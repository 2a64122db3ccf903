// What the pipe problems say about their input, their tests and their answers.
#pragma once

#include "core/text.hpp"

namespace banrye::problems::pipes::messages {

inline constexpr Message size{"the size N", "집의 크기 N"};
inline constexpr Message cell{"a cell", "칸의 상태"};
inline constexpr Message start_is_wall{
    "Cell (1, {0}) is a wall, but the pipe starts there, so it must be 0.",
    "(1, {0}) 칸이 벽입니다. 파이프가 처음 놓이는 칸이므로 0이어야 합니다."};
inline constexpr Message too_many_routes{
    "This floor has {0} routes, but the statement promises at most {1}.",
    "이 입력은 방법의 수가 {0}가지입니다. 문제에서는 {1}가지 이하임을 보장합니다."};

inline constexpr Message scattered{"a floor with scattered walls", "벽이 흩어져 있는 집"};
inline constexpr Message open{"a floor with no walls", "벽이 없는 집"};
inline constexpr Message one_wall{"a floor with one wall", "벽이 하나뿐인 집"};
inline constexpr Message corridor{"a narrow way through many walls", "많은 벽 사이로 좁은 길이 난 집"};
inline constexpr Message goal_walled{"an open floor whose last cell is a wall", "도착 칸만 벽인 집"};
inline constexpr Message many_routes{"a floor with nearly as many routes as are allowed",
                                     "방법의 수가 상한에 가까운 집"};

inline constexpr Message no_route{"No route brings the head to ({0}, {0}).",
                                  "파이프의 끝을 ({0}, {0})까지 옮기는 방법이 없습니다."};
inline constexpr Message one_route{"The head's cells on one route: {0}",
                                   "한 가지 방법에서 파이프의 끝이 지나는 칸: {0}"};
inline constexpr Message position{"({0}, {1})", "({0}, {1})"};

inline constexpr Message floor{"Routes that bring the head to each cell",
                               "파이프의 끝이 각 칸에 오는 방법의 수"};
inline constexpr Message walls{"wall", "벽"};
inline constexpr Message routes{"routes", "방법의 수"};
inline constexpr Message horizontal{"horizontal", "가로"};
inline constexpr Message diagonal{"diagonal", "대각선"};
inline constexpr Message vertical{"vertical", "세로"};
inline constexpr Message focus{"looked at", "보는 칸"};
inline constexpr Message starts{"The pipe starts horizontal, with its head on (1, 2).",
                                "파이프는 끝이 (1, 2)에 있는 가로 상태로 시작합니다."};
inline constexpr Message arrivals{"Routes to {0}: {1} horizontal, {2} diagonal, {3} vertical.",
                                  "{0}에 오는 방법: 가로 {1}가지, 대각선 {2}가지, 세로 {3}가지."};
inline constexpr Message total{"The answer is the number of routes to the last cell: {0}.",
                               "답은 도착 칸에 오는 방법의 수인 {0}입니다."};

}  // namespace banrye::problems::pipes::messages
