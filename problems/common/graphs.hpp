// What the graph problems share: adjacency lists, two searches, and random graphs.
// Vertices count from 0, and the weight of an edge is not used where the problem has none.
#pragma once

#include <banrye/spanning_forest.hpp>
#include <numeric>
#include <queue>

#include "kit/kit.hpp"

namespace banrye::problems::graphs {

using Edges = std::vector<WeightedEdge>;
using kit::unreached;

struct Arc {
  int to;
  int weight;
};
using Adjacency = std::vector<std::vector<Arc>>;

enum class Ways { forwards, backwards, both };

// Each vertex has its arcs in the order of the input.
inline Adjacency adjacency(int vertices, const Edges& edges, Ways ways) {
  Adjacency graph(vertices);
  for (const auto& [from, to, weight] : edges) {
    if (ways != Ways::backwards) graph[from].push_back({to, weight});
    if (ways != Ways::forwards) graph[to].push_back({from, weight});
  }
  return graph;
}

inline bool has_parallel_arcs(const Adjacency& graph) {
  std::vector<int> entered_from(graph.size(), unreached);
  for (int from = 0; from < std::ssize(graph); ++from) {
    for (const Arc arc : graph[from]) {
      if (std::exchange(entered_from[arc.to], from) == from) return true;
    }
  }
  return false;
}

// As in a matrix whose cells are overwritten.
inline void let_last_parallel_arc_win(Adjacency& graph) {
  std::vector<int> last_weight(graph.size());
  for (std::vector<Arc>& arcs : graph) {
    for (const Arc arc : arcs) last_weight[arc.to] = arc.weight;
    for (Arc& arc : arcs) arc.weight = last_weight[arc.to];
  }
}

// Breadth first, through the vertices whose parent is `unreached`. The start becomes its own parent.
// Gives the vertices in the order found, and calls `on_found` with each as soon as it has a parent.
template <class OnFound>
std::vector<int> spread(const Adjacency& graph, int start, std::vector<int>& parent,
                        const OnFound& on_found) {
  std::vector<int> queue{start};
  parent[start] = start;
  on_found(start);
  for (std::size_t head = 0; head < queue.size(); ++head) {
    for (const Arc arc : graph[queue[head]]) {
      if (parent[arc.to] != unreached) continue;
      parent[arc.to] = queue[head];
      queue.push_back(arc.to);
      on_found(arc.to);
    }
  }
  return queue;
}

enum class Fixed { when_nearest, when_first_seen };

// Dijkstra's method, on distances that are all `unreached`. Calls `on_settled` with each vertex, nearest
// first, and the arcs from it that lowered a distance. Fixing a distance when it is first seen is a mistake.
template <class OnSettled>
void settle_all(const Adjacency& graph, int start, std::vector<int>& distance, Fixed fixed,
                const OnSettled& on_settled) {
  using Entry = std::pair<int, int>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> heap;
  std::vector<Arc> shortcuts;
  distance[start] = 0;
  heap.emplace(0, start);
  while (!heap.empty()) {
    const auto [length, vertex] = heap.top();
    heap.pop();
    if (length > distance[vertex]) continue;
    shortcuts.clear();
    for (const Arc arc : graph[vertex]) {
      int& known = distance[arc.to];
      if (known != unreached && (fixed == Fixed::when_first_seen || known <= length + arc.weight)) continue;
      known = length + arc.weight;
      heap.emplace(known, arc.to);
      shortcuts.push_back(arc);
    }
    on_settled(vertex, shortcuts);
  }
}

inline std::vector<int> distances_from(const Adjacency& graph, int start, Fixed fixed = Fixed::when_nearest) {
  std::vector<int> distance(graph.size(), unreached);
  settle_all(graph, start, distance, fixed, [](int, const std::vector<Arc>&) {});
  return distance;
}

// A problem's words for a replay of Dijkstra's method.
struct Narration {
  const Layer& distance;
  const Phase& phase;
  // The vertex and its distance.
  const kit::Sentence<2>& settled;
  // The arc's two ends and weight, and the new distance.
  const kit::Sentence<4>& lowered;
};

inline std::vector<int> narrated_distances(const Adjacency& graph, int start, Fixed fixed, kit::Run& run,
                                           const Narration& words) {
  std::vector<int> distance(graph.size(), unreached);
  // A copy, so that the replay's start does not show what the first step has found already.
  std::vector<int> shown = distance;
  shown[start] = 0;
  run.watch(words.distance, shown);
  settle_all(graph, start, distance, fixed, [&](int vertex, const std::vector<Arc>& shortcuts) {
    run.step();
    if (!run.recording()) return;
    shown = distance;
    const kit::Cell at{0, vertex};
    run.event(words.settled, vertex + 1, distance[vertex], at);
    run.highlight(at, Highlight::current);
    for (const auto& [to, weight] : shortcuts) {
      run.note(words.lowered, vertex + 1, to + 1, weight, distance[vertex] + weight, at, kit::Cell{0, to});
      run.highlight(kit::Cell{0, to});
    }
    run.end(words.phase);
  });
  return distance;
}

// What union-find has stored after merging the ends of each edge, if the smaller root stays the root and
// paths are compressed. These are not all roots, though programs often take them to be.
inline std::vector<int> stored_parents(int vertices, const Edges& edges) {
  std::vector<int> parent(vertices);
  std::iota(parent.begin(), parent.end(), 0);
  const auto root_of = [&](int vertex) {
    int root = vertex;
    while (parent[root] != root) root = parent[root];
    while (vertex != root) vertex = std::exchange(parent[vertex], root);
    return root;
  };
  for (const WeightedEdge& edge : edges) {
    const int one = root_of(edge.from);
    const int other = root_of(edge.to);
    parent[std::max(one, other)] = std::min(one, other);
  }
  return parent;
}

inline bool can_be_drawn(int vertices, const Edges& edges) { return vertices <= 60 && edges.size() <= 150; }

// Draws the edges in the layer's view, and marks those between a vertex and its parent.
inline void watch_edges(kit::Run& run, const Layer& layer, const Edges& edges,
                        const std::vector<int>& parent) {
  if (!run.recording()) return;
  run.watch(layer, [&edges, &parent](kit::Cell at) {
    const auto [from, to, weight] = edges[at.column];
    return kit::chosen_if(from != to && (parent[from] == to || parent[to] == from));
  });
  for (const WeightedEdge& edge : edges) run.view_of(layer).edges.push_back({edge.from, edge.to});
}

// A shrinking step that keeps a graph connected: the higher end of an edge becomes the lower one.
struct Contraction {
  int kept;
  int gone;

