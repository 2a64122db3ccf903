#include <cstdio>
using namespace std;

int table[6000001];

int sumOf(int* a, int mask) {
  int sum = 0;
  for (; mask; mask &= mask - 1) sum += a[__builtin_ctz(mask)];
  return sum;
}

int main() {
  int T;
  scanf("%d", &T);
  for (int tc = 1; tc <= T; tc++) {
    int n, s, a[40];
    scanf("%d %d", &n, &s);
    for (int i = 0; i < n; i++) scanf("%d", a + i);
    int h = n / 2;
    long long ans = s == 0 ? -1 : 0;
    for (int m = 0; m < 1 << h; m++) table[3000000 + sumOf(a, m)]++;
    for (int m = 0; m < 1 << (n - h); m++) ans += table[3000000 + s - sumOf(a + h, m)];
    printf("#%d %lld\n", tc, ans);
    for (int m = 0; m < 1 << h; m++) table[3000000 + sumOf(a, m)] = 0;
  }
}
