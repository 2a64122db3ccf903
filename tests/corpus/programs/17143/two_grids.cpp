#include <cstdio>
#include <cstring>
using namespace std;

struct Shark {
  int s, d, z;
};
Shark a[101][101], b[101][101];
int R, C, M;
int dr[] = {0, -1, 1, 0, 0}, dc[] = {0, 0, 0, 1, -1};
int rev[] = {0, 2, 1, 4, 3};

void moveAll() {
  memset(b, 0, sizeof(b));
  for (int i = 1; i <= R; i++) {
    for (int j = 1; j <= C; j++) {
      if (a[i][j].z == 0) continue;
      Shark k = a[i][j];
      int r = i, c = j, d = k.d;
      int len = d <= 2 ? R : C;
      int left = k.s % (2 * (len - 1));
      while (left > 0) {
        int pos = d <= 2 ? r : c;
        int room = (d == 1 || d == 4) ? pos - 1 : len - pos;
        if (room == 0) {
          d = rev[d];
          continue;
        }
        int go = left < room ? left : room;
        r += dr[d] * go;
        c += dc[d] * go;
        left -= go;
      }
      if (b[r][c].z == 0) {
        b[r][c] = {k.s, d, k.z};
      } else if (b[r][c].z < k.z) {
        b[r][c] = Shark{k.s, d, k.z};
      }
    }
  }
  memcpy(a, b, sizeof(a));
}

int main() {
  scanf("%d %d %d", &R, &C, &M);
  while (M--) {
    int r, c, s, d, z;
    scanf("%d %d %d %d %d", &r, &c, &s, &d, &z);
    a[r][c] = {s, d, z};
  }
  int total = 0;
  for (int col = 1; col <= C; col++) {
    for (int row = 1; row <= R; row++) {
      if (a[row][col].z) {
        total += a[row][col].z;
        a[row][col].z = 0;
        break;
      }
    }
    moveAll();
  }
  printf("%d\n", total);
}
