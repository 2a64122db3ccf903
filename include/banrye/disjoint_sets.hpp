// Disjoint sets of the elements [0, n), which start apart and can be merged (union-find).
//
// Preconditions: n >= 0; every element given is in [0, n).
// Cost: amortised O(alpha(n)) an operation, by union by size and path halving; 4 bytes an element.
#pragma once

#include <cassert>
#include <cstddef>
#include <utility>
#include <vector>

namespace banrye {

class DisjointSets {
 public:
  explicit DisjointSets(int elements) : links_(static_cast<std::size_t>(elements), -1), count_(elements) {}

  // The element that stands for this one's set, until the next merge.
  int leader(int element) {
    assert(0 <= element && static_cast<std::size_t>(element) < links_.size());
    while (links_[element] >= 0) {
      const int parent = links_[element];
      if (links_[parent] < 0) return parent;
      element = links_[element] = links_[parent];
    }
    return element;
  }

  // Joins the sets of two elements. False if they were one set already.
  bool merge(int first, int second) {
    first = leader(first);
    second = leader(second);
    if (first == second) return false;
    if (links_[first] > links_[second]) std::swap(first, second);
    links_[first] += links_[second];
    links_[second] = first;
    --count_;
    return true;
  }

  bool same(int first, int second) { return leader(first) == leader(second); }

  // How many elements are in this one's set.
  int size(int element) { return -links_[leader(element)]; }

  // How many sets there are.
  int count() const { return count_; }

 private:
  std::vector<int> links_;  // An element's parent or, for a leader, minus the size of its set.
  int count_;
};

}  // namespace banrye
