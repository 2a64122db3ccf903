#include <cstring>
#include <iostream>
#include <vector>
using namespace std;

struct Shark {
  int id, y, x, d;
};
const int dy[] = {-1, 1, 0, 0}, dx[] = {0, 0, -1, 1};
int who[22][22], until[22][22], table[401][4][4];

int solve() {
  int n, m, k;
  cin >> n >> m >> k;
  memset(until, 0, sizeof(until));
  vector<Shark> v(m);
  for (int y = 1; y <= n; y++)
    for (int x = 1; x <= n; x++) {
      int a;
      cin >> a;
      if (a) v[a - 1] = {a, y, x, 0};
    }
  for (auto& s : v) cin >> s.d, s.d--;
  for (auto& s : v)
    for (auto& row : table[s.id])
      for (int& d : row) cin >> d, d--;
  for (int t = 0; t < 1000; t++) {
    for (auto& s : v) who[s.y][s.x] = s.id, until[s.y][s.x] = t + k;
    vector<Shark> next;
    bool used[22][22] = {};
    for (auto s : v) {
      for (int i = 0; i < 8; i++) {
        int d = table[s.id][s.d][i % 4], y = s.y + dy[d], x = s.x + dx[d];
        if (y < 1 || x < 1 || y > n || x > n) continue;
        if (i < 4 ? until[y][x] <= t : who[y][x] == s.id) {
          s = {s.id, y, x, d};
          break;
        }
      }
      if (!used[s.y][s.x]) next.push_back(s);
      used[s.y][s.x] = true;
    }
    v = next;
    if (v.size() == 1) return t + 1;
  }
  return -1;
}

int main() {
  int T;
  cin >> T;
  for (int tc = 1; tc <= T; tc++) cout << "#" << tc << " " << solve() << "\n";
}
