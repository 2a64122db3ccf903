#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

int n, sea[20][20], dist[20][20];
int dy[] = {-1, 0, 0, 1}, dx[] = {0, -1, 1, 0};

int main() {
  int sy = 0, sx = 0, size = 2, eaten = 0, total = 0;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < n; j++) {
      scanf("%d", &sea[i][j]);
      if (sea[i][j] == 9) {
        sy = i;
        sx = j;
        sea[i][j] = 0;
      }
    }
  }
  while (true) {
    memset(dist, -1, sizeof(dist));
    queue<pair<int, int>> q;
    q.push({sy, sx});
    dist[sy][sx] = 0;
    while (!q.empty()) {
      auto [y, x] = q.front();
      q.pop();
      for (int d = 0; d < 4; d++) {
        int ny = y + dy[d], nx = x + dx[d];
        if (ny < 0 || nx < 0 || ny >= n || nx >= n || dist[ny][nx] != -1) continue;
        if (sea[ny][nx] > size) continue;
        dist[ny][nx] = dist[y][x] + 1;
        q.push({ny, nx});
      }
    }
    int best = 1000;
    for (int r = 0; r < n; r++) {
      for (int c = 0; c < n; c++) {
        if (sea[r][c] == 0 || sea[r][c] >= size || dist[r][c] < 0) continue;
        if (dist[r][c] < best) {
          best = dist[r][c];
          sy = r;
          sx = c;
        }
      }
    }
    if (best == 1000) break;
    total += best;
    sea[sy][sx] = 0;
    if (++eaten == size) {
      size++;
      eaten = 0;
    }
  }
  printf("%d\n", total);
}
