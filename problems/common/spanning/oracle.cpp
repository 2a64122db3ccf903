// The plain methods of Kruskal and Prim, and their misreadings.
#include <queue>

#include "common/spanning/rules.hpp"

namespace banrye::problems::spanning {
namespace {

// What a faulty union-find gives depends on which end a union hangs under the other, and on whether the loop
// stops as soon as it has enough edges. Each usual way is a model, with a copy of the mistake.
enum class Hung { higher, first, second };
struct UnionStyle {
  Mistake model;
  Hung hung = Hung::higher;
  bool stops_at_count = false;

  bool is(const Mistake& kind) const { return model.id == kind.id; }
};
constexpr UnionStyle union_styles[] = {
    {mistake::parents_compared, Hung::higher, false}, {mistake::parents_compared, Hung::higher, true},
    {mistake::parents_compared, Hung::first, false},  {mistake::parents_compared, Hung::first, true},
    {mistake::parents_compared, Hung::second, false}, {mistake::parents_compared, Hung::second, true},
    {mistake::ends_linked, Hung::higher, false},      {mistake::ends_linked, Hung::higher, true},
    {mistake::ends_linked, Hung::first, false},       {mistake::ends_linked, Hung::first, true},
    {mistake::ends_linked, Hung::second, false},      {mistake::ends_linked, Hung::second, true}};

// Null where the union-find is right.
const UnionStyle* faulty_style(const Run& run) {
  for (const UnionStyle& style : union_styles) {
    if (run.has(style.model)) return &style;
  }
  return nullptr;
}

class Groups {
 public:
  Groups(int vertices, const UnionStyle* style)
      : parents_(vertices),
        hung_(style != nullptr ? style->hung : Hung::higher),
        compares_parents_(style != nullptr && style->is(mistake::parents_compared)),
        links_ends_(style != nullptr && style->is(mistake::ends_linked)) {
    std::iota(parents_.begin(), parents_.end(), 0);
  }

  int root(int vertex) {
    int top = vertex;
    while (parents_[top] != top) top = parents_[top];
    while (vertex != top) vertex = std::exchange(parents_[vertex], top);
    return top;
  }

  bool apart(int from, int to) {
    return compares_parents_ ? parents_[from] != parents_[to] : root(from) != root(to);
  }

  void join(int from, int to) {
    const int one = root(from);
    const int other = root(to);
    if (one == other) return;
    if (!links_ends_) std::tie(from, to) = std::pair(one, other);
    if (hung_ == Hung::first) {
      parents_[from] = other;
    } else if (hung_ == Hung::second) {
      parents_[to] = one;
    } else {
      parents_[std::max(from, to)] = std::min(from, to);
    }
  }

