// Hands out a graph's edges in Kruskal's order, a batch at a time, leaving out those that can no longer join
// two trees. In a graph of any density that is most of them, and they are never sorted.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "banrye/disjoint_sets.hpp"
#include "banrye/spanning_forest.hpp"

namespace banrye::forest {

// An edge's weight above its index, so that keys compare in Kruskal's order and no two are equal.
using EdgeKey = std::uint64_t;

constexpr int index_of(EdgeKey key) { return static_cast<int>(key & 0xffff'ffff); }

class EdgeBatches {
 public:
  EdgeBatches(int vertices, std::span<const WeightedEdge> edges);

  bool exhausted() const { return ceiling_ == no_ceiling; }

  // The next edges in order, valid until the next call. All earlier batches must have been merged in `trees`.
  std::span<const EdgeKey> next(DisjointSets& trees);

 private:
  static constexpr EdgeKey no_ceiling = std::numeric_limits<EdgeKey>::max();

  EdgeKey key_at(std::size_t index) const;
  void mark_largest_tree(DisjointSets& trees);
  EdgeKey estimate_ceiling(DisjointSets& trees);
  void collect(DisjointSets& trees);
  std::size_t select(std::size_t begin, std::span<EdgeKey> keys) const;
  void drop_heavier_half();
  void sort_batch();

  int vertices_;
  std::span<const WeightedEdge> edges_;
  std::size_t capacity_;  // No batch is larger.
  std::size_t wanted_;    // The size that the next batch aims for.
  EdgeKey floor_ = 0;     // The batch has keys in [floor_, ceiling_).
  EdgeKey ceiling_ = 0;
  // A bit a vertex, which stays in cache when the disjoint sets do not. Empty for the first batch.
  std::vector<std::uint64_t> in_largest_tree_;
  std::vector<EdgeKey> batch_;
  std::vector<EdgeKey> scratch_;
};

}  // namespace banrye::forest
