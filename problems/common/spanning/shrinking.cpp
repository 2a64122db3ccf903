// Smaller graphs that stay connected, and simple if they were.
#include <banrye/disjoint_sets.hpp>

#include "common/spanning/messages.hpp"
#include "common/spanning/pair_set.hpp"
#include "common/spanning/spanning.hpp"

namespace banrye::problems::spanning {
namespace {

// The vertices from `first` on, with new edges to join what falls apart.
Graph window(const Graph& graph, int first, int vertices) {
  Graph part{.vertices = vertices};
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

Graph with_vertices(const Graph& graph, std::int64_t vertices) {
  return window(graph, 0, static_cast<int>(vertices));
}

// A spanning tree, and the first of the other edges.
Graph with_edges(const Graph& graph, std::int64_t edges) {
  const Graph whole = with_vertices(graph, std::min<std::int64_t>(graph.vertices, edges + 1));
  Graph part{.vertices = whole.vertices};
  DisjointSets sets(whole.vertices);
  std::int64_t spare = edges - (whole.vertices - 1);
  for (const WeightedEdge& edge : whole.edges) {
    if (sets.merge(edge.from, edge.to) || spare-- > 0) part.edges.push_back(edge);
  }
  return part;
}

// The two ends of the edge become one vertex.
Graph contracted(const Graph& graph, const WeightedEdge& link) {
  const int gone = std::max(link.from, link.to);
  const auto renamed = [&](int vertex) {
    if (vertex == gone) return std::min(link.from, link.to);
    return vertex > gone ? vertex - 1 : vertex;
  };
  Graph merged{.vertices = graph.vertices - 1};
  PairSet pairs(graph.edges.size());
  for (const WeightedEdge& edge : graph.edges) {
    const int from = renamed(edge.from);
    const int to = renamed(edge.to);
    if (edge.from == edge.to || (from != to && pairs.insert(from, to)))
      merged.edges.push_back({from, to, edge.weight});
  }
  return merged;
}

// The positive costs become 1, 2, 3... in the same order.
Graph ranked(Graph graph) {
  std::vector<int> costs;
  for (const WeightedEdge& edge : graph.edges) {
    if (edge.weight > 0) costs.push_back(edge.weight);
  }
  std::sort(costs.begin(), costs.end());
  costs.erase(std::unique(costs.begin(), costs.end()), costs.end());
  for (WeightedEdge& edge : graph.edges) {
    if (edge.weight > 0)
      edge.weight =
          static_cast<int>(std::upper_bound(costs.begin(), costs.end(), edge.weight) - costs.begin());
  }
  return graph;
}

}  // namespace

std::vector<Dimension<Graph>> Spanning::dimensions() {
  return {{messages::vertices, [](const Graph& graph) { return graph.vertices; }, with_vertices},
          {messages::edges, [](const Graph& graph) { return std::ssize(graph.edges); }, with_edges}};
}

void Spanning::smaller(const Graph& graph, const Offer<Graph>& offer) {
  constexpr std::size_t most_contractions = 200;
  for (const int cut : {graph.vertices / 2, 1}) {
    if (cut == 0 || cut == graph.vertices) continue;
    if (offer(window(graph, 0, graph.vertices - cut)) || offer(window(graph, cut, graph.vertices - cut)))
      return;
  }
  if (graph.edges.size() <= most_contractions) {
    for (const WeightedEdge& edge : graph.edges) {
      if (edge.from != edge.to && offer(contracted(graph, edge))) return;
    }
  }
  if (const Graph simpler = ranked(graph); simpler.edges != graph.edges) offer(simpler);
}

}  // namespace banrye::problems::spanning
