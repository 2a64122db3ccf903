#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int n, s, a[40];

void collect(int i, int end, int sum, vector<int>& out) {
  if (i == end) {
    out.push_back(sum);
    return;
  }
  collect(i + 1, end, sum, out);
  collect(i + 1, end, sum + a[i], out);
}

int main() {
  scanf("%d %d", &n, &s);
  for (int i = 0; i < n; i++) scanf("%d", &a[i]);
  vector<int> x, y;
  collect(0, n / 2, 0, x);
  collect(n / 2, n, 0, y);
  sort(x.begin(), x.end());
  sort(y.rbegin(), y.rend());
  long long answer = 0;
  size_t i = 0, j = 0;
  while (i < x.size() && j < y.size()) {
    int u = x[i], v = y[j];
    if (u + v < s) {
      i++;
    } else if (u + v > s) {
      j++;
    } else {
      long long p = 0, q = 0;
      while (i < x.size() && x[i] == u) i++, p++;
      while (j < y.size() && y[j] == v) j++, q++;
      answer += p * q;
    }
  }
  if (s == 0) answer--;
  printf("%lld\n", answer);
}
