// The place that `judge` and `stress` show. The budget is ample, so that load cannot change a result.
#include <gtest/gtest.h>

#include "support/command.hpp"

namespace banrye::testing {
namespace {

class Places : public ::testing::Test {
 protected:
  JsonValue judge(const std::string& name, const std::string& source, const std::string& problem,
                  const std::string& more = "") {
    box.write(name, source);
    return run_script(box, "banrye judge --json --locale en --budget 60 --problem " + problem + " " + name +
                               " " + more)
        .json();
  }

  // The problem is to print the largest of n numbers.
  JsonValue stress(const std::string& name, const std::string& source) {
    box.write(name, source);
    box.write("right.c", R"(#include <stdio.h>
      int main() { int n, x, best = -99; scanf("%d", &n); while (n--) { scanf("%d", &x); if (x > best) best = x; } printf("%d", best); })");
    box.write("gen.c", R"(#include <stdio.h>
      #include <stdlib.h>
      int main(int c, char** v) { srand(atoi(v[1])); int n = 1 + rand() % 4; printf("%d\n", n); while (n--) printf("%d ", rand() % 19 - 9); })");
    return run_script(box,
                      "banrye stress --json --locale en --budget 200 --runs 40 --reference right.c "
                      "--generator gen.c " +
                          name)
        .json();
  }

  static std::string where(const JsonValue& report) {
    const JsonValue& place = report.at("place");
    return place.is_null() ? "none"
                           : place["how"].get<std::string>() + " " + place["first_line"].dump() + "-" +
                                 place["last_line"].dump();
  }

  static bool says(const JsonValue& report, const std::string& words) {
    return report.at("place").dump().find(words) != std::string::npos;
  }

  Sandbox box;
};

TEST_F(Places, AnEditIsFoundUnderStressAndNotGivenAway) {
  const auto report =
      stress("a.py", "n = int(input())\nall = list(map(int, input().split()))\n\nprint(min(all))\n");
  EXPECT_EQ(where(report), "edit 4-4");
  EXPECT_EQ(report["fix"],
            (JsonValue{{"line", 4}, {"before", "print(min(all))"}, {"after", "print(max(all))"}}));
  EXPECT_FALSE(says(report, "max"));
}

TEST_F(Places, TwoFaultsAreRepairedInTurn) {
  const auto report = stress("a.c", R"(#include <stdio.h>
int main() {
  int n, x, best = 0;
  scanf("%d", &n);
  while (n-- > 1) {
    scanf("%d", &x);
    if (x > best) best = x;
  }
  printf("%d", best);
})");
  EXPECT_TRUE(says(report, "in 2 places")) << report.dump();
  EXPECT_EQ(report["fix"]["line"], 3);
}

TEST_F(Places, ALongShotRepairsWhatNoUsualEditDoes) {
  const auto report =
      stress("a.py", "n = int(input())\nbest = max(map(int, input().split()))\n\nprint(best * n)\n");
  EXPECT_EQ(report["fix"]["after"], "print(best)");
}

// Some test of n would cover this one failure up.
TEST_F(Places, ALongShotNeedsSeveralFailures) {
  for (int n = 1; n <= 25; ++n) {
    box.write("folder/" + std::to_string(n) + ".in", std::to_string(n) + "\n");
    box.write("folder/" + std::to_string(n) + ".out", n == 1 ? "0\n" : "2\n");
  }
  box.write("a.py", "n = int(input())\nanswer = 0\nanswer = len('ab')\nprint(answer)\n");
  EXPECT_EQ(where(run_script(box, "banrye judge a.py --problem-dir folder --json").json()), "none");
}

TEST_F(Places, AProgramThatIsHardlyEverRightGetsNone) {
  const auto report = stress("a.py", "input()\nprint(len(input()))\n");
  EXPECT_EQ(where(report), "none");
  EXPECT_TRUE(report["fix"].is_null() && report["incomplete"].empty());
}

TEST_F(Places, AWrongMethodIsOnlyLikely) {
  const auto report = stress("a.py", R"(n = int(input())
all = list(map(int, input().split()))
best = all[0]
for x in all[1:]:
    best = int(str(best) + str(x).strip("-"))
print(best)
)");
  EXPECT_EQ(where(report), "coverage 3-5");
  EXPECT_TRUE(says(report, "not proved") && report["fix"].is_null());
}

TEST_F(Places, AnEditThatCancelsTheFaultLosesToTheEarlierOne) {
  const auto report = stress("a.py", "input()\nbest = max(map(int, input().split())) + 1\n" +
                                         std::string(20, '\n') + "print(best + 0)\n");
  EXPECT_EQ(where(report), "edit 2-3");
}

TEST_F(Places, AnEditThatPassesOnlyTheSamplesIsNotBelieved) {
  box.write("folder/1.in", "2\n");
  box.write("folder/1.out", "3\n");
  box.write("a.py", "print(int(input()) * 2)\n");
  EXPECT_EQ(where(run_script(box, "banrye judge a.py --problem-dir folder --json").json()), "none");
}

TEST_F(Places, ACrashThatNoEditRepairsKeepsItsLoop) {
  const auto report =
      judge("a.py", "n = int(input())\n\nfor i in range(n):\n    turn = i\n    print(names[turn])\n", "9655");
  EXPECT_EQ(where(report), "crash 3-5");
  EXPECT_TRUE(says(report, "line 5"));
}

TEST_F(Places, TheLoopThatNeverEndsIsNotTheBusiestOne) {
  const auto report = judge("a.c", R"(#include <stdio.h>
volatile int work;
void busy() {
  for (int i = 0; i < 20; i++) work++;
}
int main() {
  while (1) {
    busy();
  }
})",
                            "9655");
  EXPECT_EQ(where(report), "loop 7-9");
}

TEST_F(Places, ALongEndlessLoopIsShownAtItsWayOut) {
  const auto report = judge("a.py",
                            "n = int(input())\nwhile True:\n    seen = str(n)\n" + std::string(20, '\n') +
                                "    if seen is None:\n        break\n",
                            "9655");
  EXPECT_EQ(where(report), "loop 11-25");
  EXPECT_TRUE(says(report, "loop at line 2") && says(report, "Line 25")) << report["place"].dump();
}

// For 10844, with the function `ways` left to the test.
std::string counting_stair_numbers(const std::string& ways) {
  return "#include <stdio.h>\n" + ways + R"(
int main() {
  int n, all = 0;
  scanf("%d", &n);
  for (int first = 1; first <= 9; first++) all = (all + ways(first, n - 1)) % 1000000000;
  printf("%d", all);
})";
}

