#include "common/pipes/pipes.hpp"

namespace banrye::problems::pipe_moving {

extern constexpr Info info{.id = "17070",
                           .name = "pipe-moving",
                           .title = {"Moving a Pipe 1", "파이프 옮기기 1"},
                           .seconds = 1,
                           .megabytes = 512,
                           .extra_time = false,
                           .tags = "dp samsung",
                           .kin = "pipes"};

std::unique_ptr<Rules> rules() { return pipes::rules({.most_size = 16, .most_routes = 1'000'000}); }

}  // namespace banrye::problems::pipe_moving
