// Follows the answer with a zero byte.
#include <stdio.h>

int main(void) { fwrite("42\0\n", 1, 4, stdout); }
