#include "common/spanning/spanning.hpp"

namespace banrye::problems::spanning_tree {

extern constexpr Info info{.id = "1197",
                           .name = "spanning-tree",
                           .title = {"Minimum Spanning Tree", "최소 스패닝 트리"},
                           .seconds = 1,
                           .megabytes = 128,
                           .tags = "graph",
                           .kin = "spanning"};

std::unique_ptr<Rules> rules() {
  return spanning::rules(
      {.most_vertices = 10'000, .most_edges = 100'000, .least_cost = -1'000'000, .most_cost = 1'000'000});
}

}  // namespace banrye::problems::spanning_tree
