#include "common/pipes/pipes.hpp"

namespace banrye::problems::pipe_moving_2 {

extern constexpr Info info{.id = "17069",
                           .name = "pipe-moving-2",
                           .title = {"Moving a Pipe 2", "파이프 옮기기 2"},
                           .seconds = 0.5,
                           .megabytes = 512,
                           .extra_time = false,
                           .tags = "dp",
                           .kin = "pipes"};

std::unique_ptr<Rules> rules() { return pipes::rules({.most_size = 32}); }

}  // namespace banrye::problems::pipe_moving_2
