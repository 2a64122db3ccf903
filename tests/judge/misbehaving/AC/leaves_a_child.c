// Exits while a child, which would sleep for five seconds, still holds its output open.
#include <stdio.h>
#include <unistd.h>

int main(void) {
  if (fork() == 0) return sleep(5);
  puts("42");
}
