#include <cstdio>
using namespace std;

int n, cnt;
int wall[17][17];

// dir 0: 가로, 1: 세로, 2: 대각선
void dfs(int r, int c, int dir) {
  if (r == n && c == n) {
    cnt++;
    return;
  }
  bool right = c < n && !wall[r][c + 1];
  bool down = r < n && !wall[r + 1][c];
  if (dir != 1 && right) dfs(r, c + 1, 0);
  if (dir != 0 && down) dfs(r + 1, c, 1);
  if (right && down && !wall[r + 1][c + 1]) dfs(r + 1, c + 1, 2);
}

int main() {
  scanf("%d", &n);
  for (int i = 1; i <= n; i++)
    for (int j = 1; j <= n; j++) scanf("%d", &wall[i][j]);
  dfs(1, 2, 0);
  printf("%d\n", cnt);
}
