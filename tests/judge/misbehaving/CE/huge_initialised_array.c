// One initial value would put all 400 MB into the executable.
volatile int table[100000000] = {1};

int main(void) { return table[5]; }
