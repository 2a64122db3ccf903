#include <algorithm>
#include <cstdio>
using namespace std;

const int INF = 1e9;
int cost[1001][1001], dist[1001];
bool in[1001];

int main() {
  int n, m;
  scanf("%d %d", &n, &m);
  for (int i = 1; i <= n; i++) {
    dist[i] = INF;
    fill(cost[i], cost[i] + n + 1, INF);
  }
  while (m--) {
    int a, b, c;
    scanf("%d %d %d", &a, &b, &c);
    cost[a][b] = cost[b][a] = min(cost[a][b], c);
  }
  dist[1] = 0;
  int sum = 0;
  for (int step = 0; step < n; step++) {
    int u = 0;
    for (int i = 1; i <= n; i++)
      if (!in[i] && (u == 0 || dist[i] < dist[u])) u = i;
    in[u] = true;
    sum += dist[u];
    for (int i = 1; i <= n; i++)
      if (!in[i]) dist[i] = min(dist[i], cost[u][i]);
  }
  printf("%d\n", sum);
}
