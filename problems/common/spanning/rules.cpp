#include "common/spanning/rules.hpp"

#include "kit/key_set.hpp"

#include <nlohmann/json.hpp>

namespace banrye::problems::spanning {
namespace {

constexpr std::size_t most_listed = 20;

// The vertices of each tree, numbered from 1.
std::vector<std::vector<int>> groups_of(const Input& in, const std::vector<int>& kept) {
  DisjointSets sets(in.vertices);
  for (const int index : kept) sets.merge(in.edges[index].from, in.edges[index].to);
  std::vector<std::vector<int>> groups(sets.count());
  std::vector<int> group_of_leader(in.vertices, -1);
  for (int vertex = 0, found = 0; vertex < in.vertices; ++vertex) {
    int& group = group_of_leader[sets.leader(vertex)];
    if (group < 0) group = found++;
    groups[group].push_back(vertex + 1);
  }
  return groups;
}

template <class Describe>
Text first_few(const std::vector<int>& items, const Describe& describe) {
  std::vector<Text> parts(std::min(items.size(), most_listed + 1), "...");
  for (std::size_t at = 0; at < std::min(items.size(), most_listed); ++at) parts[at] = describe(items[at]);
  return joined(parts);
}

Witness explain(const Input& in, const Progress& progress) {
  SpanningForest forest =
      minimum_spanning_forest(in.vertices, in.edges, {.parts = in.parts(), .list_edges = true}, progress);
  const auto groups = groups_of(in, forest.edges);
  std::vector<Text> lines;
  for (std::size_t at = 0; at < std::min(groups.size(), most_listed); ++at)
    lines.push_back(
        text::group(at + 1, groups[at].size(), first_few(groups[at], [](int vertex) { return vertex; })));
  if (groups.size() > most_listed) lines.push_back(text::more_groups(groups.size()));
  const Text kept = first_few(forest.edges, [&](int index) { return label_of(in.edges[index]); });
  if (!forest.edges.empty()) lines.push_back(text::kept(forest.edges.size(), kept));
  lines.push_back(text::total(forest.weight));
  for (int& position : forest.edges) ++position;
  return {std::to_string(forest.weight), serialised({{"groups", groups}, {"kept_edges", forest.edges}}),
          lines};
}

Text disputed(const Input& in) {
  KeySet pairs(in.edges.size());
  for (const WeightedEdge& edge : in.edges) {
    if (edge.from == edge.to) {
      if (!in.variant->allows_loops) return text::has_loop(edge.from + 1);
    } else if (!pairs.insert(std::min(edge.from, edge.to), std::max(edge.from, edge.to))) {
      return text::has_parallel(edge.from + 1, edge.to + 1);
    }
  }
  return {};
}

std::string solve(const Input& in, const Progress& progress) {
  return std::to_string(least_total(in, progress));
}

void configure(Input& in, const Parameters& given) { in.given_parts = given.integer(parameter::parts); }

}  // namespace

std::string label_of(const WeightedEdge& edge) {
  return std::to_string(edge.from + 1) + "-" + std::to_string(edge.to + 1) + " (" +
         std::to_string(edge.weight) + ")";
}

std::int64_t least_total(const Input& in, const Progress& progress) {
  if (in.known_total) return *in.known_total;
  return minimum_spanning_forest(in.vertices, in.edges, {.parts = in.parts()}, progress).weight;
}

// Solving an official input settles both of its guarantees, so the answer is kept. An extended one may take
// long enough to need a display of progress, and is only checked here.
void read_and_solve(Format& f, Input& in, const Variant& variant) {
  layout(f, in, variant);
  if (!f.reading()) return;
  if (f.extended()) {
    if (count_components(in.vertices, in.edges) != 1) require_connected(f, in);
    return;
  }
  const SpanningForest forest = minimum_spanning_forest(in.vertices, in.edges, {.parts = in.parts()});
  if (forest.components != 1) require_connected(f, in);
  require_32_bits(f, forest.weight);
  in.known_total = forest.weight;
}

std::unique_ptr<Rules> rules(const Contents& contents, const Variant& variant,
                             void (*format)(Format&, Input&)) {
  auto made = rules_of<Input>(contents, {.format = format,
                                         .oracle = oracle,
                                         .families = families(variant),
                                         .solve = solve,
                                         .replay = replay,
                                         .explain = explain,
                                         .disputed = disputed,
                                         .smaller = smaller,
                                         .resized = resized,
                                         .configure = configure});
  add_union_styles(made->mistakes);
  return made;
}

}  // namespace banrye::problems::spanning
