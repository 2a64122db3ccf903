// Compiles, but does not link.
int solve(void);

int main(void) { return solve(); }
