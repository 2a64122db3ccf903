// The cheapest program that there is to run.
int main() {}