TEST_F(Places, ASlowProgramGetsTheEditThatSavesItsWork) {
  const auto report = judge("a.c", counting_stair_numbers(R"(int known[10][101];
int ways(int digit, int left) {
  if (digit < 0 || digit > 9) return 0;
  if (left == 0) return 1;
  if (known[digit][left] < 0) return known[digit][left];
  return known[digit][left] = (ways(digit - 1, left - 1) + ways(digit + 1, left - 1)) % 1000000000;
})"),
                            "10844");
  EXPECT_EQ(where(report), "edit 6-6");
}

TEST_F(Places, AnEditThatLeavesTheProgramTooLargeIsNoFix) {
  for (int n = 1; n <= 25; ++n) {
    box.write("folder/" + std::to_string(n) + ".in", std::to_string(n) + "\n");
    box.write("folder/" + std::to_string(n) + ".out", std::to_string(n + 1) + "\n");
  }
  box.write("folder/large.in", "300000000" + std::string(100'000, ' ') + "\n");
  box.write("folder/large.out", "300000001\n");
  const auto judged = [&](const std::string& ending) {
    box.write("a.py", "text = 'x' * int(input())\n\n" + ending);
    return run_script(box, "banrye judge a.py --problem-dir folder --memory-limit 64 --budget 60 --json")
        .json();
  };
  const auto too_deep =
      judged("def down(n):\n    return n and down(n - 1)\nprint(len(text) + down(2000) + 1)\n");
  EXPECT_EQ(where(too_deep), "partial 1-4");
  EXPECT_TRUE(too_deep["fix"].is_null());
  // An edit that the failure does not ask for might be what makes the program too large.
  EXPECT_TRUE(judged("print(len(text) + 2)\n")["place"].is_null());
}

TEST_F(Places, ASlowSearchIsPlacedInItsRecursion) {
  const auto report = judge("a.c", counting_stair_numbers(R"(volatile int work;
void busy() {
  for (int i = 0; i < 20; i++) work++;
}
int ways(int digit, int left) {
  busy();
  if (digit < 0 || digit > 9 || left == 0) return 0 <= digit && digit <= 9;
  return (ways(digit - 1, left - 1) + ways(digit + 1, left - 1)) % 1000000000;
})"),
                            "10844");
  EXPECT_EQ(where(report), "hot 6-10");
}

TEST_F(Places, StateLeftOverIsNamed) {
  const auto report = judge("Solution.java", R"(import java.util.Scanner;
public class Solution {
  static int turns;
  static int stones;
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int cases = in.nextInt();
    for (int k = 1; k <= cases; k++) {
      stones = in.nextInt();
      while (stones-- > 0) turns++;
      System.out.println("#" + k + " " + (turns % 2 == 1 ? "SK" : "CY"));
    }
  }
})",
                            "9655", "--cases");
  EXPECT_EQ(where(report), "edit 8-9");
  EXPECT_TRUE(says(report, "`turns` (line 3)")) << report["place"].dump();
}

}  // namespace
}  // namespace banrye::testing
