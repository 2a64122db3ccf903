// Floods standard error, with words that look like a crash.
#include <stdio.h>

int main(void) {
  for (int i = 0; i < 50000; ++i)
    fputs("terminate called after throwing an instance of 'std::bad_alloc'\n", stderr);
  puts("42");
}
