// Goes into copies of a Java program.
final class Banrye extends Thread {
  static final int edit = Integer.parseInt(System.getenv("BANRYE_EDIT"));
  static final long mostSteps = Long.parseLong(System.getenv("BANRYE_STEPS"));
  static long steps;
  static long[] counts;
  static volatile int last;

  static {
    if (System.getenv("BANRYE_SAMPLE") != null) {
      Thread sampler = new Banrye();
      sampler.setDaemon(true);
      sampler.start();
    }
  }

  static void step() {
    if (++steps > mostSteps) throw new Error(null, null, false, false) {};
  }

  static void leap() {
    steps += 15;
    step();
  }

  static void count(int probe) {
    if (counts == null) counts = new long[1 << 15];
    long count = ++counts[probe];
    step();
    if ((count & (count - 1)) == 0) System.err.print("\n@banrye " + probe + " " + count + " " + steps + "\n");
  }

  static void at(int probe) {
    if (last != probe) last = probe;
  }

  // Makes a statement of an expression.
  static void use(Object value) {}

  @Override
  public void run() {
    while (true) {
      java.util.concurrent.locks.LockSupport.parkNanos(4000000);
      System.err.print("\n@banrye " + last + " 1 0\n");
    }
  }
}
