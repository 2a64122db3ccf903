// The spanning tree problems' tests. Only "loops" and "parallel" give graphs that are not simple.
#include "common/spanning/messages.hpp"
#include "common/spanning/pair_set.hpp"
#include "common/spanning/spanning.hpp"

namespace banrye::problems::spanning {
namespace {

int pairs_among(int vertices, int at_most) {
  return static_cast<int>(std::min<std::int64_t>(std::int64_t{vertices} * (vertices - 1) / 2, at_most));
}

// A simple connected graph whose costs are still to be set.
Graph connected(Random& random, int vertices, int edges) {
  Graph graph{.vertices = vertices};
  graph.edges.reserve(edges);
  PairSet pairs(edges);
  const auto add = [&](int one, int other) {
    if (one == other || !pairs.insert(one, other)) return;
    if (random.one_in(2)) std::swap(one, other);
    graph.edges.push_back({one, other});
  };
  const auto names = random.permutation(vertices);
  for (int i = 1; i < vertices; ++i) add(names[i], names[random.between(0, i - 1)]);
  while (std::ssize(graph.edges) < edges) {
    const int one = random.between(0, vertices - 1);
    add(one, random.between(0, vertices - 1));
  }
  random.shuffle(graph.edges);
  return graph;
}

Graph random_graph(const Variant& variant, Random& random, Size size) {
  int vertices = variant.most_vertices;
  int edges = variant.most_edges;
  if (size != Size::max) {
    vertices = size == Size::small ? random.between(3, random.pick({4, 6, 8, 12})) : random.between(40, 600);
    edges = random.between(vertices - 1, pairs_among(vertices, size == Size::small ? 3 * vertices : 1100));
  }
  Graph graph = connected(random, vertices, edges);
  // No tree of such costs passes 32 bits.
  int most = std::min(variant.most_cost, INT32_MAX / vertices);
  if (size == Size::small) most = random.pick({3, 9, 20, 20, most});
  const int least = std::max(variant.least_cost, -most);
  const bool at_ends = size == Size::small && random.one_in(3);
  for (WeightedEdge& edge : graph.edges)
    edge.weight = at_ends ? random.edgy(least, most) : random.between(least, most);
  return graph;
}

Graph smallest(const Variant& variant, Random& random, Size /*size*/) {
  const std::uint64_t index = random.seed() - 1;
  Graph graph = index / 3 % 3 == 0 ? connected(random, 2, 1)
                                   : connected(random, 3, 1 + static_cast<int>(index / 3 % 3));
  for (WeightedEdge& edge : graph.edges) {
    edge.weight = index % 3 == 0 ? variant.least_cost : variant.most_cost;
    if (index % 3 == 2) edge.weight = random.between(std::max(variant.least_cost, -9), 9);
  }
  return graph;
}

// Few enough edges that the tree needs some of the dearest, which a program may take for "no edge", with
// cheaper ones behind them.
Graph mixed_extremes(const Variant& variant, Random& random, Size /*size*/) {
  const int vertices = random.between(3, 10);
  Graph graph = connected(random, vertices, pairs_among(vertices, vertices - 1 + random.between(0, 3)));
  for (WeightedEdge& edge : graph.edges) {
    edge.weight = random.pick({variant.most_cost, variant.most_cost, variant.most_cost - 1,
                               variant.least_cost, std::max(variant.least_cost + 1, 0)});
  }
  return graph;
}

Graph distinct_costs(const Variant& /*variant*/, Random& random, Size size) {
  const int vertices = size == Size::small ? random.between(4, 10) : random.between(100, 400);
  Graph graph = connected(random, vertices, random.between(vertices, pairs_among(vertices, 2 * vertices)));
  const auto costs = random.permutation(static_cast<int>(graph.edges.size()), 1);
  for (std::size_t i = 0; i < costs.size(); ++i) graph.edges[i].weight = costs[i];
  return graph;
}

// Java's sort notices a comparator that never reports a tie only while it merges long runs of equal keys.
Graph equal_costs(const Variant& /*variant*/, Random& random, Size size) {
  const int vertices = size == Size::small ? random.between(24, 60) : random.between(70, 99);
  Graph graph =
      connected(random, vertices, size == Size::small ? random.between(64, 270) : random.between(1500, 2200));
  const int most = random.between(3, 9);
  for (WeightedEdge& edge : graph.edges) edge.weight = random.between(1, most);
  return graph;
}

// With negative weights, the total is an end of the 32-bit range, which sums on the way to it overshoot.
Graph extreme_total(const Variant& variant, Random& random, Size size) {
  Graph graph{.vertices = size == Size::max ? variant.most_vertices
                                            : random.between(3, size == Size::small ? 12 : 500)};
  const auto names = random.permutation(graph.vertices);
  const bool lowest = variant.least_cost < 0 && random.seed() % 2 == 0;
  std::int64_t missing = lowest ? INT32_MIN : INT32_MAX;
  const int cost = lowest ? variant.least_cost : variant.most_cost;
  for (int i = 1; i < graph.vertices; ++i) {
    graph.edges.push_back({names[i - 1], names[i], cost});
    missing -= cost;
  }
  for (WeightedEdge& edge : graph.edges) {
    if (lowest ? missing <= 0 : missing >= 0) break;
    const auto changed = std::clamp<std::int64_t>(cost + missing, variant.least_cost, variant.most_cost);
    missing -= changed - cost;
    edge.weight = static_cast<int>(changed);
  }
  random.shuffle(graph.edges);
  return graph;
}

// Each link puts the whole chain under a new root. On odd seeds that holds for a union that favours the
// second end or the higher root, and on even seeds for one that favours the first end or the lower root.
std::vector<int> link_chain(Graph& graph, int length, int costs, bool rising) {
  std::vector<int> chain(length);
  std::iota(chain.begin(), chain.end(), 0);
  if (!rising && length <= costs) {
    std::reverse(chain.begin(), chain.end());
  } else if (!rising) {
    // Links must share costs, and a sort of whole tuples takes equal ones by rising vertex. So the chain
    // rises, and each of its vertices first gets a partner, ever lower, to be its root.
    const int half = length / 2;
    chain.erase(chain.begin(), chain.begin() + half);
    for (int i = 0; i < half; ++i) graph.edges.push_back({half - 1 - i, chain[i], 1});
  }
  for (int i = 1; i < std::ssize(chain); ++i) {
    const int cost = 2 + static_cast<int>(std::int64_t{i} * std::min(costs, length) / std::ssize(chain));
    graph.edges.push_back(rising ? WeightedEdge{chain[i - 1], chain[i], cost}
                                 : WeightedEdge{chain[i], chain[i - 1], cost});
  }
  return chain;
}

// The edges from the deep end overflow a recursive find, and are slow without path compression. The last
// vertices come dearest, so that a program that stops early still meets them all.
Graph deep_chain(const Variant& variant, Random& random, Size size) {
  Graph graph{.vertices = size == Size::max ? variant.most_vertices
                                            : random.between(6, size == Size::small ? 14 : 400)};
  const int length = graph.vertices - variant.parts;
  const auto chain = link_chain(graph, length, variant.most_cost - 5, random.seed() % 2 == 1);
  const int dear = graph.edges.back().weight + 1;
  const int edges = size == Size::max ? std::min(variant.most_edges, 200'000) : 2 * graph.vertices;
  const int last = static_cast<int>(chain.size()) - 1;
  for (int deep = 0; deep < last; ++deep) {
    for (int other = last; other > deep + 1 && std::ssize(graph.edges) < edges - variant.parts; --other)
      graph.edges.push_back({chain[deep], chain[other], deep == 0 ? dear : dear + 1});
  }
  for (int spare = length; spare < graph.vertices; ++spare)
    graph.edges.push_back({chain[0], spare, dear + 2});
  return graph;
}

Graph with_loops(const Variant& variant, Random& random, Size /*size*/) {
  const bool lone_vertex = variant.parts == 1 && random.seed() == 1;
  Graph graph = lone_vertex ? Graph{.vertices = 1} : random_graph(variant, random, Size::small);
  const auto names = random.permutation(graph.vertices);
  for (int i = random.between(0, graph.vertices / 2); i >= 0; --i)
    graph.edges.push_back({names[i], names[i], random.between(1, 3)});
  random.shuffle(graph.edges);
  return graph;
}

Graph with_parallel_edges(const Variant& variant, Random& random, Size /*size*/) {
  Graph graph = random_graph(variant, random, Size::small);
  for (int left = random.between(1, graph.vertices); left > 0; --left) {
    const WeightedEdge edge = random.pick(graph.edges);
    graph.edges.push_back({edge.to, edge.from, random.between(1, 20)});
  }
  random.shuffle(graph.edges);
  return graph;
}

}  // namespace

std::vector<Family<Graph>> Spanning::families() const {
  const auto of = [this](Graph (*make)(const Variant&, Random&, Size)) {
    return [limits = variant, make](Random& random, Size size) { return make(limits, random, size); };
  };
  return {
      {"random", messages::any_graph, {.small = 30, .large = 4, .max = 1}, of(random_graph)},
      {"smallest", messages::smallest, {.small = 9}, of(smallest)},
      {"mixed-extremes", messages::mixed_extremes, {.small = 12}, of(mixed_extremes)},
      {"distinct-costs", messages::distinct, {.small = 14, .large = 2}, of(distinct_costs)},
      {"equal-costs", messages::equal_costs, {.small = 6, .large = 8}, of(equal_costs)},
      {"extreme-total",
       messages::extreme_total,
       {.small = 2, .max = variant.least_cost < 0 ? 2 : 1},
       of(extreme_total)},
      {"chain", messages::chain, {.small = 4, .max = 2}, of(deep_chain)},
      {"loops", messages::loops, {.small = 5}, of(with_loops)},
      {"parallel", messages::parallel, {.small = 4}, of(with_parallel_edges)},
  };
}

Text Spanning::disputed(const Graph& graph) const {
  PairSet pairs(graph.edges.size());
  for (const WeightedEdge& edge : graph.edges) {
    if (edge.from == edge.to) {
      if (!variant.allows_loops) return messages::has_loop(edge.from + 1);
    } else if (!pairs.insert(edge.from, edge.to)) {
      return messages::has_parallel(edge.from + 1, edge.to + 1);
    }
  }
  return {};
}

}  // namespace banrye::problems::spanning
