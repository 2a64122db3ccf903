#include "common/stairs/stairs.hpp"

namespace banrye::problems::easy_stair_numbers {

extern constexpr Info info{.id = "10844",
                           .name = "easy-stair-numbers",
                           .title = {"Easy Stair Numbers", "쉬운 계단 수"},
                           .seconds = 1,
                           .megabytes = 256,
                           .tags = "dp",
                           .kin = "stairs"};

std::unique_ptr<Rules> rules() { return stairs::rules({.every_digit = false}); }

}  // namespace banrye::problems::easy_stair_numbers
