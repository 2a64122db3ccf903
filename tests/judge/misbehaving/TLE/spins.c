// Computes for five seconds.
#include <time.h>

int main(void) {
  while (clock() < 5 * CLOCKS_PER_SEC) continue;
}