  explicit Contraction(const WeightedEdge& edge)
      : kept(std::min(edge.from, edge.to)), gone(std::max(edge.from, edge.to)) {}

  int renamed(int vertex) const { return vertex == gone ? kept : vertex - (vertex > gone ? 1 : 0); }
  Edges applied_to(Edges edges) const {
    for (WeightedEdge& edge : edges) edge = {renamed(edge.from), renamed(edge.to), edge.weight};
    std::erase_if(edges, [](const WeightedEdge& edge) { return edge.from == edge.to; });
    return edges;
  }
};

// It removes one vertex at a time, which is too slow for more edges than this.
inline constexpr std::size_t most_edges_to_contract = 30;

// From each vertex to the next, in a shuffled list.
inline Edges path_along(kit::Draw& draw, const std::vector<int>& vertices) {
  Edges edges;
  for (std::size_t at = 1; at < vertices.size(); ++at) edges.push_back({vertices[at - 1], vertices[at]});
  draw.shuffle(edges);
  return edges;
}

inline void flip_some(kit::Draw& draw, Edges& edges) {
  for (WeightedEdge& edge : edges) {
    if (draw.one_in(2)) std::swap(edge.from, edge.to);
  }
}

// No loops, but any repeats, until there are `count` edges. Shuffles them all.
inline void add_any_edges(kit::Draw& draw, Edges& edges, int vertices, int count) {
  while (std::ssize(edges) < count) {
    const int from = draw.between(0, vertices - 1);
    edges.push_back({from, (from + draw.between(1, vertices - 1)) % vertices});
  }
  draw.shuffle(edges);
}

inline void weigh(kit::Draw& draw, Edges& edges, int low, int high) {
  for (WeightedEdge& edge : edges)
    edge.weight = draw.one_in(8) ? draw.edgy(low, high) : draw.between(low, high);
}

// Every pair once, with either end first.
inline Edges complete_graph(kit::Draw& draw, int vertices) {
  Edges edges;
  for (int to = 1; to < vertices; ++to) {
    for (int from = 0; from < to; ++from) edges.push_back({from, to});
  }
  flip_some(draw, edges);
  draw.shuffle(edges);
  return edges;
}

}  // namespace banrye::problems::graphs
