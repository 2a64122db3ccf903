// Gives its answer on the wrong stream.
#include <stdio.h>

int main(void) { fputs("42\n", stderr); }
