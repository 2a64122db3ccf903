// Ends its line with a space and CRLF, and adds an empty one.
#include <stdio.h>

int main(void) { printf("42 \r\n\r\n"); }
