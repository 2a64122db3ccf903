#include "common/graphs.hpp"
#include "network-virus/input.hpp"

namespace banrye::problems::network_virus {
namespace {

using namespace graphs;

int infected_in_one_pass(const Input& in, Ways ways) {
  std::vector<int> infected(in.computers);
  infected[0] = 1;
  for (const WeightedEdge& cable : in.cables) {
    infected[cable.to] |= infected[cable.from];
    if (ways == Ways::both) infected[cable.from] |= infected[cable.to];
  }
  return std::accumulate(infected.begin(), infected.end(), 0);
}

int largest_group(const Adjacency& graph) {
  std::vector<int> parent(graph.size(), unreached);
  std::size_t largest = 0;
  for (int start = 0; start < std::ssize(graph); ++start) {
    if (parent[start] == unreached)
      largest = std::max(largest, spread(graph, start, parent, [](int) {}).size());
  }
  return static_cast<int>(largest);
}

int infected_by_search(const Input& in, const Adjacency& graph, Run& run) {
  std::vector<int> parent(in.computers, unreached);
  std::vector<int> infected(in.computers);
  run.watch(layer::infected, infected);
  watch_edges(run, layer::cables, in.cables, parent);
  int count = 0;
  spread(graph, 0, parent, [&](int computer) {
    run.step();
    infected[computer] = static_cast<int>(Highlight::chosen);
    if (computer == 0) {
      run.note(text::begins, Cell{0, 0});
    } else {
      run.event(text::passes, parent[computer] + 1, computer + 1, count, Cell{0, parent[computer]},
                Cell{0, computer});
    }
    ++count;
    run.end(phase::infect);
  });
  run.mark(condition::alone, count == 1);
  run.mark(condition::some_clean, count < in.computers);
  return count;
}

Prediction oracle(Input in, Run& run) {
  if (run.recording() && !can_be_drawn(in.computers, in.cables)) return no_prediction;
  run.mark(condition::most_computers, in.computers == most_computers);
  const Ways ways = run.has(mistake::one_way) ? Ways::forwards : Ways::both;
  const Adjacency graph = adjacency(in.computers, in.cables, ways);
  const int uncounted = run.has(mistake::first_counted) ? 0 : 1;
  if (run.has(mistake::one_pass)) return infected_in_one_pass(in, ways) - uncounted;
  if (run.has(mistake::largest_group)) return largest_group(graph) - uncounted;
  if (run.has(mistake::compares_parents))
    return std::ranges::count(stored_parents(in.computers, in.cables), 0) - uncounted;
  return infected_by_search(in, graph, run) - uncounted;
}

Text disputed(const Input& in) {
  if (std::ranges::any_of(in.cables, [](const WeightedEdge& cable) { return cable.from == cable.to; }))
    return say(text::has_loop);
  return has_parallel_arcs(adjacency(in.computers, in.cables, Ways::both)) ? say(text::has_repeat) : Text();
}

Input any_cables(Draw& draw) {
  Input in{draw.extent(1, 8, most_computers)};
  draw.add_edges(in.cables, in.computers, draw.between(in.computers / 3, in.computers + 1), false);
  return in;
}

Input chain(Draw& draw) {
  const int computers = draw.extent(3, 8, most_computers);
  return {computers, draw.tree(computers, 1)};
}

Input complete(Draw& draw) {
  const int computers = draw.is_small() ? draw.listed({1, 2, 4}) : most_computers;
  return {computers, complete_graph(draw, computers)};
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(
      contents,
      {.format = format,
       .oracle = oracle,
       .families = {{family::random, any_cables}, {family::chain, chain}, {family::complete, complete}},
       .disputed = disputed});
}

}  // namespace banrye::problems::network_virus
