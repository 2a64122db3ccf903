#include "banrye/spanning_forest.hpp"

#include <algorithm>
#include <cassert>
#include <numeric>

#include "banrye/disjoint_sets.hpp"
#include "progress_meter.hpp"

namespace banrye {

SpanningForest minimum_spanning_forest(int vertices, std::span<const WeightedEdge> edges,
                                       ForestOptions options, const Progress& progress) {
  assert(options.parts >= 1);
  std::vector<int> order(edges.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(),
                   [&](int left, int right) { return edges[left].weight < edges[right].weight; });
  DisjointSets trees(vertices);
  SpanningForest forest;
  for (const int index : order) {
    if (!trees.merge(edges[index].from, edges[index].to) || trees.count() < options.parts) continue;
    forest.weight += edges[index].weight;
    if (options.list_edges) forest.edges.push_back(index);
  }
  forest.components = trees.count();
  ProgressMeter(progress).finish();
  return forest;
}

int count_components(int vertices, std::span<const WeightedEdge> edges) {
  DisjointSets components(vertices);
  for (const WeightedEdge& edge : edges) {
    if (components.merge(edge.from, edge.to) && components.count() == 1) break;
  }
  return components.count();
}

}  // namespace banrye
