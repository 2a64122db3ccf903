// Goes far deeper than the JVM's usual stack allows.
class Main {
  static int descend(int depth) { return depth == 0 ? 42 : Math.abs(descend(depth - 1)); }

  public static void main(String[] arguments) { System.out.println(descend(200000)); }
}
