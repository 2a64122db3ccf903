#include "banrye/spanning_forest.hpp"

#include <algorithm>
#include <cassert>

#include "banrye/disjoint_sets.hpp"
#include "forest/edge_batches.hpp"
#include "progress_meter.hpp"

namespace banrye {
namespace {

// A batch's edges are scattered over the input, so each is fetched this many turns before it is needed.
constexpr std::size_t lookahead = 16;

// An edge may straddle two cache lines.
void prefetch(const WeightedEdge& edge) {
  __builtin_prefetch(&edge.from);
  __builtin_prefetch(&edge.weight);
}

}  // namespace

SpanningForest minimum_spanning_forest(int vertices, std::span<const WeightedEdge> edges,
                                       ForestOptions options, const Progress& progress) {
  assert(vertices >= 0 && edges.size() < std::size_t{1} << 31 && options.parts >= 1);
  assert(std::all_of(edges.begin(), edges.end(), [&](const WeightedEdge& edge) {
    return std::min(edge.from, edge.to) >= 0 && std::max(edge.from, edge.to) < vertices;
  }));
  DisjointSets trees(vertices);
  forest::EdgeBatches batches(vertices, edges);
  ProgressMeter meter(progress);
  SpanningForest result;
  if (options.list_edges) result.edges.reserve(std::min<std::size_t>(vertices, edges.size()));
  while (trees.count() > 1 && !batches.exhausted()) {
    const std::span<const forest::EdgeKey> batch = batches.next(trees);
    for (std::size_t turn = 0; turn < batch.size() && trees.count() > 1; ++turn) {
      if (turn + lookahead < batch.size()) prefetch(edges[forest::index_of(batch[turn + lookahead])]);
      const int index = forest::index_of(batch[turn]);
      meter.advance(1, vertices - trees.count(), vertices);
      // Merging goes on past `parts`, to count the components.
      if (!trees.merge(edges[index].from, edges[index].to) || trees.count() < options.parts) continue;
      result.weight += edges[index].weight;
      if (options.list_edges) result.edges.push_back(index);
    }
  }
  meter.finish();
  result.components = trees.count();
  return result;
}

int count_components(int vertices, std::span<const WeightedEdge> edges) {
  DisjointSets components(vertices);
  for (const WeightedEdge& edge : edges) {
    if (components.merge(edge.from, edge.to) && components.count() == 1) break;
  }
  return components.count();
}

}  // namespace banrye
