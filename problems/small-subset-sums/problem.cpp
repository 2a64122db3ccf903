#include "common/subsets/subsets.hpp"

namespace banrye::problems::small_subset_sums {

extern constexpr Info info{.id = "1182",
                           .name = "small-subset-sums",
                           .title = {"Subset Sums", "부분수열의 합"},
                           .seconds = 2,
                           .megabytes = 256,
                           .tags = "search",
                           .kin = "subsets"};

std::unique_ptr<Rules> rules() { return subsets::rules({.most_values = 20}); }

}  // namespace banrye::problems::small_subset_sums
