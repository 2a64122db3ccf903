// Prints the right answer, but does not return 0.
#include <stdio.h>

int main(void) {
  puts("42");
  return 1;
}
