#include "common/graphs.hpp"
#include "dfs-and-bfs-order/input.hpp"

namespace banrye::problems::dfs_and_bfs_order {
namespace {

using namespace graphs;

Adjacency ordered_graph(const Input& in, const Run& run) {
  Adjacency graph = adjacency(in.vertices, in.edges, run.has(mistake::one_way) ? Ways::forwards : Ways::both);
  if (run.has(mistake::input_order)) return graph;
  for (std::vector<Arc>& arcs : graph) {
    std::ranges::sort(arcs, [&](Arc one, Arc other) {
      return run.has(mistake::text_order) ? std::to_string(one.to + 1) < std::to_string(other.to + 1)
                                          : one.to < other.to;
    });
  }
  return graph;
}

struct Searches {
  const Adjacency& graph;
  Run& run;
  std::vector<int> parent = std::vector<int>(graph.size(), unreached);
  // Numbered from 1: depth first, then breadth first.
  std::array<std::vector<int>, 2> orders{};

  void list(int vertex, bool is_deep) {
    run.step();
    orders[is_deep ? 0 : 1].push_back(vertex + 1);
    if (parent[vertex] == vertex) {
      run.event(text::begins, vertex + 1, Cell{0, vertex});
    } else {
      run.event(is_deep ? text::descends : text::queued, vertex + 1, parent[vertex] + 1,
                Cell{0, parent[vertex]}, Cell{0, vertex});
    }
    run.end(is_deep ? phase::deep : phase::broad);
  }

  void descend(int vertex) {
    list(vertex, true);
    std::vector<int> claimed;
    for (const Arc arc : graph[vertex]) {
      if (parent[arc.to] != unreached) continue;
      parent[arc.to] = vertex;
      if (run.has(mistake::marked_on_push)) {
        claimed.push_back(arc.to);
      } else {
        descend(arc.to);
      }
    }
    for (const int next : claimed) descend(next);
  }

  void search_from(int start, bool is_deep) {
    if (parent[start] != unreached) return;
    parent[start] = start;
    if (is_deep) {
      descend(start);
    } else {
      spread(graph, start, parent, [this](int vertex) { list(vertex, false); });
    }
  }
};

void watch(const Input& in, const Searches& searches, Run& run) {
  if (!run.recording()) return;
  run.watch(layer::visited, {1, in.vertices}, [&orders = searches.orders](Cell vertex) {
    return chosen_if(std::ranges::count(orders[orders[1].empty() ? 0 : 1], vertex.column + 1) > 0);
  });
  watch_edges(run, layer::followed, in.edges, searches.parent);
  run.watch(layer::order, {2, in.vertices}, [&orders = searches.orders](Cell at) {
    return at.column < std::ssize(orders[at.row]) ? orders[at.row][at.column] : 0;
  });
  run.view_of(layer::order).row_labels = {phase::deep.title, phase::broad.title};
}

Prediction oracle(Input in, Run& run) {
  if (run.recording() && !can_be_drawn(in.vertices, in.edges)) return no_prediction;
  const Adjacency graph = ordered_graph(in, run);
  Searches searches{graph, run};
  watch(in, searches, run);
  for (const bool is_deep : {true, false}) {
    std::ranges::fill(searches.parent, unreached);
    searches.search_from(in.start, is_deep);
    for (int left = 0; left < in.vertices && run.has(mistake::unreachable_listed); ++left)
      searches.search_from(left, is_deep);
  }
  run.mark(condition::unreachable, std::ssize(searches.orders[0]) < in.vertices);
  run.mark(condition::no_edge_at_start, graph[in.start].empty());
  run.mark(condition::repeated, has_parallel_arcs(graph));
  run.mark(condition::few_edges, std::ssize(in.edges) <= in.vertices);
  return on_one_line(searches.orders[0]) + '\n' + on_one_line(searches.orders[1]);
}

Text disputed(const Input& in) {
  const auto is_loop = [](const WeightedEdge& edge) { return edge.from == edge.to; };
  return std::ranges::any_of(in.edges, is_loop) ? say(text::has_loop) : Text();
}

// The original judge accepts recursion within Python's default limit, so no test goes deeper than this.
constexpr int most_reachable = 900;

// The edges join only the highest vertices.
Input any_graph(Draw& draw) {
  Input in{draw.extent(2, 7, 1000)};
  const int joined = std::min(in.vertices, most_reachable);
  const int unjoined = in.vertices - joined;
  add_any_edges(draw, in.edges, joined,
                draw.is_max() ? 10'000 : draw.between(draw.is_small() ? 1 : joined, 2 * joined));
  for (WeightedEdge& edge : in.edges) edge = {edge.from + unjoined, edge.to + unjoined};
  in.start = draw.edgy(unjoined, in.vertices - 1);
  return in;
}

Input two_digits(Draw& draw) {
  const int vertices = draw.between(10, 13);
  Input in{vertices, draw.between(0, vertices - 1), draw.tree(vertices, vertices)};
  add_any_edges(draw, in.edges, vertices, vertices + draw.between(-1, 4));
  return in;
}

Input path(Draw& draw) {
  const int vertices = draw.extent(2, 8, 1000);
  std::vector<int> order = draw.permutation(vertices);
  order.resize(std::min(vertices, most_reachable));
  Input in{vertices, order.front(), path_along(draw, order)};
  flip_some(draw, in.edges);
  return in;
}

Input lone_start(Draw& draw) {
  const int vertices = draw.extent(3, 6, 1000);
  Input in{vertices, vertices - 1};
  add_any_edges(draw, in.edges, vertices - 1, draw.between(1, 3));
  return in;
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(contents, {.format = format,
                                    .oracle = oracle,
                                    .families = {{family::random, any_graph},
                                                 {family::two_digits, two_digits},
                                                 {family::path, path},
                                                 {family::lone_start, lone_start}},
                                    .disputed = disputed});
}

}  // namespace banrye::problems::dfs_and_bfs_order
