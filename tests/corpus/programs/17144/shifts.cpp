#include <cstring>
#include <iostream>
using namespace std;

int R, C, T, up, down;
int A[50][50], add[50][50];
int dx[4] = {-1, 0, 1, 0};
int dy[4] = {0, 1, 0, -1};

void spread() {
  memset(add, 0, sizeof(add));
  for (int x = 0; x < R; x++) {
    for (int y = 0; y < C; y++) {
      if (A[x][y] < 5) continue;
      int part = A[x][y] / 5;
      for (int d = 0; d < 4; d++) {
        int nx = x + dx[d], ny = y + dy[d];
        if (nx < 0 || ny < 0 || nx >= R || ny >= C) continue;
        if (A[nx][ny] == -1) continue;
        add[nx][ny] += part;
        add[x][y] -= part;
      }
    }
  }
  for (int i = 0; i < R; i++)
    for (int j = 0; j < C; j++) A[i][j] += add[i][j];
}

void blow() {
  // 위쪽: 반시계 방향
  for (int i = up - 1; i > 0; i--) A[i][0] = A[i - 1][0];
  for (int j = 0; j < C - 1; j++) A[0][j] = A[0][j + 1];
  for (int i = 0; i < up; i++) A[i][C - 1] = A[i + 1][C - 1];
  for (int j = C - 1; j > 1; j--) A[up][j] = A[up][j - 1];
  A[up][1] = 0;
  // 아래쪽: 시계 방향
  for (int i = down + 1; i < R - 1; i++) A[i][0] = A[i + 1][0];
  for (int j = 0; j < C - 1; j++) A[R - 1][j] = A[R - 1][j + 1];
  for (int i = R - 1; i > down; i--) A[i][C - 1] = A[i - 1][C - 1];
  for (int j = C - 1; j > 1; j--) A[down][j] = A[down][j - 1];
  A[down][1] = 0;
}

int main() {
  cin >> R >> C >> T;
  for (int i = 0; i < R; i++)
    for (int j = 0; j < C; j++) {
      cin >> A[i][j];
      if (A[i][j] == -1) down = i;
    }
  up = down - 1;
  while (T--) {
    spread();
    blow();
  }
  int sum = 0;
  for (int i = 0; i < R; i++)
    for (int j = 0; j < C; j++)
      if (A[i][j] > 0) sum += A[i][j];
  cout << sum << endl;
}
