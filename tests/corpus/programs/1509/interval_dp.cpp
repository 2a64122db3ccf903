#include <algorithm>
#include <iostream>
#include <string>
using namespace std;

int dp[2500][2500];

int main() {
  string s;
  cin >> s;
  int n = s.size();
  for (int len = 1; len <= n; len++) {
    for (int i = 0, j = len - 1; j < n; i++, j++) {
      if (s[i] == s[j] && (len <= 2 || dp[i + 1][j - 1] == 1)) {
        dp[i][j] = 1;
        continue;
      }
      dp[i][j] = len;
      for (int k = i; k < j; k++) dp[i][j] = min(dp[i][j], dp[i][k] + dp[k + 1][j]);
    }
  }
  cout << dp[0][n - 1];
}
