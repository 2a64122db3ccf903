#include <cstdio>
using namespace std;

int main() {
  int n, s, a[20], cnt = 0;
  scanf("%d %d", &n, &s);
  for (int i = 0; i < n; i++) scanf("%d", a + i);
  for (int mask = 1; mask < (1 << n); mask++) {
    int sum = 0;
    for (int i = 0; i < n; i++)
      if (mask >> i & 1) sum += a[i];
    cnt += sum == s;
  }
  printf("%d", cnt);
}
