#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
  int n;
  cin >> n;
  vector<int> dp(n + 1, 9999);
  dp[0] = 0;
  for (int bag : {3, 5})
    for (int i = bag; i <= n; i++) dp[i] = min(dp[i], dp[i - bag] + 1);
  cout << (dp[n] == 9999 ? -1 : dp[n]);
}
