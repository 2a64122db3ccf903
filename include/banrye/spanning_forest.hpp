// The lightest forest that spans an undirected graph with a given number of trees.
//
// It is Kruskal's forest: edges are taken by weight, and by index where weights are equal. Negative weights,
// loops and parallel edges are allowed.
//
// Preconditions: vertices >= 0; both ends of every edge are in [0, vertices); fewer than 2^31 edges;
// parts >= 1.
// Cost: close to linear. It makes a few passes over the edges and sorts, by radix, only those that may still
// join two trees. Beside the input and the result, about 4 bytes a vertex and, in a large graph, under 6 an
// edge.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "banrye/progress.hpp"

namespace banrye {

struct WeightedEdge {
  std::int32_t from = 0;
  std::int32_t to = 0;
  std::int32_t weight = 0;

  friend bool operator==(const WeightedEdge&, const WeightedEdge&) = default;
};

struct ForestOptions {
  // How many trees to leave; 1 asks for a spanning tree. There are never fewer than the graph has components,
  // nor more than it has vertices.
  int parts = 1;
  // Whether to fill SpanningForest::edges.
  bool list_edges = false;
};

struct SpanningForest {
  std::int64_t weight = 0;
  int components = 0;      // Of the graph, whatever `parts` is: 1 means that it is connected.
  std::vector<int> edges;  // The indices of the chosen edges, lightest first, if they were asked for.
};

SpanningForest minimum_spanning_forest(int vertices, std::span<const WeightedEdge> edges,
                                       ForestOptions options = {}, const Progress& progress = {});

// The number of connected components alone, in at most one pass over the edges.
int count_components(int vertices, std::span<const WeightedEdge> edges);

}  // namespace banrye
