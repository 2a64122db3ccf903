// `judge` from the command to the report. The programs are small, and most are for one-number problems.
#include <gtest/gtest.h>

#include "support/command.hpp"

namespace banrye::testing {
namespace {

constexpr std::string_view right_stones = "print('SK' if int(input()) % 2 else 'CY')\n";

std::string in_c(const std::string& body) {
  return "#include <stdio.h>\n#include <unistd.h>\nint main(void) {\n" + body + "\nreturn 0;\n}\n";
}

// 1208 by a table of sums, in the Samsung form, with `reset` run before each case.
std::string subset_cases(const std::string& reset) {
  return in_c(
      "int t, n, s, v; static long long count[8000001]; scanf(\"%d\", &t); long long total = 0;\n"
      "for (int k = 1; k <= t; k++) { " +
      reset +
      " scanf(\"%d %d\", &n, &s);\n"
      "  long long* at = count + 4000000; int low = 0, high = 0; at[0] = 1;\n"
      "  while (n--) { scanf(\"%d\", &v);\n"
      "    if (v > 0) for (int x = high; x >= low; x--) at[x + v] += at[x];\n"
      "    else for (int x = low; x <= high; x++) at[x + v] += at[x];\n"
      "    if (v > 0) high += v; else low += v; }\n"
      "  total += at[s] - (s == 0); printf(\"#%d %lld\\n\", k, total);\n"
      "  for (int x = low; x <= high; x++) at[x] = 0; }");
}

class Judge : public ::testing::Test {
 protected:
  CommandResult judge(const std::string& file, std::string_view source,
                      std::vector<std::string> options = {"--json"}) {
    sandbox.write(file, source);
    options.insert(options.begin(), {"judge", file, "--no-place"});
    return run_banrye(sandbox, options);
  }

  void TearDown() override { EXPECT_TRUE(std::filesystem::is_empty(sandbox.path() / "tmp")); }

