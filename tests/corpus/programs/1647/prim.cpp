#include <bits/stdc++.h>
using namespace std;
typedef pair<int, int> pii;

vector<pii> adj[100001];
bool visited[100001];

int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  int n, m;
  cin >> n >> m;
  while (m--) {
    int a, b, c;
    cin >> a >> b >> c;
    adj[a].push_back({c, b});
    adj[b].push_back({c, a});
  }
  vector<int> best(n + 1, 1e9);
  priority_queue<pii, vector<pii>, greater<pii>> pq;
  pq.push({0, 1});
  int total = 0, drop = 0;
  while (!pq.empty()) {
    auto [cost, u] = pq.top();
    pq.pop();
    if (visited[u]) continue;
    visited[u] = true;
    total += cost;
    drop = max(drop, cost);
    for (auto [w, v] : adj[u]) {
      if (!visited[v] && w < best[v]) {
        best[v] = w;
        pq.push({w, v});
      }
    }
  }
  cout << total - drop << '\n';
}
