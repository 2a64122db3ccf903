#include <stdio.h>

int main(void) {
  int n;
  scanf("%d", &n);
  puts(n % 2 == 0 ? "SK" : "CY");
  return 0;
}
