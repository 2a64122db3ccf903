// Asks for 800 MB at once.
class Main {
  public static void main(String[] arguments) { System.out.println(new long[100000000].length); }
}
