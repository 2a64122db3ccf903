#include "edge_batches.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace banrye::forest {
namespace {

constexpr std::size_t samples = 1024;
constexpr std::size_t chunk_edges = 512;
constexpr std::size_t least_capacity = 1 << 15;
constexpr int widest_digit = 11;

constexpr std::uint32_t rank_of(EdgeKey key) { return key >> 32; }

EdgeKey nth_smallest(std::vector<EdgeKey>& keys, std::size_t rank) {
  std::nth_element(keys.begin(), keys.begin() + static_cast<std::ptrdiff_t>(rank), keys.end());
  return keys[rank];
}

}  // namespace

// In a random graph, two edges a vertex put 98% of the vertices in one tree.
EdgeBatches::EdgeBatches(int vertices, std::span<const WeightedEdge> edges)
    : vertices_(vertices),
      edges_(edges),
      capacity_(std::max(edges.size() / 3, least_capacity)),
      wanted_(std::max(2 * static_cast<std::size_t>(vertices), edges.size() / 128 + 1)) {
  // Growing would hold two copies at once, whereas pages that are reserved and never used cost nothing.
  batch_.reserve(std::min(capacity_, edges.size()));
  scratch_.reserve(batch_.capacity());
}

std::span<const EdgeKey> EdgeBatches::next(DisjointSets& trees) {
  floor_ = ceiling_;
  if (floor_ > 0) mark_largest_tree(trees);
  wanted_ = std::min(wanted_, capacity_ - capacity_ / 8);
  ceiling_ = estimate_ceiling(trees);
  wanted_ *= 2;
  collect(trees);
  sort_batch();
  return batch_;
}

EdgeKey EdgeBatches::key_at(std::size_t index) const {
  const std::uint32_t rank = static_cast<std::uint32_t>(edges_[index].weight) ^ 0x8000'0000U;
  return EdgeKey{rank} << 32 | index;
}

// Only a few vertices are asked for their trees. Any tree gives the right result; a large one saves time.
void EdgeBatches::mark_largest_tree(DisjointSets& trees) {
  int largest = 0;
  for (std::int64_t vertex = 0; vertex < vertices_; vertex += vertices_ / 64 + 1) {
    if (trees.size(static_cast<int>(vertex)) > trees.size(largest)) largest = static_cast<int>(vertex);
  }
  largest = trees.leader(largest);
  in_largest_tree_.assign(vertices_ / 64 + 1, 0);
  for (int vertex = 0; vertex < vertices_; ++vertex) {
    in_largest_tree_[vertex / 64] |= std::uint64_t{trees.leader(vertex) == largest} << (vertex % 64);
  }
}

// The sample is the same each time and every batch uses some of it up, so even an input that misleads it
// takes few batches.
EdgeKey EdgeBatches::estimate_ceiling(DisjointSets& trees) {
  if (edges_.size() <= std::max(wanted_, samples)) return no_ceiling;
  scratch_.clear();
  for (std::uint32_t sample = 0; sample < samples; ++sample) {
    // Multiples of the golden ratio fall evenly, and in step with no pattern of the input.
    const std::size_t index = std::uint64_t{sample * 0x9E37'79B9U} * edges_.size() >> 32;
    if (!trees.same(edges_[index].from, edges_[index].to)) scratch_.push_back(key_at(index));
  }
  const std::size_t rank = wanted_ * samples / edges_.size();
  return rank < scratch_.size() ? nth_smallest(scratch_, rank) + 1 : no_ceiling;
}

void EdgeBatches::collect(DisjointSets& trees) {
  batch_.clear();
  std::array<EdgeKey, chunk_edges> chunk{};
  const auto within_a_tree = [&](EdgeKey key) {
    return trees.same(edges_[index_of(key)].from, edges_[index_of(key)].to);
  };
  for (std::size_t begin = 0; begin < edges_.size(); begin += chunk_edges) {
    if (batch_.size() + chunk_edges > capacity_) drop_heavier_half();
    auto end =
        chunk.begin() + select(begin, std::span(chunk).first(std::min(chunk_edges, edges_.size() - begin)));
    if (floor_ > 0) end = std::remove_if(chunk.begin(), end, within_a_tree);
    batch_.insert(batch_.end(), chunk.begin(), end);
  }
}

// Of the keys.size() edges from `begin` on, writes those in range and not inside the largest tree, and counts
// them. Whether an edge passes cannot be predicted, so there is no branch on it.
std::size_t EdgeBatches::select(std::size_t begin, std::span<EdgeKey> keys) const {
  const EdgeKey floor = floor_;
  const EdgeKey width = ceiling_ - floor_;
  const auto keep = [&](auto inside) {
    std::size_t count = 0;
    for (std::size_t index = begin; index < begin + keys.size(); ++index) {
      const EdgeKey key = key_at(index);
      const std::size_t passes = static_cast<std::size_t>(key - floor < width) & ~inside(edges_[index]);
      keys[count] = key;
      count += passes;
    }
    return count;
  };
  if (in_largest_tree_.empty()) return keep([](const WeightedEdge&) { return std::uint64_t{0}; });
  const auto bit = [words = in_largest_tree_.data()](std::uint32_t vertex) {
    return words[vertex / 64] >> (vertex % 64);
  };
  return keep([&](const WeightedEdge& edge) { return bit(edge.from) & bit(edge.to); });
}

// For when the sample was wrong. The rest stay in order of index.
void EdgeBatches::drop_heavier_half() {
  scratch_ = batch_;
  ceiling_ = nth_smallest(scratch_, scratch_.size() / 2);
  std::erase_if(batch_, [&](EdgeKey key) { return key >= ceiling_; });
}

// The batch is in order of index, so a stable radix sort needs only the bits in which weights differ.
void EdgeBatches::sort_batch() {
  std::uint32_t lightest = std::numeric_limits<std::uint32_t>::max();
  std::uint32_t heaviest = 0;
  for (const EdgeKey key : batch_) {
    lightest = std::min(lightest, rank_of(key));
    heaviest = std::max(heaviest, rank_of(key));
  }
  if (lightest >= heaviest) return;
  const int bits = static_cast<int>(std::bit_width(heaviest - lightest));
  const int digits = (bits + widest_digit - 1) / widest_digit;
  const int digit_bits = (bits + digits - 1) / digits;
  scratch_.resize(batch_.size());
  for (int shift = 0; shift < bits; shift += digit_bits) {
    const auto digit = [&](EdgeKey key) {
      return (rank_of(key) - lightest) >> shift & ((1U << digit_bits) - 1);
    };
    std::array<std::uint32_t, 1 << widest_digit> starts{};
    for (const EdgeKey key : batch_) ++starts[digit(key)];
    std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
    for (const EdgeKey key : batch_) scratch_[starts[digit(key)]++] = key;
    batch_.swap(scratch_);
  }
}

}  // namespace banrye::forest
