// A warm run must end as a fresh one does, whatever ran before it.
#include <gtest/gtest.h>

#include "../judge/harness.hpp"
#include "core/strings.hpp"

namespace banrye::judge {
namespace {

using harness::build_text;
using harness::program_of;

struct Habit {
  std::string name;
  std::string output;
  bool stays_warm = true;
};

// The program does what its argument names.
void expect_as_fresh(const Program& program, const std::vector<Habit>& habits) {
  for (const Habit& habit : habits) {
    const RunOptions options{.arguments = {habit.name}, .environment = {"GIVEN=" + habit.name}};
    const ProblemLimits limits{.seconds = 20};
    const RunResult fresh = program.run("19 23\n", limits, options);
    EXPECT_EQ(fresh.output, habit.output) << habit.name << fresh.errors;
    for (int run = 0; run < (habit.stays_warm ? 2 : 1); ++run) {
      const RunResult warm = program.probe("19 23\n", limits, options);
      EXPECT_TRUE(warm.warm || !habit.stays_warm) << habit.name;
      EXPECT_EQ(warm.output, fresh.output) << habit.name << warm.errors;
      EXPECT_EQ(warm.failure, fresh.failure) << habit.name;
      EXPECT_EQ(warm.exit_code, fresh.exit_code) << habit.name;
      EXPECT_EQ(describe(warm.crash.value_or(Crash{})).in(Locale::en),
                describe(fresh.crash.value_or(Crash{})).in(Locale::en));
    }
  }
}

void expect_limits(const Program& program) {
  EXPECT_EQ(program.probe("", {}, {.arguments = {"spin"}, .stop_after_seconds = 0.1}).failure,
            Verdict::time_limit);
  EXPECT_EQ(program.probe("", {.output_bytes = 999}, {.arguments = {"flood"}}).failure,
            Verdict::output_limit);
  EXPECT_EQ(program.probe("", {}, {.arguments = {"state"}}).output, "1");
}

TEST(WarmRuntimes, JavaBehavesAsInAJvmOfItsOwn) {
  const Program program = program_of(build_text("Main.java", R"(package 연습;
import java.io.*;
class Main {
  static int runs;
  static long wide = 1L << 40;
  static String line(InputStream in) throws IOException {
    try (BufferedReader reader = new BufferedReader(new InputStreamReader(in))) { return reader.readLine(); }
  }
  static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
  static class Broken { static int value = 1 / runs; }
  static void later(boolean daemon, int milliseconds) {
    Thread thread = new Thread(() -> {
      try { Thread.sleep(milliseconds); } catch (InterruptedException e) { return; }
      System.out.print("late");
    });
    thread.setDaemon(daemon);
    thread.start();
  }
  public static void main(String[] words) throws Exception {
    switch (words[0]) {
      case "state": System.out.print(++runs); break;
      case "streams": System.out.print(line(System.in) + "한"); System.out.close(); System.err.close(); break;
      case "descriptors": new FileOutputStream(FileDescriptor.out).write(line(new FileInputStream(FileDescriptor.in)).getBytes()); break;
      case "device": System.out.print(line(new FileInputStream("/dev/stdin"))); break;
      case "unflushed": new PrintWriter(System.out).print("lost"); break;
      case "replaced": System.setOut(System.err); System.setIn(null); System.out.print("lost"); break;
      case "exit": try { System.out.print("a"); System.exit(0); } finally { System.out.print("b"); }
      case "status": System.exit(259);
      case "throw": System.out.print(words[1]);
      case "initialiser": System.out.print(Broken.value);
      case "thread": later(false, 30); break;
      case "daemon": later(true, 50000); break;
      case "deep": System.out.print(depth(200000)); break;
      case "variable": System.out.print(System.getenv("GIVEN")); break;
      case "file": System.out.print(new File("scratch").createNewFile()); break;
      case "spin": while (wide > 0) ++runs; break;
      case "flood": for (int i = 0; i < 9999; ++i) System.out.println(i);
    }
  }
})"));
  expect_as_fresh(program, {{"state", "1"},
                            {"streams", "19 23한"},
                            {"descriptors", "19 23"},
                            {"device", "19 23"},
                            {"unflushed", ""},
                            {"replaced", ""},
                            {"exit", "a"},
                            {"status", ""},
                            {"throw", ""},
                            {"initialiser", ""},
                            {"thread", "late"},
                            {"deep", "200000"},
                            {"variable", "variable"},
                            {"file", "true"},
                            {"daemon", "", false}});
  expect_limits(program);

  const Program hooked =
      program_of(build_text("Main.java", R"(class Main { public static void main(String[] a) {
    Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print("hook"))); } })"));
  expect_as_fresh(hooked, {{"hook", "hook", false}});
  const Build broken = build_text("Main.java", "class Main {\n int 값 = \"\"; }");
  EXPECT_TRUE(contains(broken.messages, "Main.java:2: error") && contains(broken.messages, "값"))
      << broken.messages;
}

