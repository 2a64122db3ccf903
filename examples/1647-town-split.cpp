// A solution with one mistake in it.
#include <algorithm>
#include <cstdio>
#include <numeric>
#include <vector>

struct Road {
  int from, to, cost;
};

int main() {
  int houses = 0;
  int count = 0;
  if (std::scanf("%d %d", &houses, &count) != 2) return 1;
  std::vector<Road> roads(count);
  for (Road& road : roads) {
    if (std::scanf("%d %d %d", &road.from, &road.to, &road.cost) != 3) return 1;
  }
  std::sort(roads.begin(), roads.end(), [](const Road& a, const Road& b) { return a.cost < b.cost; });

  std::vector<int> parent(houses + 1);
  std::iota(parent.begin(), parent.end(), 0);
  const auto find = [&](int house) {
    while (parent[house] != house) house = parent[house] = parent[parent[house]];
    return house;
  };

  int total = 0;
  int taken = 0;
  for (const Road& road : roads) {
    if (find(road.from) == find(road.to)) continue;
    parent[find(road.from)] = find(road.to);
    total += road.cost;
    if (++taken == houses - 2) break;
  }
  std::printf("%d\n", total);
}
