#include <stdio.h>
#include <string.h>

char s[2501];
char pal[2500][2500];
int dp[2501];

int main(void) {
  scanf("%s", s);
  int n = strlen(s);
  for (int i = n - 1; i >= 0; i--)
    for (int j = i; j < n; j++) pal[i][j] = s[i] == s[j] && (j - i < 2 || pal[i + 1][j - 1]);
  for (int end = 1; end <= n; end++) {
    dp[end] = end;
    for (int from = 0; from < end; from++)
      if (pal[from][end - 1] && dp[from] + 1 < dp[end]) dp[end] = dp[from] + 1;
  }
  printf("%d\n", dp[n]);
  return 0;
}
