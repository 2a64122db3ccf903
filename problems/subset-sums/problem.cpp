#include "common/subsets/subsets.hpp"

namespace banrye::problems::subset_sums {

extern constexpr Info info{.id = "1208",
                           .name = "subset-sums",
                           .title = {"Subset Sums 2", "부분수열의 합 2"},
                           .seconds = 1,
                           .megabytes = 256,
                           .tags = "search",
                           .kin = "subsets"};

std::unique_ptr<Rules> rules() { return subsets::rules({.most_values = 40}); }

}  // namespace banrye::problems::subset_sums