TEST(WarmRuntimes, JavaStartsEachRunWithNewStaticState) {
  const auto program_with = [](const std::string& classes, const std::string& body) {
    return program_of(build_text(
        "Main.java",
        "import java.util.*;\n" + classes + "\nclass Main { static int n; " +
            "static final int[] seen = {0}; static final String NAME = \"a\"; static int start = 6 / " +
            "System.getenv(\"GIVEN\").length();\n public static void main(String[] a) { ++n; " +
            "System.out.print(NAME + n + ++seen[0] + start); " + body + " } }"));
  };
  expect_as_fresh(
      program_with(
          "class Pool { static long made; static final List<Integer> all = new ArrayList<>(); }",
          "Pool.all.add(1); Runnable r = () -> System.out.print(Pool.all.size() + Pool.made++); r.run();"),
      {{"abc", "a1121"}, {"ab", "a1131"}, {"", ""}, {"abc", "a1121"}});
  expect_as_fresh(
      program_with(
          "class Late { static int n = new Reader().get(); } class Reader { int get() { return Main.n; } }",
          "System.out.print(Late.n);"),
      {{"abc", "a1121"}});
  expect_as_fresh(
      program_with("enum Side { UP; int uses; }", "System.out.print(++Side.valueOf(\"UP\").uses);"),
      {{"abc", "a1121"}});
  expect_as_fresh(
      program_with("interface Shared { int[] uses = {0}; }", "System.out.print(++Shared.uses[0]);"),
      {{"abc", "a1121"}});
}

