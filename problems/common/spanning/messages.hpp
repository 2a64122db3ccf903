// What the spanning tree problems say about their input, their tests and their answers.
#pragma once

#include "core/text.hpp"

namespace banrye::problems::spanning::messages {

inline constexpr Message vertices{"the number of vertices", "정점의 개수"};
inline constexpr Message edges{"the number of edges", "간선의 개수"};
inline constexpr Message end{"an end of an edge", "간선의 끝 정점"};
inline constexpr Message cost{"the cost of an edge", "간선의 비용"};
inline constexpr Message parts{"how many connected groups to split the vertices into",
                               "정점을 나눌 연결된 그룹의 개수"};
inline constexpr Message too_many_parts{"{0:vertex|vertices} cannot be split into {1} groups.",
                                        "정점 {0}개를 그룹 {1}개로 나눌 수는 없습니다."};
inline constexpr Message too_few_edges{
    "The graph must be connected, but {0:edge|edges} cannot connect {1} vertices.",
    "그래프는 연결되어 있어야 하는데, 간선 {0}개로는 정점 {1}개를 연결할 수 없습니다."};
inline constexpr Message not_connected{
    "The graph must be connected, but no path leads from vertex 1 to vertex {0}.",
    "그래프는 연결되어 있어야 하는데, 1번 정점에서 {0}번 정점으로 가는 경로가 없습니다."};
inline constexpr Message answer_too_wide{"The answer must fit a signed 32-bit integer, but it is {0}.",
                                         "답은 부호 있는 32비트 정수 범위 안이어야 하는데 {0}입니다."};
inline constexpr Message has_loop{
    "An edge joins vertex {0} to itself, which the statement neither allows nor bans.",
    "{0}번 정점에서 자기 자신으로 가는 간선이 있습니다. 문제에서 허용하지도 금지하지도 않은 경우입니다."};
inline constexpr Message has_parallel{
    "Two edges join vertices {0} and {1}, which the statement neither allows nor bans.",
    "{0}번과 {1}번 정점을 잇는 간선이 여러 개입니다. 문제에서 허용하지도 금지하지도 않은 경우입니다."};

inline constexpr Message any_graph{"a random connected graph", "임의의 연결 그래프"};
inline constexpr Message smallest{"the smallest graphs, with extreme costs",
                                  "비용이 극단적인 가장 작은 그래프"};
inline constexpr Message mixed_extremes{"a sparse graph with both the lowest and the highest costs",
                                        "가장 작은 비용과 가장 큰 비용이 섞인, 간선이 적은 그래프"};
inline constexpr Message distinct{"a graph whose costs all differ", "비용이 모두 다른 그래프"};
inline constexpr Message equal_costs{"many edges of equal cost", "비용이 같은 간선이 많은 그래프"};
inline constexpr Message extreme_total{"a path with the most extreme total", "비용의 합이 극단적인 경로"};
inline constexpr Message chain{"a long chain merged from one end, then edges from that end",
                               "한쪽 끝부터 합쳐지는 긴 사슬과 그 끝에서 나가는 간선들"};
inline constexpr Message loops{"a graph with self loops", "자기 자신으로 가는 간선이 있는 그래프"};
inline constexpr Message parallel{"a graph with parallel edges", "중복 간선이 있는 그래프"};

inline constexpr Message group{"Group {0} has {1:vertex|vertices}: {2}", "그룹 {0}의 정점 {1}개: {2}"};
inline constexpr Message more_groups{"There are {0} groups in all.", "그룹은 모두 {0}개입니다."};
inline constexpr Message kept{"Kept, with their costs ({0:edge|edges}): {1}",
                              "남긴 간선 {0}개와 그 비용: {1}"};
inline constexpr Message edge{"{0}-{1} ({2})", "{0}-{1} ({2})"};
inline constexpr Message total{"The edges that are kept cost {0} in all.",
                               "남긴 간선의 비용은 모두 {0}입니다."};

inline constexpr Message graph{"The graph", "그래프"};
inline constexpr Message groups{"group", "그룹"};
inline constexpr Message costs{"cost", "비용"};
inline constexpr Message decision{"decision", "선택 여부"};
inline constexpr Message all_apart{"Each of the {0:vertex|vertices} starts as a group of its own.",
                                   "처음에는 정점 {0}개가 각각 하나의 그룹입니다."};
inline constexpr Message only_cheapest{"Only the {0} cheapest of the {1} edges are drawn.",
                                       "간선 {1}개 중 가장 싼 {0}개만 그립니다."};
inline constexpr Message taken{"Edge {0} joins two groups, so it is kept. The total is {1}.",
                               "간선 {0}: 서로 다른 그룹을 이으므로 남깁니다. 합은 {1}입니다."};
inline constexpr Message skipped{"Edge {0} lies within one group, so it is skipped.",
                                 "간선 {0}: 양 끝이 이미 같은 그룹이므로 건너뜁니다."};

}  // namespace banrye::problems::spanning::messages
