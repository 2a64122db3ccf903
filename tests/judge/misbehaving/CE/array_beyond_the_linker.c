// Two arrays of 3 GB cannot both be addressed.
volatile char first[3LL << 30], second[3LL << 30];

int main(void) { return first[1] + second[1]; }