TEST(WarmRuntimes, PythonBehavesAsInAnInterpreterOfItsOwn) {
  for (const char* name : {"main.py", "main.pypy"}) {
    const Program program = program_of(build_text(name, R"(import sys, os, math
def depth(n): return n and 1 + depth(n - 1)
def thread():
    import threading
    threading.Timer(0.03, lambda: print('late', end='')).start()
def hook():
    import atexit
    atexit.register(print, __name__, end='')
def state():
    math.runs = getattr(math, 'runs', 0) + 1
    print(math.runs, end='')
def streams():
    print(input() + '한', end='')
    sys.stdin.close(), sys.stdout.close(), os.close(2)
def descriptors(): os.write(1, open(0).read().encode())
def device(): print(open('/dev/stdin').read(), end='')
def unflushed():
    global out
    out = open(1, 'w')
    out.write('kept')
def buffered():
    class Later:
        def write(self, text): self.text = text
        def flush(self): os.write(1, vars(self).pop('text', '').encode())
    sys.stdout = Later()
    sys.stdout.write('kept')
def message(): sys.exit('a message')
def status(): exit(259)
def throw(): return [][0]
def shallow(): depth(10 ** 6)
def deep():
    sys.setrecursionlimit(10 ** 6)
    print(depth(50000), end='')
def variable(): print(os.environ['GIVEN'], end='')
def folder(): os.mkdir('scratch')
def signal(): os.abort()
def spin(): any(i < 0 for i in range(10 ** 9))
def flood(): print('x' * 9999)
globals()[sys.argv[1]]()
)"));
    expect_as_fresh(program, {{"state", "1"},
                              {"streams", "19 23한"},
                              {"descriptors", "19 23\n"},
                              {"device", "19 23\n"},
                              {"status", ""},
                              {"throw", ""},
                              {"unflushed", "kept"},
                              {"buffered", "kept"},
                              {"message", ""},
                              {"shallow", ""},
                              {"deep", "50000"},
                              {"thread", "late"},
                              {"hook", "__main__"},
                              {"variable", "variable"},
                              {"folder", ""},
                              {"signal", "", false}});
    expect_limits(program);
  }
}

TEST(Heap, JavaMayTakeWhatTheLimitAllowsAndNoMore) {
  const Program program =
      program_of(build_text("Main.java", R"(class Main { public static void main(String[] a) {
    System.out.print(new byte[Integer.parseInt(a[0]) << 20].length >> 20); } })"));
  const ProblemLimits limits{.seconds = 20, .megabytes = 128};
  EXPECT_EQ(program.probe("", limits, {.arguments = {"200"}}).output, "200");
  const RunResult over = program.run("", limits, {.arguments = {"300"}});
  EXPECT_EQ(over.failure, Verdict::memory_limit);
  EXPECT_GT(over.peak_bytes, 272 << 20);
}

TEST(EndlessLoops, AreProvedOnlyWhereNothingThatMattersChanges) {
  const auto proved_line = [](const std::string& text, double seconds) {
    const Program program = program_of(build_text("main.py", text));
    const auto line_by = [&](auto way) {
      const RunOptions options{.stop_after_seconds = seconds, .proves_loops = true};
      const RunResult result = (program.*way)(std::string(400000, '\n'), {}, options);
      return result.crash && result.crash->kind == endless_loop_kind ? result.crash->line : 0;
    };
    const int line = line_by(&Program::run);
    EXPECT_EQ(line_by(&Program::probe), line) << text;
    return line;
  };
  for (const char* endless : {
           "n = 1\nwhile True:\n  n += 1\n",
           "import sys; read = sys.stdin.readline; sys.stdin.read()\nwhile read() != '0':\n  pass\n",
           "def f(g, t=0):\n  while g[0]:\n    g.append(g.pop(0)); t = t + 1\n    if g[1] == 9:\n      "
           "print(t)\n      return t\nf([1, 2, 3])\n",
           "for i in range(3):\n  while i == 2:\n    j = 0\n    while j < 5: j += 1\n",
       })
    EXPECT_EQ(proved_line(endless, 20), 2) << endless;
  for (const char* slow : {
           "n = 0\nwhile n < 10**7:\n  n += 1\n",
           "while input() == '':\n  pass\n",
           "it = iter(range(10**7))\nwhile next(it) >= 0:\n  pass\n",
           "it = (i for i in range(10**7))\nwhile next(it) >= 0:\n  pass\n",
           "import time\nwhile time.process_time() < 5:\n  pass\n",
           "n = 0\ndef done(): return n > 10**7\nwhile not done():\n  n += 1\n",
           ("def make(n=0):\n  def f():\n    nonlocal n\n    n += 1\n    return n < 10**7\n  return f\n"
            "f = make()\nwhile f(): pass\n"),
           "class A: n = 0\nwhile A.n < 10**7:\n  A.n += 1\n",
           "a = b = []\nwhile len(b) < 10**7:\n  a += [0]\n",
           "def g():\n  while True: yield 1\nfor x, i in zip(g(), range(10**7)): pass\n",
           "for i in range(10**7):\n  while True: break\n",
       })
    EXPECT_EQ(proved_line(slow, 0.12), 0) << slow;
}

}  // namespace
}  // namespace banrye::judge
