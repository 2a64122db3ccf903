#include "common/graphs.hpp"
#include "component-count/input.hpp"

namespace banrye::problems::component_count {
namespace {

using namespace graphs;

std::ptrdiff_t different_parents(const Input& in) {
  std::vector<int> parents = stored_parents(in.vertices, in.edges);
  std::ranges::sort(parents);
  return std::unique(parents.begin(), parents.end()) - parents.begin();
}

Prediction oracle(Input in, Run& run) {
  if (run.recording() && !can_be_drawn(in.vertices, in.edges)) return no_prediction;
  if (run.has(mistake::counts_parents)) return different_parents(in);
  run.mark(condition::no_edges, in.edges.empty());
  const Adjacency graph =
      adjacency(in.vertices, in.edges, run.has(mistake::one_way) ? Ways::forwards : Ways::both);
  std::vector<int> parent(in.vertices, unreached);
  std::vector<int> component(in.vertices);
  run.watch(layer::component, component);
  watch_edges(run, layer::followed, in.edges, parent);
  int count = 0;
  const auto reach = [&](int vertex) {
    run.step();
    component[vertex] = count;
    if (parent[vertex] == vertex) {
      run.event(text::begins, vertex + 1, count, Cell{0, vertex});
    } else {
      run.note(text::joins, vertex + 1, parent[vertex] + 1, Cell{0, parent[vertex]}, Cell{0, vertex});
    }
    run.end(phase::reach);
  };
  for (int start = 0; start < in.vertices; ++start) {
    run.mark(condition::isolated, graph[start].empty());
    if (parent[start] != unreached || (graph[start].empty() && run.has(mistake::isolated_missed))) continue;
    ++count;
    run.mark(condition::huge_component, spread(graph, start, parent, reach).size() > 900);
  }
  return count;
}

Input any_graph(Draw& draw) {
  Input in{draw.extent(1, 9, 1000)};
  draw.add_edges(in.edges, in.vertices, draw.between(in.vertices / 3, in.vertices + 1), false);
  return in;
}

// A recursive search from vertex 1 goes as deep as it can.
Input path(Draw& draw) {
  Input in{draw.extent(3, 8, 1000)};
  std::vector<int> order = draw.permutation(in.vertices - 1, 1);
  order.insert(order.begin(), 0);
  in.edges = path_along(draw, order);
  flip_some(draw, in.edges);
  return in;
}

Input edgeless(Draw& draw) { return {draw.is_small() ? draw.listed({1, 3}) : 1000}; }

Input complete(Draw& draw) {
  const int vertices = draw.extent(2, 5, 1000);
  return {vertices, complete_graph(draw, vertices)};
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(contents, {.format = format,
                                    .oracle = oracle,
                                    .families = {{family::random, any_graph},
                                                 {family::path, path},
                                                 {family::edgeless, edgeless},
                                                 {family::complete, complete}}});
}

}  // namespace banrye::problems::component_count
