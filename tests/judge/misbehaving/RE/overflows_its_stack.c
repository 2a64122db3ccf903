// Far deeper than the stack, which is as large as the memory limit.
int down(int depth) {
  volatile char frame[200];
  frame[0] = 0;
  return depth ? down(depth - 1) + frame[0] : 0;
}
int main(void) { return down(2000000); }
