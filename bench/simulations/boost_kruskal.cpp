#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/kruskal_min_spanning_tree.hpp>
#include <memory>

#include "baselines.hpp"

namespace banrye::bench {
namespace {

struct Road {
  int weight;
};

// Kruskal's algorithm only lists the edges, so each is stored once, as if directed.
using BoostGraph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Road,
                                                      boost::no_property, std::uint32_t, std::uint32_t>;

}  // namespace

Computation prepare_boost_kruskal(const RoadMap& map) {
  std::vector<std::pair<std::uint32_t, std::uint32_t>> ends;
  std::vector<Road> roads;
  for (const WeightedEdge& road : map.roads) {
    ends.emplace_back(road.from, road.to);
    roads.push_back({road.weight});
  }
  const auto graph = std::make_shared<BoostGraph>(boost::edges_are_unsorted_multi_pass, ends.begin(),
                                                  ends.end(), roads.begin(), map.houses);
  return [graph] {
    std::vector<BoostGraph::edge_descriptor> tree;
    boost::kruskal_minimum_spanning_tree(*graph, std::back_inserter(tree),
                                         boost::weight_map(boost::get(&Road::weight, *graph))
                                             .vertex_index_map(boost::get(boost::vertex_index, *graph)));
    tree.pop_back();
    std::int64_t total = 0;
    for (const auto& edge : tree) total += (*graph)[edge].weight;
    return total;
  };
}

}  // namespace banrye::bench
