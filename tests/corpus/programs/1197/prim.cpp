#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

vector<pair<int, int>> g[10001];
bool done[10001];

int main() {
  int v, e;
  scanf("%d %d", &v, &e);
  while (e--) {
    int a, b, c;
    scanf("%d %d %d", &a, &b, &c);
    g[a].push_back({b, c});
    g[b].push_back({a, c});
  }
  priority_queue<pair<int, int>> pq;
  pq.push({0, 1});
  long long sum = 0;
  while (!pq.empty()) {
    auto [w, u] = pq.top();
    pq.pop();
    if (done[u]) continue;
    done[u] = true;
    sum -= w;
    for (auto [to, c] : g[u])
      if (!done[to]) pq.push({-c, to});
  }
  printf("%lld\n", sum);
}
