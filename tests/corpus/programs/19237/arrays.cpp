#include <cstdio>
using namespace std;

int n, m, k;
int owner[20][20], life[20][20];
int sr[401], sc[401], sd[401], pri[401][5][4];
bool dead[401];
int dr[5] = {0, -1, 1, 0, 0};
int dc[5] = {0, 0, 0, -1, 1};

int look(int id, int want) {
  for (int j = 0; j < 4; j++) {
    int d = pri[id][sd[id]][j];
    int r = sr[id] + dr[d], c = sc[id] + dc[d];
    if (r < 0 || r >= n || c < 0 || c >= n) continue;
    if (owner[r][c] == want) return d;
  }
  return 0;
}

void fade() {
  for (int r = 0; r < n; r++)
    for (int c = 0; c < n; c++)
      if (life[r][c] > 0 && --life[r][c] == 0) owner[r][c] = 0;
}

void mark(int id) {
  owner[sr[id]][sc[id]] = id;
  life[sr[id]][sc[id]] = k;
}

int main() {
  scanf("%d %d %d", &n, &m, &k);
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      int x;
      scanf("%d", &x);
      if (x) {
        sr[x] = i;
        sc[x] = j;
        mark(x);
      }
    }
  for (int i = 1; i <= m; i++) scanf("%d", &sd[i]);
  for (int i = 1; i <= m; i++)
    for (int h = 1; h <= 4; h++)
      for (int j = 0; j < 4; j++) scanf("%d", &pri[i][h][j]);
  int alive = m;
  for (int t = 1; t <= 1000; t++) {
    int taken[20][20] = {};
    for (int s = 1; s <= m; s++) {
      if (dead[s]) continue;
      int d = look(s, 0);
      if (d == 0) d = look(s, s);
      sr[s] += dr[d];
      sc[s] += dc[d];
      sd[s] = d;
      if (taken[sr[s]][sc[s]]) {
        dead[s] = true;
        alive--;
      } else {
        taken[sr[s]][sc[s]] = s;
      }
    }
    fade();
    for (int s = 1; s <= m; s++)
      if (!dead[s]) mark(s);
    if (alive == 1) {
      printf("%d\n", t);
      return 0;
    }
  }
  printf("-1\n");
}
