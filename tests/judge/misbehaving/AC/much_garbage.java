// Allocates 1 GB in all, beside an array that takes most of the problem's limit.
class Main {
  static int[] garbage;

  public static void main(String[] arguments) {
    byte[] kept = new byte[56 << 20];
    for (int i = 0; i < 250000; ++i) garbage = new int[1000];
    System.out.println(42 + kept[7]);
  }
}
