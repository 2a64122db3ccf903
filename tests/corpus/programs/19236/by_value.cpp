#include <algorithm>
#include <cstdio>
using namespace std;

int dx[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
int dy[8] = {0, -1, -1, -1, 0, 1, 1, 1};
struct State {
  int num[4][4], dir[17];
};

bool inside(int x, int y) { return x >= 0 && x < 4 && y >= 0 && y < 4; }

void moveFish(State& s, int f, int sx, int sy) {
  for (int p = 0; p < 16; p++) {
    int x = p / 4, y = p % 4;
    if (s.num[x][y] != f) continue;
    for (int turn = 0; turn < 8; turn++) {
      int d = (s.dir[f] + turn) % 8;
      int nx = x + dx[d], ny = y + dy[d];
      if (!inside(nx, ny) || (nx == sx && ny == sy)) continue;
      s.dir[f] = d;
      swap(s.num[x][y], s.num[nx][ny]);
      return;
    }
  }
}

int eat(State s, int x, int y) {
  int fish = s.num[x][y], way = s.dir[fish];
  s.num[x][y] = 0;
  for (int f = 1; f <= 16; f++) moveFish(s, f, x, y);
  int best = 0;
  for (int k = 1; k <= 3; k++) {
    int tx = x + dx[way] * k, ty = y + dy[way] * k;
    if (!inside(tx, ty)) break;
    if (s.num[tx][ty] == 0) continue;
    best = max(best, eat(s, tx, ty));
  }
  return fish + best;
}

int main() {
  State s = {};
  for (int i = 0; i < 16; i++) {
    int a, b;
    scanf("%d %d", &a, &b);
    s.num[i / 4][i % 4] = a;
    s.dir[a] = b - 1;
  }
  printf("%d\n", eat(s, 0, 0));
}