 private:
  std::vector<int> parents_;
  Hung hung_;
  bool compares_parents_;
  bool links_ends_;
};

Edges in_order(Edges edges, bool ties_reversed, const Run& run) {
  if (run.has(mistake::zero_is_no_edge))
    std::erase_if(edges, [](const WeightedEdge& edge) { return edge.weight == 0; });
  if (run.has(mistake::sign_lost)) {
    for (WeightedEdge& edge : edges) edge.weight = std::abs(edge.weight);
  }
  if (run.has(mistake::input_order)) return edges;
  if (ties_reversed) std::ranges::reverse(edges);
  const auto is_preferred = [&](int cost, int other) {
    if (run.has(mistake::dearest_first)) std::swap(cost, other);
    return run.has(mistake::costs_as_text) ? std::to_string(cost) < std::to_string(other) : cost < other;
  };
  std::ranges::stable_sort(edges, is_preferred, &WeightedEdge::weight);
  return edges;
}

// The costs of a whole tree, in the order in which they are taken.
std::vector<int> kruskal(int vertices, const Edges& edges, Run& run) {
  const UnionStyle* style = faulty_style(run);
  Groups groups(vertices, style);
  std::vector<bool> touched(vertices);
  std::vector<int> costs;
  for (const auto& [from, to, cost] : edges) {
    const bool both_touched = touched[from] && touched[to];
    if (run.has(mistake::touched_is_connected) ? both_touched : !groups.apart(from, to)) {
      run.mark(condition::edge_skipped, std::ssize(costs) < vertices - 1);
      continue;
    }
    run.mark(condition::groups_merge, both_touched);
    touched[from] = touched[to] = true;
    groups.join(from, to);
    costs.push_back(cost);
  }
  if (style != nullptr && style->stops_at_count)
    costs.resize(std::min<std::size_t>(costs.size(), vertices - 1));
  return costs;
}

std::vector<int> prim(int vertices, const Edges& edges, const Run& run) {
  // An edge's place in the order, and the vertex to which it leads.
  using Exit = std::pair<int, int>;
  std::vector<std::vector<Exit>> exits(vertices);
  for (int place = 0; place < std::ssize(edges); ++place) {
    exits[edges[place].from].emplace_back(place, edges[place].to);
    if (!run.has(mistake::one_way)) exits[edges[place].to].emplace_back(place, edges[place].from);
  }
  std::priority_queue<Exit, std::vector<Exit>, std::greater<>> waiting;
  std::vector<bool> reached(vertices);
  std::vector<int> costs;
  for (waiting.emplace(-1, 0); !waiting.empty();) {
    const auto [place, vertex] = waiting.top();
    waiting.pop();
    if (reached[vertex]) continue;
    reached[vertex] = true;
    if (place >= 0) costs.push_back(edges[place].weight);
    for (const Exit& exit : exits[vertex]) waiting.push(exit);
  }
  return costs;
}

std::int64_t total_kept(const Input& in, const Edges& edges, Run& run) {
  const bool grows = run.has_any(mistake::one_way, mistake::last_grown_dropped);
  std::vector<int> costs = grows ? prim(in.vertices, edges, run) : kruskal(in.vertices, edges, run);
  if (grows && !run.has(mistake::last_grown_dropped)) std::ranges::sort(costs);
  std::int64_t total = 0;
  std::int64_t dropped = in.parts() - 1;
  if (run.has(mistake::never_split) || (run.has(mistake::stop_checked_late) && in.vertices == 2)) {
    dropped = 0;
  } else if (run.has(mistake::dearest_of_all_dropped)) {
    dropped = 0;
    for (const WeightedEdge& edge : edges) total = std::min<std::int64_t>(total, -edge.weight);
  }
  if (run.has(mistake::one_edge_short)) ++dropped;
  return std::accumulate(costs.begin(), costs.end() - std::min<std::int64_t>(dropped, std::ssize(costs)),
                         total);
}

bool has_ties(const Edges& sorted) {
  return std::ranges::adjacent_find(sorted, {}, &WeightedEdge::weight) != sorted.end();
}

void mark(const Input& in, const Edges& sorted, Run& run) {
  run.mark(condition::fewest_vertices, in.vertices == in.variant->parts);
  run.mark(std::ssize(sorted) < in.vertices ? condition::tree : condition::cycle);
  run.mark(condition::equal_costs, has_ties(sorted));
  for (const WeightedEdge& edge : sorted) {
    run.mark(condition::higher_first, edge.from > edge.to);
    run.mark(condition::self_loop, edge.from == edge.to);
    run.mark(condition::zero_cost, edge.weight == 0);
  }
  run.mark(condition::negative_cost, sorted.front().weight < 0);
  run.mark(condition::highest_cost, sorted.back().weight == in.variant->most_cost);
  run.mark(condition::many_edges, sorted.size() >= 32);
  run.mark(condition::many_vertices, in.vertices >= 1000);
}

}  // namespace

void add_union_styles(std::vector<const Mistake*>& mistakes) {
  std::erase(mistakes, &mistake::parents_compared);
  std::erase(mistakes, &mistake::ends_linked);
  for (const UnionStyle& style : union_styles) mistakes.push_back(&style.model);
}

Prediction oracle(Input in, Run& run) {
  // The models of mistakes can take quadratic time.
  constexpr std::size_t most_modelled_edges = 5000;
  if (run.has_mistakes() && in.edges.size() > most_modelled_edges) return no_prediction;
  if (run.has(mistake::silent_for_two) && in.vertices == 2) return "";
  const Edges edges = in_order(in.edges, false, run);
  const std::int64_t total = total_kept(in, edges, run);
  if (!run.has_mistakes()) {
    mark(in, edges, run);
    return total;
  }
  // Programs differ in how they order equal costs.
  if (faulty_style(run) != nullptr && has_ties(edges)) return no_prediction;
  return total == total_kept(in, in_order(in.edges, true, run), run) ? Prediction(total) : no_prediction;
}

Prediction replay(Input in, Run& run) {
  Edges edges = in_order(in.edges, false, run);
  edges.resize(std::min<std::size_t>(edges.size(), in.vertices <= 30 ? 100 : 40));
  // Only the ends of those edges are drawn.
  std::vector<int> nodes;
  for (const WeightedEdge& edge : edges) nodes.insert(nodes.end(), {edge.from, edge.to});
  std::ranges::sort(nodes);
  nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
  const auto node_of = [&](int vertex) {
    return static_cast<int>(std::ranges::find(nodes, vertex) - nodes.begin());
  };
  const int node_count = static_cast<int>(nodes.size());

  Groups groups(node_count, nullptr);
  std::vector<int> costs(edges.size());
  std::vector<int> decisions(edges.size());
  std::ranges::transform(edges, costs.begin(), &WeightedEdge::weight);
  run.watch(layer::groups, {1, node_count}, [&](Cell node) { return groups.root(node.column) + 1; });
  run.watch(layer::costs, costs);
  run.watch(layer::decisions, decisions);
  View& graph = run.view_of(layer::groups);
  for (const int vertex : nodes) graph.column_labels.emplace_back(vertex + 1);
  for (const WeightedEdge& edge : edges) graph.edges.push_back({node_of(edge.from), node_of(edge.to)});
  run.note(text::all_apart, in.vertices);
  if (edges.size() < in.edges.size()) run.note(text::only_cheapest, edges.size(), in.edges.size());
  run.end(phase::start);

  std::int64_t total = 0;
  for (int at = 0, left = in.vertices; at < std::ssize(edges) && left > in.parts(); ++at) {
    run.step();
    const auto [from, to] = graph.edges[at];
    const bool is_kept = groups.apart(from, to);
    decisions[at] = static_cast<int>(is_kept ? Highlight::chosen : Highlight::rejected);
    if (is_kept) {
      groups.join(from, to);
      total += costs[at];
      --left;
      run.note(text::taken, label_of(edges[at]), total, Cell{0, from}, Cell{0, to});
    } else {
      run.note(text::skipped, label_of(edges[at]), Cell{0, from}, Cell{0, to});
    }
    run.end(phase::choose);
  }
  run.step();
  const std::int64_t answer = least_total(in);
  run.event(text::total, answer);
  run.end(phase::answer);
  return answer;
}

}  // namespace banrye::problems::spanning
