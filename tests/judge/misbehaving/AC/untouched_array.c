// Declares 1 GB and touches one page of it.
#include <stdio.h>

volatile char table[1 << 30];

int main(void) {
  table[12345] = 42;
  printf("%d\n", table[12345]);
}
