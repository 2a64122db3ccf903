#include <cstdio>
using namespace std;

bool win[1001] = {false, false, true, false, true};

int main() {
  int n;
  scanf("%d", &n);
  for (int i = 5; i <= n; i++) win[i] = !(win[i - 1] && win[i - 3] && win[i - 4]);
  puts(win[n] ? "SK" : "CY");
}
