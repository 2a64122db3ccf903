// The spanning tree problems' mistakes and conditions.
#pragma once

#include "core/oracle.hpp"

namespace banrye::problems::spanning {

inline constexpr Message two_towns{"The houses are split into two towns, in the way that costs least.",
                                   "마을을 둘로 나누되, 남는 길의 비용이 가장 적어야 합니다."};
inline constexpr Message least_total{"The edges that are kept must have the least possible total cost.",
                                     "남기는 간선의 비용 합이 최소여야 합니다."};
inline constexpr Message just_connect{
    "Keep the edges that are needed to connect the vertices, and no others.",
    "정점을 연결하는 데 필요한 간선은 모두 남기고, 그 밖의 간선은 남기지 않습니다."};
inline constexpr Message any_sign{"A weight may be negative or zero, and such an edge is like any other.",
                                  "가중치는 음수나 0일 수 있고, 그런 간선도 다른 간선과 똑같이 다룹니다."};

inline constexpr Mistake stop_checked_late{
    "stop-checked-late",
    {"Two houses keep their road", "집이 두 개일 때 길을 남김"},
    {"A town may be a single house, which needs no road.",
     "집이 하나뿐인 마을도 되고, 그 마을에는 길이 필요 없습니다."},
    {"With N = 2 it keeps a road, as a loop does that asks whether it has enough only after taking one.",
     "N = 2일 때 길을 하나 남깁니다. 길을 고른 뒤에야 개수가 찼는지 확인하면 이렇게 됩니다."}};
inline constexpr Mistake never_split{
    "never-split",
    {"The town is not split", "마을을 나누지 않음"},
    two_towns,
    {"It keeps all the houses connected.", "모든 집을 하나로 연결한 비용을 출력하는 것 같습니다."}};
inline constexpr Mistake last_grown_dropped{
    "last-grown-dropped",
    {"The road added last is closed", "마지막에 추가한 길을 없앰"},
    two_towns,
    {"It grows a tree from house 1 and closes the road that came last, which need not save the most.",
     "1번 집에서 트리를 키운 뒤 마지막에 추가한 길을 없애는 것 같습니다. 그 길이 가장 이득이라는 보장은 "
     "없습니다."}};
inline constexpr Mistake dearest_of_all_dropped{
    "dearest-of-all-dropped",
    {"A road that was not kept is subtracted", "남기지 않은 길의 비용을 뺌"},
    two_towns,
    {"It subtracts the dearest road of the whole input, even if it never kept that road.",
     "고르지 않은 길이더라도 입력 전체에서 가장 비싼 길의 비용을 빼는 것 같습니다."}};
inline constexpr Mistake one_edge_short{
    "one-edge-short",
    {"One edge too few", "간선을 하나 덜 고름"},
    just_connect,
    {"It stops one edge early.", "간선을 하나 덜 고르고 멈추는 것 같습니다."}};
inline constexpr Mistake one_way{
    "one-way",
    {"Edges go one way", "간선을 단방향으로 봄"},
    {"An edge can be used in both directions.", "간선은 양방향입니다."},
    {"It starts at vertex 1 and follows each edge only from its first vertex to its second.",
     "1번 정점에서 시작해, 간선을 앞 정점에서 뒤 정점으로만 따라가는 것 같습니다."}};
inline constexpr Mistake parents_compared{
    "parents-compared",
    {"Parents are compared, not roots", "루트가 아니라 부모를 비교함"},
    just_connect,
    {"It takes two vertices with different parents to be apart, though they may share a root.",
     "루트가 같아도 부모가 다르면 서로 다른 집합으로 보는 것 같습니다."}};
inline constexpr Mistake ends_linked{
    "ends-linked",
    {"Vertices are linked, not roots", "루트가 아니라 정점끼리 합침"},
    just_connect,
    {"It merges two sets by changing the parent of the edge's own end, which cuts that end off from its old "
     "set.",
     "집합을 합칠 때 간선 끝 정점의 부모를 바로 바꾸어, 그 정점이 원래 집합에서 떨어져 나가는 것 같습니다."}};

// What those two print depends on which end a union hangs under the other, and on whether the loop stops as
// soon as it has enough edges. Each usual way is a model.
enum class Hung { higher, first, second };
struct UnionStyle {
  Mistake mistake;
  bool compares_parents;
  Hung hung;
  bool stops_at_count;
};
inline constexpr UnionStyle union_styles[] = {
    {parents_compared, true, Hung::higher, false}, {parents_compared, true, Hung::higher, true},
    {parents_compared, true, Hung::first, false},  {parents_compared, true, Hung::first, true},
    {parents_compared, true, Hung::second, false}, {parents_compared, true, Hung::second, true},
    {ends_linked, false, Hung::higher, false},     {ends_linked, false, Hung::higher, true},
    {ends_linked, false, Hung::first, false},      {ends_linked, false, Hung::first, true},
    {ends_linked, false, Hung::second, false},     {ends_linked, false, Hung::second, true}};

inline constexpr Mistake touched_is_connected{
    "touched-is-connected",
    {"Visited counts as connected", "방문한 정점끼리는 연결되었다고 봄"},
    just_connect,
    {"It skips an edge whose ends both have an edge already, though they may be in different groups.",
     "양 끝 정점에 이미 간선이 있으면 서로 다른 그룹이어도 그 간선을 건너뛰는 것 같습니다."}};
inline constexpr Mistake input_order{"input-order",
                                     {"Edges are taken in input order", "간선을 입력 순서대로 고름"},
                                     least_total,
                                     {"It goes through the edges as they are listed, whatever they cost.",
                                      "비용과 상관없이 입력된 순서대로 간선을 보는 것 같습니다."}};
inline constexpr Mistake dearest_first{
    "dearest-first",
    {"Dear edges are preferred", "비싼 간선부터 고름"},
    least_total,
    {"It prefers the dearer of two edges.", "더 비싼 간선을 먼저 고르는 것 같습니다."}};
inline constexpr Mistake costs_as_text{"costs-as-text",
                                       {"Costs are compared as text", "비용을 문자열로 비교함"},
                                       least_total,
                                       {"It orders the costs as strings, so that 10 comes before 9.",
                                        "비용을 문자열 순서로 비교해 10을 9보다 앞에 두는 것 같습니다."}};
inline constexpr Mistake zero_is_no_edge{
    "zero-is-no-edge",
    {"Weight 0 means no edge", "가중치 0을 간선 없음으로 봄"},
    any_sign,
    {"It ignores the edges of weight 0.", "가중치가 0인 간선을 무시하는 것 같습니다."}};
inline constexpr Mistake sign_lost{
    "sign-lost",
    {"The minus sign is lost", "음수 부호를 놓침"},
    any_sign,
    {"It reads a negative weight as a positive one.", "음수 가중치를 양수로 읽는 것 같습니다."}};

inline constexpr Condition fewest_vertices{"fewest-vertices",
                                           {"there are as few vertices as allowed", "정점 수가 최솟값"}};
inline constexpr Condition has_cycle{"cycle", {"the graph has a cycle", "그래프에 사이클이 있음"}};
inline constexpr Condition is_tree{"tree", {"the graph is a tree", "그래프가 트리임"}};
inline constexpr Condition tied_costs{"equal-costs", {"two edges cost the same", "비용이 같은 간선이 있음"}};
inline constexpr Condition higher_first{
    "higher-first", {"an edge lists its higher vertex first", "번호가 큰 정점이 먼저 적힌 간선이 있음"}};
inline constexpr Condition edge_skipped{"edge-skipped",
                                        {"a cheap edge would close a cycle", "싼 간선이 사이클을 만듦"}};
inline constexpr Condition groups_merge{
    "groups-merge", {"two groups of several vertices merge", "정점이 여럿인 그룹끼리 합쳐짐"}};
inline constexpr Condition negative_cost{"negative-cost", {"a weight is negative", "음수 가중치가 있음"}};
inline constexpr Condition zero_cost{"zero-cost", {"a weight is 0", "가중치가 0인 간선이 있음"}};
inline constexpr Condition highest_cost{"highest-cost",
                                        {"a cost is at its upper limit", "비용이 최댓값인 간선이 있음"}};
inline constexpr Condition self_loop{"self-loop",
                                     {"an edge joins a vertex to itself", "자기 자신으로 가는 간선이 있음"}};
inline constexpr Condition many_edges{"many-edges", {"there are 32 or more edges", "간선이 32개 이상"}};
inline constexpr Condition many_vertices{"many-vertices",
                                         {"there are 1000 or more vertices", "정점이 1000개 이상"}};

}  // namespace banrye::problems::spanning
