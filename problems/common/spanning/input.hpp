// The spanning tree problems: a connected graph, and its lightest forest.
#pragma once

#include <banrye/disjoint_sets.hpp>
#include <banrye/spanning_forest.hpp>
#include <optional>
#include <utility>

#include "common/spanning/text.hpp"
#include "kit/format.hpp"

namespace banrye::problems::spanning {

struct Variant {
  // How many trees the answer has.
  int parts = 1;
  const char* vertices_symbol = "N";
  const char* edges_symbol = "M";
  int most_vertices;
  int most_edges;
  int least_cost = 1;
  int most_cost;
  bool counts_on_two_lines = false;
  // False: the statement does not say.
  bool allows_loops = false;
};

using Edges = std::vector<WeightedEdge>;

struct Input {
  int vertices;
  Edges edges;
  const Variant* variant;
  // What --param puts in place of the variant's.
  std::optional<std::int64_t> given_parts;
  // The answer, where it was found while the guarantees were checked.
  std::optional<std::int64_t> known_total;

  int parts() const { return static_cast<int>(given_parts.value_or(variant->parts)); }
};

inline void layout(Format& f, Input& in, const Variant& variant) {
  constexpr int extended_cost = 1'000'000'000;
  in.variant = &variant;
  const Axis vertices =
      f.size(variant.vertices_symbol, in.vertices, {variant.parts, variant.most_vertices, 10'000'000});
  f.require(in.parts() <= in.vertices, text::too_many_parts, in.vertices, in.parts());
  if (variant.counts_on_two_lines) f.end_line();
  const Axis edges = f.count(variant.edges_symbol, in.edges, {1, variant.most_edges, 50'000'000});
  f.require(edges.size >= in.vertices - 1, text::too_few_edges, edges.size, in.vertices);
  const Range costs{variant.least_cost, variant.most_cost, extended_cost,
                    variant.least_cost < 0 ? -extended_cost : variant.least_cost};
  f.table(in.edges, edges, [vertices, costs](auto& line, WeightedEdge& edge) {
    line.index(text::end, edge.from, vertices);
    line.index(text::end, edge.to, vertices);
    line.integer(text::cost, edge.weight, costs);
  });
}

inline void require_connected(Format& f, const Input& in) {
  DisjointSets sets(in.vertices);
  for (const WeightedEdge& edge : in.edges) sets.merge(edge.from, edge.to);
  for (int vertex = 1; vertex < in.vertices; ++vertex)
    f.require(sets.same(0, vertex), text::not_connected, vertex + 1);
}

inline void require_32_bits(Format& f, std::int64_t total) {
  f.require_small(std::in_range<std::int32_t>(total), text::answer_too_wide, total);
}

// For the exported validator. banrye itself checks the same guarantees faster, in `read_and_solve`.
inline void format(Format& f, Input& in, const Variant& variant) {
  layout(f, in, variant);
  if (!f.reading()) return;
  require_connected(f, in);
  Edges cheapest_first = in.edges;
  std::ranges::sort(cheapest_first, {}, &WeightedEdge::weight);
  DisjointSets sets(in.vertices);
  std::int64_t total = 0;
  for (const WeightedEdge& edge : cheapest_first) {
    if (sets.count() > in.parts() && sets.merge(edge.from, edge.to)) total += edge.weight;
  }
  require_32_bits(f, total);
}

}  // namespace banrye::problems::spanning
