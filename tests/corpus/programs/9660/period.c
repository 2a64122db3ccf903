#include <stdio.h>

int main(void) {
  long long n;
  scanf("%lld", &n);
  int r = n % 7;
  printf("%s\n", r == 0 || r == 2 ? "CY" : "SK");
  return 0;
}
