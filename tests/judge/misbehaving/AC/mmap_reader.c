// Maps its input, which works only if that is a regular file.
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>

int main(void) {
  struct stat input;
  fstat(0, &input);
  char* text = mmap(NULL, input.st_size, PROT_READ, MAP_SHARED, 0, 0);
  const long first = strtol(text, &text, 10);
  printf("%ld\n", first + strtol(text, NULL, 10));
}