  Sandbox sandbox;
};

// Where it finds no edge it still pays the highest cost, so only a cheaper edge behind a dear one shows it.
TEST_F(Judge, RejectsAPrimThatTakesTheHighestCostForNoEdge) {
  for (const auto& [problem, highest] : {std::pair("1922", "10000"), {"1197", "1000000"}, {"1647", "1000"}}) {
    const std::string source = std::string("INF, TOWNS = ") + highest + ", " + problem + R"( == 1647
n, m, *rest = map(int, open(0).read().split())
edges = list(zip(rest[::3], rest[1::3], rest[2::3]))
inside, costs = {1}, []
for _ in range(n - 1):
    leaving = [(c, a, b) for a, b, c in edges if c < INF and (a in inside) != (b in inside)]
    cost, *ends = min(leaving, default=(INF,))
    inside.update(ends)
    costs.append(cost)
print(sum(costs) - (max(costs) if TOWNS else 0))
)";
    const auto result = judge("a.py", source, {"--problem", problem, "--budget", "0", "--json"});
    EXPECT_EQ(result.json()["verdict"], "WA") << problem;
  }
}

TEST_F(Judge, MentionsPythonsRecursionLimit) {
  const auto result =
      judge("a.py", "def f(n):\n  return n and f(n - 1)\nf(2000)\n", {"--problem", "9655", "--budget", "0"});
  EXPECT_TRUE(result.says("sys.setrecursionlimit")) << result.output;
}

TEST_F(Judge, AcceptsARightFileAndFindsItsProblemInThePath) {
  const auto result = judge("2024-03-09/9655. 돌 게임/main $(x).py", right_stones);
  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(result.json()["problem"], "9655");
  EXPECT_EQ(result.json()["verdict"], "AC");
  EXPECT_TRUE(result.json()["counterexample"].is_null());
}

TEST_F(Judge, AsksWhenTheProblemIsNotClear) {
  const auto unnamed = judge("main.py", right_stones, {});
  EXPECT_EQ(unnamed.status, 2);
  EXPECT_TRUE(unnamed.says("--problem"));
  EXPECT_FALSE(unnamed.says("adult-shark"));
  EXPECT_TRUE(judge("9655 9657.py", right_stones, {}).says("9657 Stone Game 3"));
  EXPECT_TRUE(judge("boj_31415.py", right_stones, {}).says("not built in"));
}

TEST_F(Judge, TrustsATitleAloneOnlyIfTheProgramAnswersAnExample) {
  const auto other = judge("로봇 청소기.py", "while input() != '0 0':\n  pass\nprint(8)\n");
  EXPECT_EQ(other.status, 2);
  EXPECT_EQ(other.json()["error"]["code"], "which-problem");
  EXPECT_TRUE(other.says("--problem 14503"));

  const auto ours = judge("돌 게임.py", "print('SK')\n", {"--budget", "0"});
  EXPECT_EQ(ours.status, 1);
  EXPECT_TRUE(ours.says("by its title alone")) << ours.output;
  EXPECT_EQ(judge("돌 게임.py", "print(\n").json()["verdict"], "CE");
}

TEST_F(Judge, AMissingCompilerIsNoVerdict) {
  sandbox.write("9655.go", "package main\n");
  EXPECT_EQ(run_banrye(sandbox, {"judge", "9655.go"}, "",
                       {"PATH=/nonexistent", "XDG_CACHE_HOME=" + (sandbox.path() / "cache").string()})
                .status,
            3);
}

TEST_F(Judge, NamesTheMistakeSavesTheInputAndSaysWhenItPasses) {
  const std::string source = in_c("int n; scanf(\"%d\", &n); puts(n % 2 ? \"SK\" : \"CY\");");
  const JsonValue report = judge("9657.c", source).json();
  EXPECT_EQ(report["verdict"], "WA");
  EXPECT_EQ(report["counterexample"]["input"], "4\n");
  EXPECT_EQ(report["counterexample"]["expected"], "SK");
  EXPECT_EQ(report["counterexample"]["actual"], "CY");
  EXPECT_EQ(report["mistake"]["id"], "only-one-or-three");
  EXPECT_EQ(contents_of(report["counterexample"]["path"].get<std::string>()), "4\n");
  const auto fixed = judge(
      "9657.c", in_c("int n; scanf(\"%d\", &n); puts(n % 7 == 0 || n % 7 == 2 ? \"CY\" : \"SK\");"), {});
  EXPECT_EQ(fixed.status, 0);
  EXPECT_TRUE(fixed.says("now passes"));
}

TEST_F(Judge, DoesNotNameAMistakeThatOnlyResemblesAModel) {
  const JsonValue report =
      judge("9657.c", in_c("int n; scanf(\"%d\", &n); puts(n % 2 || n > 600 ? \"SK\" : \"CY\");")).json();
  EXPECT_EQ(report["verdict"], "WA");
  EXPECT_TRUE(report["mistake"].is_null());
}

TEST_F(Judge, ReportsConditionsOnlyWhereTheySeparate) {
  const JsonValue even =
      judge("9655.c", in_c("int n; scanf(\"%d\", &n); puts(n % 2 ? \"SK\" : \"cy\");")).json();
  EXPECT_EQ(even["conditions"].size(), 1U);
  EXPECT_EQ(even["separation"]["passes_with"], 0);
  const JsonValue scattered =
      judge("9655.c", in_c("int n; scanf(\"%d\", &n); puts((n % 2 == 1) != (n % 5 == 0) ? \"SK\" : \"CY\");"))
          .json();
  EXPECT_EQ(scattered["counterexample"]["input"], "5\n");
  EXPECT_TRUE(scattered["conditions"].empty());
}

TEST_F(Judge, RecognisesDebugOutputSilenceAndLayout) {
  const auto mistake = [&](const std::string& prints) {
    return judge("9655.c",
                 in_c("int n; scanf(\"%d\", &n); const char* a = n % 2 ? \"SK\" : \"CY\";" + prints))
        .json();
  };
  EXPECT_EQ(mistake("printf(\"n = %d\\n%s\\n\", n, a);")["mistake"]["id"], "debug-output");
  EXPECT_EQ(mistake("(void)a;")["mistake"]["id"], "no-output");
  EXPECT_EQ(mistake("printf(\" %s\\n\", a);")["verdict"], "PE");
  EXPECT_EQ(mistake("fprintf(stderr, \"n = %d\\n\", n); printf(\"%s \\r\\n\\n\", a);")["verdict"], "AC");
}

TEST_F(Judge, SaysWhenTheOutputChangesFromRunToRun) {
  const JsonValue report = judge("1644.c", in_c("printf(\"%d\\n\", 100 + (int)getpid());")).json();
  EXPECT_EQ(report["unstable"], true);
  EXPECT_TRUE(report["mistake"].is_null());
}

TEST_F(Judge, GivesTheLineOfACrashAndNotesUndefinedBehaviour) {
  const JsonValue crash = judge("9655.c", in_c("int n; scanf(\"%d\", &n);\nif (n == 6) *(volatile int*)0 = "
                                               "1;\nputs(n % 2 ? \"SK\" : \"CY\");"))
                              .json();
  EXPECT_EQ(crash["verdict"], "RE");
  EXPECT_EQ(crash["cause"]["line"], 5);
  const auto lucky = judge(
      "9655.c",
      in_c("int n; scanf(\"%d\", &n); volatile int x = n * 3000000; (void)x; puts(n % 2 ? \"SK\" : \"CY\");"),
      {});
  EXPECT_EQ(lucky.status, 0);
  EXPECT_TRUE(lucky.says("undefined behaviour"));
}

TEST_F(Judge, AStackOverflowOfTheSanitizerBuildAloneIsNotReported) {
  // The ordinary build turns the recursion into a loop.
  const std::string down = "int down(int d, int s) { return d ? down(d - 1, s ^ d) : s; }\n";
  const auto result =
      judge("9655.c", down + in_c("int n; scanf(\"%d\", &n); n += down(n == 1 ? 40000000 : 0, 0) < 0;\n"
                                  "puts(n % 2 ? \"SK\" : \"CY\");"));
  EXPECT_EQ(result.status, 0);
  EXPECT_FALSE(result.says("stack overflow")) << result.output;
}

TEST_F(Judge, ShrinksAHangAndTellsItFromASlowProgram) {
  const std::vector<std::string> options{"--json", "--time-scale", "0.5"};
  const JsonValue hang =
      judge("9655.c",
            in_c("volatile int n; scanf(\"%d\", &n); while (n == 2) {} puts(n % 2 ? \"SK\" : \"CY\");"),
            options)
          .json();
  EXPECT_EQ(hang["verdict"], "TLE");
  EXPECT_EQ(hang["counterexample"]["input"], "2\n");
  const JsonValue slow =
      judge(
          "9659.c",
          in_c("long long n; scanf(\"%lld\", &n); volatile long long left = n; while (left > 1) left -= 2;\n"
               "puts(left ? \"SK\" : \"CY\");"),
          options)
          .json();
  EXPECT_EQ(slow["verdict"], "TLE");
  EXPECT_EQ(hang["cause"]["kind"], "endless-loop");
  EXPECT_TRUE(slow["cause"].is_null()) << "counting up to a large number is slow, and not endless";
}

TEST_F(Judge, NamesLeftoverStateAndRecognisesTheSamsungForm) {
  const JsonValue wrong = judge("1208.c", subset_cases(""), {"--json", "--cases"}).json();
  EXPECT_EQ(wrong["mistake"]["id"], "leftover-state");
  EXPECT_TRUE(wrong["counterexample"]["input"].get<std::string>().starts_with("2\n"));
  const auto right = judge("1208.c", subset_cases("total = 0;"), {});
  EXPECT_EQ(right.status, 0);
  EXPECT_TRUE(right.says("Samsung form"));
}

TEST_F(Judge, AWrongCaseNumberIsNotCalledLeftoverState) {
  const JsonValue report =
      judge("9655.c",
            in_c("int t, n; scanf(\"%d\", &t); while (t--) { scanf(\"%d\", &n); printf(\"#1 "
                 "%s\\n\", n % 2 ? \"SK\" : \"CY\"); }"),
            {"--json", "--cases"})
          .json();
  EXPECT_EQ(report["verdict"], "WA");
  EXPECT_TRUE(report["mistake"].is_null());
}

TEST_F(Judge, KeepsTheProgramsOutputOffTheTerminalAndPointsAtCompileErrors) {
  EXPECT_EQ(judge("9655.c", in_c("puts(\"\\033[2J\");"), {}).output.find('\x1b'), std::string::npos);
  const auto broken = judge("풀이/9655.c", in_c("int n = ;"), {});
  EXPECT_EQ(broken.status, 1);
  EXPECT_TRUE(broken.says("풀이/9655.c:4"));
}

TEST_F(Judge, WritesAPageButNeverOverAnotherFile) {
  const std::string source = in_c("puts(\"</script><b>\");");
  EXPECT_EQ(judge("9655.c", source, {"--html", "./9655.c"}).status, 2);
  EXPECT_EQ(contents_of(sandbox.path() / "9655.c"), source);
  sandbox.write("index.html", "<!DOCTYPE html>\n<title>banrye</title> is my favourite tool");
  EXPECT_EQ(judge("9655.c", source, {"--html", "index.html"}).status, 2);
  for (int again = 0; again < 2; ++again)
    EXPECT_EQ(judge("9655.c", source, {"--html", "report.html", "--budget", "0"}).status, 1);
  const std::string page = contents_of(sandbox.path() / "report.html");
  EXPECT_GT(page.size(), 1000U);
  EXPECT_EQ(page.find("</script><b>"), std::string::npos);
}

TEST_F(Judge, WatchJudgesAgainOnSave) {
  sandbox.write("9655.py", "print('SK')\n");
  sandbox.write("right.py", right_stones);
  const auto result = run_script(sandbox, R"(
    wait_for() { for _ in $(seq 1200); do grep -q "$1" out && return; sleep 0.1; done; }
    touch out; banrye judge 9655.py --watch --budget 0 > out 2>&1 & judge=$!
    wait_for Watching; mv right.py 9655.py; wait_for Accepted
    kill $judge; wait $judge; cat out)");
  EXPECT_LT(result.output.find("Wrong answer"), result.output.find("Accepted"));
  EXPECT_TRUE(result.says("Accepted"));
}

TEST_F(Judge, DoctorReportsEveryLanguage) {
  const JsonValue report = run_banrye(sandbox, {"doctor", "--json"}).json();
  ASSERT_EQ(report["languages"].size(), 9U);
  EXPECT_EQ(report["languages"][0]["works"], true);
}

}  // namespace
}  // namespace banrye::testing
