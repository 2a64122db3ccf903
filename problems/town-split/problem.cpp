#include "common/spanning/spanning.hpp"

namespace banrye::problems::town_split {

extern constexpr Info info{.id = "1647",
                           .name = "town-split",
                           .title = {"Town Split", "도시 분할 계획"},
                           .seconds = 2,
                           .megabytes = 256,
                           .tags = "graph",
                           .kin = "spanning"};

std::unique_ptr<Rules> rules() {
  return spanning::rules({.parts = 2, .most_vertices = 100'000, .most_edges = 1'000'000, .most_cost = 1000});
}

}  // namespace banrye::problems::town_split
