#include <iostream>
using namespace std;

typedef long long ll;
int n;
bool open_[34][34];
ll H[34][34], V[34][34], D[34][34];

int main() {
  cin >> n;
  for (int i = 1; i <= n; i++)
    for (int j = 1; j <= n; j++) {
      int x;
      cin >> x;
      open_[i][j] = !x;
    }
  H[1][2] = 1;
  for (int i = 1; i <= n; i++) {
    for (int j = 1; j <= n; j++) {
      if (open_[i][j + 1]) H[i][j + 1] += H[i][j] + D[i][j];
      if (open_[i + 1][j]) V[i + 1][j] += V[i][j] + D[i][j];
      if (open_[i][j + 1] && open_[i + 1][j] && open_[i + 1][j + 1])
        D[i + 1][j + 1] += H[i][j] + V[i][j] + D[i][j];
    }
  }
  cout << H[n][n] + V[n][n] + D[n][n];
}
