#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

struct Edge {
  int a, b, c;
};
int parent[100001];

int find(int x) { return parent[x] == x ? x : parent[x] = find(parent[x]); }

int main() {
  int n, m;
  scanf("%d %d", &n, &m);
  vector<Edge> edges(m);
  for (auto& e : edges) scanf("%d %d %d", &e.a, &e.b, &e.c);
  sort(edges.begin(), edges.end(), [](const Edge& x, const Edge& y) { return x.c < y.c; });
  for (int i = 1; i <= n; i++) parent[i] = i;
  int sum = 0, cnt = 0;
  for (auto& e : edges) {
    if (cnt == n - 2) break;
    if (find(e.a) == find(e.b)) continue;
    parent[find(e.a)] = find(e.b);
    sum += e.c;
    cnt++;
  }
  printf("%d\n", sum);
}
