// Sugar Delivery: greedy. Five 3 kg bags weigh as much as three 5 kg bags, so use as few small bags as will
// do.
#include <iostream>

int fewest_bags(int weight) {
  // Set small bags aside one at a time, until large ones can carry exactly what is left.
  for (int small_bags = 0; 3 * small_bags <= weight; ++small_bags) {
    const int rest = weight - 3 * small_bags;
    if (rest % 5 == 0) return small_bags + rest / 5;
  }
  return -1;
}

int main() {
  int weight = 0;
  std::cin >> weight;
  std::cout << fewest_bags(weight) << '\n';
}
