// Small Subset Sums: try all 2^N subsets by backtracking. Each value is either taken or left.
#include <cstddef>
#include <iostream>
#include <vector>

// How many subsets of values[index..], the empty one included, add up to `missing`.
int count_subsets(const std::vector<int>& values, std::size_t index, int missing) {
  // Do not stop early when `missing` reaches or passes 0: zeros and negative values may follow.
  if (index == values.size()) return missing == 0 ? 1 : 0;
  return count_subsets(values, index + 1, missing) +
         count_subsets(values, index + 1, missing - values[index]);
}

int main() {
  int count = 0;
  int target = 0;
  std::cin >> count >> target;
  std::vector<int> values(count);
  for (int& value : values) std::cin >> value;

  int answer = count_subsets(values, 0, target);
  if (target == 0) --answer;  // The empty subset does not count.
  std::cout << answer << '\n';
}
