#include <algorithm>
#include <iostream>
using namespace std;

int dp[1001];

int main() {
  int n;
  cin >> n;
  dp[1] = 1;
  dp[2] = 2;
  for (int i = 3; i <= n; i++) dp[i] = min(dp[i - 1], dp[i - 3]) + 1;
  if (dp[n] % 2 == 1)
    cout << "SK";
  else
    cout << "CY";
}
