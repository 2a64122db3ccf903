#include "common/stairs/stairs.hpp"

namespace banrye::problems::stair_numbers {

extern constexpr Info info{.id = "1562",
                           .name = "stair-numbers",
                           .title = {"Stair Numbers", "계단 수"},
                           .seconds = 2,
                           .megabytes = 128,
                           .tags = "dp",
                           .kin = "stairs"};

std::unique_ptr<Rules> rules() { return stairs::rules({.every_digit = true}); }

}  // namespace banrye::problems::stair_numbers
