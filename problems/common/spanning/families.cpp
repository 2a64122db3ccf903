// The spanning tree problems' tests. Only "loops" and "parallel" give graphs that are not simple.
#include "common/spanning/rules.hpp"
#include "kit/key_set.hpp"

namespace banrye::problems::spanning {
namespace {

int pairs_among(int vertices, int at_most) {
  return static_cast<int>(std::min<std::int64_t>(std::int64_t{vertices} * (vertices - 1) / 2, at_most));
}

// A simple connected graph whose costs are still to be set.
Input connected(Draw& draw, int vertices, int edges) {
  Input graph{.vertices = vertices};
  graph.edges.reserve(edges);
  KeySet pairs(edges);
  const auto add = [&](int one, int other) {
    if (one == other || !pairs.insert(std::min(one, other), std::max(one, other))) return;
    if (draw.one_in(2)) std::swap(one, other);
    graph.edges.push_back({one, other});
  };
  const auto names = draw.permutation(vertices);
  for (int i = 1; i < vertices; ++i) add(names[i], names[draw.between(0, i - 1)]);
  while (std::ssize(graph.edges) < edges) {
    const int one = draw.between(0, vertices - 1);
    add(one, draw.between(0, vertices - 1));
  }
  draw.shuffle(graph.edges);
  return graph;
}

Input graph_of_size(Size size, Draw& draw, const Variant& variant) {
  int vertices = variant.most_vertices;
  int edges = variant.most_edges;
  if (size != Size::max) {
    vertices = size == Size::small ? draw.between(3, draw.pick({4, 6, 8, 12})) : draw.between(40, 600);
    edges = draw.between(vertices - 1, pairs_among(vertices, size == Size::small ? 3 * vertices : 1100));
  }
  Input graph = connected(draw, vertices, edges);
  // No tree of such costs passes 32 bits.
  int most = std::min(variant.most_cost, INT32_MAX / vertices);
  if (size == Size::small) most = draw.pick({3, 9, 20, 20, most});
  const int least = std::max(variant.least_cost, -most);
  const bool at_ends = size == Size::small && draw.one_in(3);
  for (WeightedEdge& edge : graph.edges)
    edge.weight = at_ends ? draw.edgy(least, most) : draw.between(least, most);
  return graph;
}

Input any_graph(Draw& draw, const Variant& variant) { return graph_of_size(draw.size, draw, variant); }

Input smallest(Draw& draw, const Variant& variant) {
  const std::uint64_t index = draw.seed() - 1;
  Input graph =
      index / 3 % 3 == 0 ? connected(draw, 2, 1) : connected(draw, 3, 1 + static_cast<int>(index / 3 % 3));
  for (WeightedEdge& edge : graph.edges) {
    edge.weight = index % 3 == 0 ? variant.least_cost : variant.most_cost;
    if (index % 3 == 2) edge.weight = draw.between(std::max(variant.least_cost, -9), 9);
  }
  return graph;
}

// Few enough edges that the tree needs some of the dearest, which a program may take for "no edge", with
// cheaper ones behind them.
Input mixed_extremes(Draw& draw, const Variant& variant) {
  const int vertices = draw.between(3, 10);
  Input graph = connected(draw, vertices, pairs_among(vertices, vertices - 1 + draw.between(0, 3)));
  for (WeightedEdge& edge : graph.edges) {
    edge.weight = draw.pick({variant.most_cost, variant.most_cost, variant.most_cost - 1, variant.least_cost,
                             std::max(variant.least_cost + 1, 0)});
  }
  return graph;
}

Input distinct_costs(Draw& draw, const Variant& /*variant*/) {
  const int vertices = draw.is_small() ? draw.between(4, 10) : draw.between(100, 400);
  Input graph = connected(draw, vertices, draw.between(vertices, pairs_among(vertices, 2 * vertices)));
  const auto costs = draw.permutation(static_cast<int>(graph.edges.size()), 1);
  for (std::size_t i = 0; i < costs.size(); ++i) graph.edges[i].weight = costs[i];
  return graph;
}

// Java's sort notices a comparator that never reports a tie only while it merges long runs of equal keys.
Input equal_costs(Draw& draw, const Variant& /*variant*/) {
  const int vertices = draw.is_small() ? draw.between(24, 60) : draw.between(70, 99);
  Input graph = connected(draw, vertices, draw.is_small() ? draw.between(64, 270) : draw.between(1500, 2200));
  const int most = draw.between(3, 9);
  for (WeightedEdge& edge : graph.edges) edge.weight = draw.between(1, most);
  return graph;
}

// With negative weights, the total is an end of the 32-bit range, which sums on the way to it overshoot.
Input extreme_total(Draw& draw, const Variant& variant) {
  Input graph{.vertices =
                  draw.is_max() ? variant.most_vertices : draw.between(3, draw.is_small() ? 12 : 500)};
  const auto names = draw.permutation(graph.vertices);
  const bool lowest = variant.least_cost < 0 && draw.seed() % 2 == 0;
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
  draw.shuffle(graph.edges);
  return graph;
}

// Each link puts the whole chain under a new root. On odd seeds that holds for a union that favours the
// second end or the higher root, and on even seeds for one that favours the first end or the lower root.
std::vector<int> link_chain(Input& graph, int length, int costs, bool rising) {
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
Input deep_chain(Draw& draw, const Variant& variant) {
  Input graph{.vertices =
                  draw.is_max() ? variant.most_vertices : draw.between(6, draw.is_small() ? 14 : 400)};
  const int length = graph.vertices - variant.parts;
  const auto chain = link_chain(graph, length, variant.most_cost - 5, draw.seed() % 2 == 1);
  const int dear = graph.edges.back().weight + 1;
  const int edges = draw.is_max() ? std::min(variant.most_edges, 200'000) : 2 * graph.vertices;
  const int last = static_cast<int>(chain.size()) - 1;
  for (int deep = 0; deep < last; ++deep) {
    for (int other = last; other > deep + 1 && std::ssize(graph.edges) < edges - variant.parts; --other)
      graph.edges.push_back({chain[deep], chain[other], deep == 0 ? dear : dear + 1});
  }
  for (int spare = length; spare < graph.vertices; ++spare)
    graph.edges.push_back({chain[0], spare, dear + 2});
  return graph;
}

Input with_loops(Draw& draw, const Variant& variant) {
  const bool lone_vertex = variant.parts == 1 && draw.seed() == 1;
  Input graph = lone_vertex ? Input{.vertices = 1} : graph_of_size(Size::small, draw, variant);
  const auto names = draw.permutation(graph.vertices);
  for (int i = draw.between(0, graph.vertices / 2); i >= 0; --i)
    graph.edges.push_back({names[i], names[i], draw.between(1, 3)});
  draw.shuffle(graph.edges);
  return graph;
}

Input with_parallel_edges(Draw& draw, const Variant& variant) {
  Input graph = graph_of_size(Size::small, draw, variant);
  for (int left = draw.between(1, graph.vertices); left > 0; --left) {
    const WeightedEdge edge = draw.pick(graph.edges);
    graph.edges.push_back({edge.to, edge.from, draw.between(1, 20)});
  }
  draw.shuffle(graph.edges);
  return graph;
}

}  // namespace

std::vector<Family<Input>> families(const Variant& variant) {
  const auto of = [&variant](Input (*make)(Draw&, const Variant&)) {
    return [&variant, make](Draw& draw) { return make(draw, variant); };
  };
  return {{family::random, of(any_graph)},
          {family::smallest, of(smallest)},
          {family::mixed_extremes, of(mixed_extremes)},
          {family::distinct_costs, of(distinct_costs)},
          {family::equal_costs, of(equal_costs)},
          {family::highest_total, of(extreme_total)},
          {family::highest_and_lowest_total, of(extreme_total)},
          {family::chain, of(deep_chain)},
          {family::loops, of(with_loops)},
          {family::parallel, of(with_parallel_edges)}};
}

}  // namespace banrye::problems::spanning
