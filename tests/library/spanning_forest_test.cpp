#include "banrye/spanning_forest.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <limits>
#include <numeric>
#include <set>

#include "banrye/disjoint_sets.hpp"
#include "core/random.hpp"
#include "progress_log.hpp"

namespace banrye {
namespace {

using Edges = std::vector<WeightedEdge>;

constexpr int lightest = std::numeric_limits<int>::min();
constexpr int heaviest = std::numeric_limits<int>::max();

// Every element carries the label of its set, and a merge relabels the smaller set.
class LabelledSets {
 public:
  explicit LabelledSets(int elements) : labels_(elements), members_(elements) {
    std::iota(labels_.begin(), labels_.end(), 0);
    for (const int element : labels_) members_[element] = {element};
  }

  bool same(int first, int second) const { return labels_[first] == labels_[second]; }
  int size(int element) const { return static_cast<int>(members_[labels_[element]].size()); }
  int count() const { return static_cast<int>(std::set<int>(labels_.begin(), labels_.end()).size()); }

  bool merge(int first, int second) {
    if (same(first, second)) return false;
    if (size(first) < size(second)) std::swap(first, second);
    for (const int element : members_[labels_[second]]) {
      labels_[element] = labels_[first];
      members_[labels_[first]].push_back(element);
    }
    return true;
  }

 private:
  std::vector<int> labels_;
  std::vector<std::vector<int>> members_;
};

SpanningForest naive_forest(int vertices, const Edges& edges, int parts) {
  std::vector<int> order(edges.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(),
                   [&](int left, int right) { return edges[left].weight < edges[right].weight; });
  LabelledSets trees(vertices);
  SpanningForest forest;
  for (const int index : order) {
    if (trees.merge(edges[index].from, edges[index].to)) forest.edges.push_back(index);
  }
  forest.components = trees.count();
  forest.edges.resize(std::min<std::size_t>(forest.edges.size(), std::max(vertices - parts, 0)));
  for (const int index : forest.edges) forest.weight += edges[index].weight;
  return forest;
}

Edges random_edges(Random& random, int vertices, int count, int low, int high) {
  Edges edges(count);
  for (WeightedEdge& edge : edges) {
    edge = {random.between(0, vertices - 1), random.between(0, vertices - 1), random.between(low, high)};
  }
  return edges;
}

void expect_naive_forest(int vertices, const Edges& edges, int parts = 1) {
  SCOPED_TRACE(testing::Message() << vertices << " vertices, " << edges.size() << " edges, " << parts
                                  << " parts");
  const SpanningForest expected = naive_forest(vertices, edges, parts);
  const SpanningForest forest =
      minimum_spanning_forest(vertices, edges, {.parts = parts, .list_edges = true});
  EXPECT_EQ(forest.weight, expected.weight);
  EXPECT_EQ(forest.components, expected.components);
  EXPECT_EQ(forest.edges, expected.edges);
  EXPECT_EQ(count_components(vertices, edges), expected.components);
}

TEST(DisjointSets, MatchesRelabelling) {
  Random random(1);
  for (int elements = 1; elements <= 60; ++elements) {
    DisjointSets sets(elements);
    LabelledSets expected(elements);
    for (const WeightedEdge& pair : random_edges(random, elements, 2 * elements, 0, 0)) {
      ASSERT_EQ(sets.same(pair.from, pair.to), expected.same(pair.from, pair.to));
      ASSERT_EQ(sets.merge(pair.from, pair.to), expected.merge(pair.from, pair.to));
      ASSERT_TRUE(expected.same(sets.leader(pair.from), pair.to));
      ASSERT_EQ(sets.size(pair.to), expected.size(pair.to));
      ASSERT_EQ(sets.count(), expected.count());
    }
  }
}

TEST(SpanningForest, DropsTheHeaviestEdgesForMoreParts) {
  const Edges edges{{0, 1, 4}, {1, 2, -3}, {2, 2, -9}, {0, 2, 5}, {2, 3, 7}, {3, 2, 6}};
  EXPECT_EQ(minimum_spanning_forest(4, edges).weight, 7);
  EXPECT_TRUE(minimum_spanning_forest(4, edges).edges.empty());
  EXPECT_EQ(minimum_spanning_forest(4, edges, {.parts = 2, .list_edges = true}).edges, (std::vector{1, 0}));
  EXPECT_EQ(minimum_spanning_forest(4, edges, {.parts = 9}).weight, 0);
  EXPECT_EQ(minimum_spanning_forest(4, edges, {.parts = 9}).components, 1);
  EXPECT_EQ(minimum_spanning_forest(6, edges).components, 3);
  EXPECT_EQ(minimum_spanning_forest(0, {}).components, 0);
}

TEST(SpanningForest, MatchesTheNaiveTwinOnRandomGraphs) {
  Random random(2);
  for (int round = 0; round < 600; ++round) {
    const int vertices = random.between(1, random.pick({5, 60, 2000}));
    const int count = random.between(0, random.pick({8, 200, 5000}));
    const int low = random.pick({lightest, -3, 1});
    const Edges edges = random_edges(random, vertices, count, low, random.pick({1, 1000, 1 << 22, heaviest}));
    expect_naive_forest(vertices, edges,
                        random.one_in(2) ? random.between(1, 2) : random.between(1, vertices + 1));
  }
}

TEST(SpanningForest, SumsExtremeWeightsWithoutOverflow) {
  for (const int weight : {lightest, heaviest}) {
    Edges path;
    for (int vertex = 1; vertex <= 100'000; ++vertex) path.push_back({vertex - 1, vertex, weight});
    EXPECT_EQ(minimum_spanning_forest(100'001, path).weight, std::int64_t{100'000} * weight);
  }
}

TEST(SpanningForest, GoesOnWhenTheLightEdgesJoinLittle) {
  Random random(3);
  Edges edges = random_edges(random, 30'000, 150'000, 0, 0);
  for (WeightedEdge& edge : edges) edge.weight = std::max(edge.from, edge.to);
  expect_naive_forest(30'000, edges, 2);
  for (WeightedEdge& edge : edges) edge.to = edge.from / 100 * 100 + edge.to % 100;
  expect_naive_forest(30'000, edges, 2);
}

// The sample falls on multiples of the golden ratio. With loops there, it sees no edge worth taking.
TEST(SpanningForest, RecoversFromAMisleadingSample) {
  Random random(4);
  for (const int high : {1, 1'000'000}) {
    Edges edges = random_edges(random, 50'000, 120'000, 1, high);
    for (std::uint32_t sample = 0; sample < 1024; ++sample) {
      edges[std::uint64_t{sample * 0x9E37'79B9U} * edges.size() >> 32] = {0, 0, 0};
    }
    expect_naive_forest(50'000, edges);
  }
}

TEST(SpanningForest, ReportsProgress) {
  Random random(5);
  ProgressLog log;
  minimum_spanning_forest(1'200'000, random_edges(random, 1'200'000, 1'200'000, 1, 9), {}, log.receiver());
  EXPECT_TRUE(log.rose_steadily());
}

}  // namespace
}  // namespace banrye
