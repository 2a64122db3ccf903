// Asks for more than any machine has.
char* volatile memory;

int main() { memory = new char[1ULL << 60]; }
