// Smaller graphs that stay connected, which plain cutting seldom leaves them, and simple if they were.
#include "common/spanning/rules.hpp"
#include "kit/key_set.hpp"

namespace banrye::problems::spanning {
namespace {

// The vertices from `first` on, with new edges to join what falls apart.
Input window(const Input& graph, int first, int vertices) {
  Input part{.vertices = vertices};
  DisjointSets sets(vertices);
  for (const WeightedEdge& edge : graph.edges) {
    if (std::min(edge.from, edge.to) < first || std::max(edge.from, edge.to) >= first + vertices) continue;
    part.edges.push_back({edge.from - first, edge.to - first, edge.weight});
    sets.merge(edge.from - first, edge.to - first);
  }
  for (int vertex = 1; vertex < vertices; ++vertex) {
    if (sets.merge(vertex - 1, vertex))
      part.edges.push_back({vertex - 1, vertex, graph.edges[vertex - 1].weight});
  }
  return part;
}

// A spanning tree, and the first of the other edges.
Input with_edges(const Input& graph, int edges) {
  const Input whole = window(graph, 0, std::min(graph.vertices, edges + 1));
  Input part{.vertices = whole.vertices};
  DisjointSets sets(whole.vertices);
  int spare = edges - (whole.vertices - 1);
  for (const WeightedEdge& edge : whole.edges) {
    if (sets.merge(edge.from, edge.to) || spare-- > 0) part.edges.push_back(edge);
  }
  return part;
}

// The two ends of the edge become one vertex.
Input contracted(const Input& graph, const WeightedEdge& link) {
  const int gone = std::max(link.from, link.to);
  const auto renamed = [&](int vertex) {
    if (vertex == gone) return std::min(link.from, link.to);
    return vertex > gone ? vertex - 1 : vertex;
  };
  Input merged{.vertices = graph.vertices - 1};
  KeySet pairs(graph.edges.size());
  for (const WeightedEdge& edge : graph.edges) {
    const int from = renamed(edge.from);
    const int to = renamed(edge.to);
    if (edge.from == edge.to || (from != to && pairs.insert(std::min(from, to), std::max(from, to))))
      merged.edges.push_back({from, to, edge.weight});
  }
  return merged;
}

// The positive costs become 1, 2, 3... in the same order.
Input ranked(Input graph) {
  std::vector<int> costs;
  for (const WeightedEdge& edge : graph.edges) {
    if (edge.weight > 0) costs.push_back(edge.weight);
  }
  std::ranges::sort(costs);
  costs.erase(std::unique(costs.begin(), costs.end()), costs.end());
  for (WeightedEdge& edge : graph.edges) {
    if (edge.weight > 0)
      edge.weight = static_cast<int>(std::ranges::upper_bound(costs, edge.weight) - costs.begin());
  }
  return graph;
}

}  // namespace

std::optional<Input> resized(const Input& in, std::string_view symbol, std::int64_t extent) {
  const int size = static_cast<int>(extent);
  return symbol == in.variant->vertices_symbol ? window(in, 0, size) : with_edges(in, size);
}

void smaller(const Input& in, const Offer<Input>& offer) {
  constexpr std::size_t most_contractions = 200;
  for (const int cut : {in.vertices / 2, 1}) {
    if (cut == 0 || cut == in.vertices) continue;
    if (offer(window(in, 0, in.vertices - cut)) || offer(window(in, cut, in.vertices - cut))) return;
  }
  if (in.edges.size() <= most_contractions) {
    for (const WeightedEdge& edge : in.edges) {
      if (edge.from != edge.to && offer(contracted(in, edge))) return;
    }
  }
  if (const Input simpler = ranked(in); simpler.edges != in.edges) offer(simpler);
}

}  // namespace banrye::problems::spanning
