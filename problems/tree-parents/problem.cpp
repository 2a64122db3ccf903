#include "common/graphs.hpp"
#include "tree-parents/input.hpp"

namespace banrye::problems::tree_parents {
namespace {

using namespace graphs;

// Numbered from 1, with 0 for a vertex that never gets a parent.
std::vector<int> guessed_parents(const Input& in, const Run& run) {
  std::vector<int> labels(in.vertices);
  labels[0] = 1;
  for (const auto& [a, b, weight] : in.edges) {
    const bool first_is_parent =
        run.has(mistake::first_end) || (run.has(mistake::smaller_end) ? a < b : labels[a] != 0);
    labels[first_is_parent ? b : a] = (first_is_parent ? a : b) + 1;
  }
  return labels;
}

std::vector<int> found_parents(const Input& in, Run& run) {
  std::vector<int> parent(in.vertices, unreached);
  std::vector<int> labels(in.vertices);
  std::vector<int> depth(in.vertices);
  run.watch(layer::parent, labels);
  watch_edges(run, layer::followed, in.edges, parent);
  spread(adjacency(in.vertices, in.edges, Ways::both), 0, parent, [&](int vertex) {
    run.step();
    if (vertex == 0) {
      run.note(text::is_root, Cell{0, 0});
    } else {
      labels[vertex] = parent[vertex] + 1;
      depth[vertex] = depth[parent[vertex]] + 1;
      run.mark(condition::larger_parent, parent[vertex] > vertex);
      run.event(text::is_child, vertex + 1, labels[vertex], Cell{0, parent[vertex]}, Cell{0, vertex});
    }
    run.end(phase::reach);
  });
  run.mark(condition::deep, std::ranges::max(depth) >= 1000);
  for (const WeightedEdge& edge : in.edges) run.mark(condition::child_first, parent[edge.from] == edge.to);
  return labels;
}

Prediction oracle(Input in, Run& run) {
  if (run.recording() && !can_be_drawn(in.vertices, in.edges)) return no_prediction;
  const bool guesses = run.has_any(mistake::first_end, mistake::smaller_end, mistake::seen_end);
  std::vector<int> labels = guesses ? guessed_parents(in, run) : found_parents(in, run);
  labels.erase(labels.begin());
  return on_lines(labels);
}

// The `count` vertices nearest to the root, renumbered in their old order.
Input top_of(const Input& in, int count) {
  std::vector<int> parent(in.vertices, unreached);
  std::vector<int> kept = spread(adjacency(in.vertices, in.edges, Ways::both), 0, parent, [](int) {});
  kept.resize(count);
  std::ranges::sort(kept);
  std::vector<int> renamed(in.vertices, unreached);
  for (int vertex = 0; vertex < count; ++vertex) renamed[kept[vertex]] = vertex;
  Input top{count};
  for (const auto& [a, b, weight] : in.edges) {
    if (renamed[a] != unreached && renamed[b] != unreached) top.edges.push_back({renamed[a], renamed[b]});
  }
  return top;
}

std::optional<Input> resized(const Input& in, std::string_view /*symbol*/, std::int64_t extent) {
  return top_of(in, static_cast<int>(std::clamp<std::int64_t>(extent, 2, in.vertices)));
}

void smaller(const Input& in, const Offer<Input>& offer) {
  for (int cut = in.vertices / 2; cut > 0 && in.vertices > 2; cut /= 2) {
    if (offer(top_of(in, in.vertices - cut))) return;
  }
  if (in.edges.size() > most_edges_to_contract) return;
  for (const WeightedEdge& edge : in.edges) {
    if (offer({in.vertices - 1, Contraction(edge).applied_to(in.edges)})) return;
  }
}

int any_size(Draw& draw) { return draw.is_max() ? 100'000 : draw.extent(2, 8, 1500); }

Input any_tree(Draw& draw) {
  const int vertices = any_size(draw);
  return {vertices, draw.tree(vertices, vertices)};
}

Input path(Draw& draw) {
  Input in{any_size(draw)};
  std::vector<int> order = draw.permutation(in.vertices - 1, 1);
  order.insert(order.begin(), 0);
  in.edges = path_along(draw, order);
  flip_some(draw, in.edges);
  return in;
}

Input star(Draw& draw) {
  Input in{any_size(draw)};
  const int centre = draw.listed({in.vertices - 1, 0});
  for (const int leaf : draw.permutation(in.vertices)) {
    if (leaf != centre) in.edges.push_back({centre, leaf});
  }
  flip_some(draw, in.edges);
  return in;
}

}  // namespace

std::unique_ptr<Rules> rules() {
  return rules_of<Input>(
      contents, {.format = format,
                 .oracle = oracle,
                 .families = {{family::random, any_tree}, {family::path, path}, {family::star, star}},
                 .smaller = smaller,
                 .resized = resized});
}

}  // namespace banrye::problems::tree_parents
