// Touches 200 MB.
volatile char table[200 << 20];

int main(void) {
  for (unsigned i = 0; i < sizeof table; i += 4096) table[i] = 1;
}
