// Needs about 30 MB of stack, far more than the usual 8.
#include <stdio.h>

int descend(int depth) {
  volatile char frame[100];
  frame[0] = 0;
  return depth == 0 ? 42 : descend(depth - 1) + frame[0];
}

int main(void) { printf("%d\n", descend(250000)); }
