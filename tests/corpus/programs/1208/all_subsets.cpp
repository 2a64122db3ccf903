#include <cstdio>
using namespace std;

int n, s, a[40];
long long cnt;

void go(int from, int sum) {
  for (int i = from; i < n; i++) {
    if (sum + a[i] == s) cnt++;
    go(i + 1, sum + a[i]);
  }
}

int main() {
  scanf("%d %d", &n, &s);
  for (int i = 0; i < n; i++) scanf("%d", &a[i]);
  go(0, 0);
  printf("%lld\n", cnt);
}
