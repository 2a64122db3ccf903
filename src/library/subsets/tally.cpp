#include "methods.hpp"

namespace banrye::subsets {

// Each weight merges the list with a shifted copy of itself, so nothing is ever sorted.
std::vector<Tally> tally_sums(Weights weights) {
  std::vector<Tally> sums = {{0, 1}};
  std::vector<Tally> merged;
  for (const std::int64_t weight : weights) {
    merged.clear();
    merged.reserve(2 * sums.size());
    auto without = sums.cbegin();
    for (Tally with : sums) {
      with.sum += weight;
      while (without != sums.cend() && without->sum < with.sum) merged.push_back(*without++);
      if (without != sums.cend() && without->sum == with.sum) with.ways += without++->ways;
      merged.push_back(with);
    }
    sums.swap(merged);
  }
  return sums;
}

}  // namespace banrye::subsets
