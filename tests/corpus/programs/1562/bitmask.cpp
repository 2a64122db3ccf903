#include <cstdio>
using namespace std;

const int MOD = 1000000000;
int dp[101][10][1024];

int main() {
  int n;
  scanf("%d", &n);
  for (int d = 1; d <= 9; d++) dp[1][d][1 << d] = 1;
  for (int len = 1; len < n; len++) {
    for (int d = 0; d < 10; d++) {
      for (int mask = 0; mask < 1024; mask++) {
        for (int e = d - 1; e <= d + 1; e += 2) {
          if (e < 0 || e > 9) continue;
          int& to = dp[len + 1][e][mask | 1 << e];
          to = (to + dp[len][d][mask]) % MOD;
        }
      }
    }
  }
  long long answer = 0;
  for (int d = 0; d < 10; d++) answer += dp[n][d][1023];
  printf("%lld\n", answer % MOD);
}
