// `run`, `history` and a study group's table.
#include <gtest/gtest.h>

#include "core/strings.hpp"
#include "support/command.hpp"

namespace banrye::testing {
namespace {

// Right for 9655, and wrong for 9657.
constexpr std::string_view by_parity = "print('SK' if int(input()) % 2 else 'CY')\n";
constexpr std::string_view always_sk = "print('SK')\n";

class Practice : public ::testing::Test {
 protected:
  CommandResult run(const std::vector<std::string>& arguments, std::string_view input = {}) {
    return run_banrye(sandbox, arguments, input);
  }

  // A problem with one test, which is quick to judge.
  void write_folder() {
    sandbox.write("stones/statement.md", "# Stones\n\nWho *wins*? \x1b[2J ![a pile](pile.png)\n");
    sandbox.write("stones/sample_input.txt", "2\r\n");
    sandbox.write("stones/sample_output.txt", "CY\r\n");
  }

  Sandbox sandbox;
};

TEST_F(Practice, ShowKeepsTablesQuotesAndNestedListsApart) {
  sandbox.write("stones/statement.md", "| 돌 | wins |\n|-|-|\n| 1 | SK |\n\n> a\n>\n> b\n\n3. c\n   - d\n");
  EXPECT_TRUE(run({"show", "stones"}).says("\n돌  wins\n1   SK\n\na\nb\n\n3. c\n   - d\n"));
  sandbox.write("stones/statement.md", std::string(10'000, '>') + " deep\n");
  EXPECT_EQ(run({"show", "stones"}).status, 0);
}

TEST_F(Practice, RunShowsTheOutputBesideTheAnswerAndRecordsNothing) {
  sandbox.write("9657.py", "import sys\nprint('thinking', file=sys.stderr)\n" + std::string(by_parity));
  sandbox.write("입력.txt",
                "\xEF\xBB\xBF"
                "4\r\n");
  const auto wrong = run({"run", "9657.py", "입력.txt", "--json"});
  EXPECT_EQ(wrong.status, 1);
  EXPECT_EQ(wrong.json()["verdict"], "WA");
  EXPECT_EQ(wrong.json()["expected"], "SK");
  EXPECT_EQ(wrong.json()["actual"], "CY");
  EXPECT_EQ(wrong.json()["stderr"], "thinking\n");
  EXPECT_TRUE(run({"run", "9657.py"}, "4").says("  SK       | CY\n"));
  EXPECT_EQ(run({"run", "9657.py"}, "1").status, 0);
  EXPECT_EQ(run({"run", "9657.py", "--problem", "9655", "--example"}).status, 0);
  EXPECT_EQ(run({"run", "9657.py", "--json"}, "\n1001").json()["error"]["line"], 2);
  EXPECT_EQ(run({"run", "9657.py", "입력.txt", "--example"}).status, 2);
  EXPECT_FALSE(std::filesystem::exists(sandbox.path() / "state"));
}

TEST_F(Practice, RunReportsACrashACompileErrorAndTheSamsungForm) {
  sandbox.write("crash/9655.py", "n = int(input())\nprint([][n])\n");
  EXPECT_EQ(run({"run", "crash/9655.py", "--json"}, "3").json()["cause"]["line"], 2);
  sandbox.write("9655.c", "int main(void) { return }\n");
  EXPECT_EQ(run({"run", "9655.c", "--example", "--json"}).json()["verdict"], "CE");
  sandbox.write("9655.py",
                "for k in range(int(input())):\n  print(f'#{k + 1}', 'SK' if int(input()) % 2 else 'CY')\n");
  const auto in_form = run({"run", "9655.py", "--example"});
  EXPECT_EQ(in_form.status, 0) << in_form.output;
  EXPECT_TRUE(in_form.says("Samsung form"));
  EXPECT_EQ(run({"run", "9655.py", "--json"}, "3").json()["actual"], "#1 SK");
}

TEST_F(Practice, RunTellsSlowPythonThatJudgingTriesPyPy) {
  sandbox.write("9655.py", "for count in range(10 ** 9):\n  pass\n");
  const auto slow = run({"run", "9655.py", "--time-scale", "0.05"}, "3");
  EXPECT_TRUE(slow.says("TLE") && slow.says("tries PyPy")) << slow.output;
}

TEST_F(Practice, AFolderIsShownRunAndJudgedLikeABuiltInProblem) {
  write_folder();
  sandbox.write("a.py", by_parity);
  const auto shown = run({"show", "stones"});
  EXPECT_TRUE(shown.says("Who wins? \\x1b[2J [Drawing: a pile]")) << shown.output;
  EXPECT_EQ(run({"show", "--problem-dir", "stones", "--json"}).json()["example"]["answer"], "CY");
  EXPECT_EQ(run({"run", "a.py", "--problem-dir", "stones", "--example", "--json"}).json()["verdict"], "AC");
  const auto unknown = run({"run", "a.py", "--problem-dir", "stones", "--json"}, "5");
  EXPECT_EQ(unknown.status, 0);
  EXPECT_EQ(unknown.json()["actual"], "SK");
  EXPECT_TRUE(unknown.json()["expected"].is_null() && unknown.json()["verdict"].is_null());
  EXPECT_EQ(run({"judge", "a.py", "--problem-dir", "stones"}).status, 0);
  const JsonValue past = run({"history", "stones", "--json"}).json();
  EXPECT_EQ(past["submissions"].size(), 1U);
  EXPECT_TRUE(past["solved"].empty());
}

TEST_F(Practice, HistoryListsTheNewestFirstAndGivesBackTheSource) {
  EXPECT_TRUE(run({"history", "--json"}).json()["submissions"].empty());
  sandbox.write("9657.py", by_parity);
  run({"judge", "9657.py", "--budget", "0"});
  run({"judge", "9657.py", "--problem", "9655"});
  const JsonValue past = run({"history", "--json"}).json();
  ASSERT_EQ(past["submissions"].size(), 2U);
  EXPECT_EQ(past["submissions"][0]["verdict"], "AC");
  EXPECT_EQ(past["submissions"][1]["problem"], "9657");
  EXPECT_EQ(past["submissions"][1]["language"], "python");
  EXPECT_EQ(serialised(past["solved"]), R"(["9655"])");
  EXPECT_EQ(run({"history", "stone-game-3", "--json"}).json()["submissions"].size(), 1U);
  EXPECT_TRUE(run({"history", "--locale", "ko"}).says("9657 돌 게임 3"));
  EXPECT_EQ(run({"history", "--source", "1"}).output, by_parity);
  EXPECT_EQ(run({"history", "--source", "1", "--json", "--locale", "ko"}).json()["report"]["headline"],
            "틀렸습니다");
  EXPECT_EQ(run({"history", "96555"}).status, 2);
}

TEST_F(Practice, AGroupGetsATableAndStaysOutOfMyHistory) {
  sandbox.write("study/week1/alice/9657.py", always_sk);
  sandbox.write("study/week2/alice/boj_9655.py", by_parity);
  sandbox.write("study/9655 돌 게임/철수.py", always_sk);
  sandbox.write("study/9657_007.py", by_parity);
  sandbox.write("study/=HYPERLINK(\"x\",1)/9655/main.py", "print(\n");
  sandbox.write("study/week1/alice/helpers.py", "");
  sandbox.write("study/.git/9655.py", "");
  sandbox.write("study/README.md", "");
  const auto result = run({"judge", "study", "--budget", "0", "--csv", "table.csv", "--json"});
  EXPECT_EQ(result.status, 1);
  const JsonValue results = result.json()["results"];
  ASSERT_EQ(results.size(), 6U);
  EXPECT_EQ(results[0]["path"], "study/9655 돌 게임/철수.py");
  EXPECT_EQ(results[4]["error"]["code"], "which-problem");
  EXPECT_EQ(contents_of(sandbox.path() / "table.csv"),
            "\xEF\xBB\xBFperson,9655,9657,solved\r\n"
            "'007,,WA,0\r\n"
            "\"'=HYPERLINK(\"\"x\"\",1)\",CE,,0\r\n"
            "alice,AC,WA,1\r\n"
            "철수,WA,,0\r\n");
  EXPECT_FALSE(result.says("now passes"));
  EXPECT_FALSE(std::filesystem::exists(sandbox.path() / "state/banrye/counterexamples"));
  EXPECT_TRUE(run({"history", "--json"}).json()["submissions"].empty());
}

TEST_F(Practice, AGroupsTroubleIsNeverPassedOverAndNoFileIsReplaced) {
  write_folder();
  sandbox.write("a.py", by_parity);
  sandbox.write("b.py", by_parity);
  sandbox.write("milestones.py", by_parity);
  sandbox.write("stones/solution.py", always_sk);
  const std::vector<std::string> command{"judge", ".", "--problem-dir", "stones", "--csv", "table.csv"};
  EXPECT_EQ(run(command).status, 0);
  EXPECT_TRUE(run(command).says("\nb           AC      1\nmilestones  AC      1\n"));
  EXPECT_EQ(run({"judge", "a.py", "b.py"}).status, 2);
  EXPECT_EQ(run({"judge", "a.py", "c.py", "--problem", "9655"}).output, "");
  EXPECT_EQ(run({"judge", "a.py", "b.py", "--problem", "9655", "--csv", "b.py"}).status, 2);
  EXPECT_EQ(contents_of(sandbox.path() / "b.py"), by_parity);
}

}  // namespace
}  // namespace banrye::testing
