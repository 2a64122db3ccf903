#include <algorithm>
#include <cstdio>
#include <cstring>
using namespace std;

char s[2001];
int n, dp[2001];

void expand(int l, int r) {
  for (; l >= 0 && r < n && s[l] == s[r]; l--, r++) dp[r + 1] = min(dp[r + 1], dp[l] + 1);
}

int main() {
  scanf("%s", s);
  n = strlen(s);
  for (int i = 0; i <= n; i++) dp[i] = i;
  for (int i = 0; i < n; i++) {
    expand(i, i);
    expand(i, i + 1);
  }
  printf("%d\n", dp[n]);
}
