// Far deeper than the stack, which is nearly as large as the memory limit.
class Main {
  static int down(int depth) { return depth == 0 ? 0 : down(depth - 1) + 1; }
  public static void main(String[] arguments) { System.out.println(down(50000000)); }
}
