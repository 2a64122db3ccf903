#include <stdio.h>
#include <string.h>

int a[18][18];
long long ways[18][18][3];

int main(void) {
  int T, n;
  scanf("%d", &T);
  for (int tc = 1; tc <= T; tc++) {
    scanf("%d", &n);
    memset(ways, 0, sizeof ways);
    for (int i = 1; i <= n; i++)
      for (int j = 1; j <= n; j++) scanf("%d", &a[i][j]);
    ways[1][2][0] = 1;
    for (int i = 1; i <= n; i++) {
      for (int j = 3; j <= n; j++) {
        if (a[i][j]) continue;
        long long* p = ways[i - 1][j - 1];
        ways[i][j][0] = ways[i][j - 1][0] + ways[i][j - 1][2];
        ways[i][j][1] = ways[i - 1][j][1] + ways[i - 1][j][2];
        if (!a[i - 1][j] && !a[i][j - 1]) ways[i][j][2] = p[0] + p[1] + p[2];
      }
    }
    printf("#%d %lld\n", tc, ways[n][n][0] + ways[n][n][1] + ways[n][n][2]);
  }
  return 0;
}
