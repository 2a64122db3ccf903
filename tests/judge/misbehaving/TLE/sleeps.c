// Uses no processor time for twenty seconds.
#include <unistd.h>

int main(void) { sleep(20); }
