// Pads the answer on the left.
#include <stdio.h>

int main(void) { printf("%3d\n", 42); }
