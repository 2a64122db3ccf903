#include "common/spanning/spanning.hpp"

namespace banrye::problems::network_connection {

extern constexpr Info info{.id = "1922",
                           .name = "network-connection",
                           .title = {"Network Connection", "네트워크 연결"},
                           .seconds = 2,
                           .megabytes = 256,
                           .tags = "graph",
                           .kin = "spanning"};

std::unique_ptr<Rules> rules() {
  return spanning::rules({.most_vertices = 1000,
                          .most_edges = 100'000,
                          .most_cost = 10'000,
                          .counts_on_two_lines = true,
                          .allows_loops = true});
}

}  // namespace banrye::problems::network_connection
