// `banrye trace`, and programs in which faults are planted.
#include <gtest/gtest.h>

#include <algorithm>

#include "core/strings.hpp"
#include "support/command.hpp"

namespace banrye::testing {
namespace {

struct Edit {
  std::string_view from;
  std::string_view to;
};

std::string edited(std::string text, Edit edit) {
  return text.replace(text.find(edit.from), edit.from.size(), edit.to);
}

std::string corpus_program(const std::filesystem::path& path) {
  return contents_of(source_dir() / "tests/corpus/programs" / path);
}

int line_of(std::string_view part, std::string_view text) {
  return 1 + static_cast<int>(std::ranges::count(text.substr(0, text.find(part)), '\n'));
}

CommandResult against(const char* problem, const std::string& file, const std::string& source,
                      std::string_view input, std::vector<std::string> options = {"--json"}) {
  const Sandbox sandbox;
  sandbox.write(file, source);
  options.insert(options.begin(), {"trace", problem, "--against", file});
  return run_banrye(sandbox, options, input);
}

CommandResult against_own_input(const char* problem, const std::string& name) {
  const auto folder = source_dir() / "tests/state/programs";
  return against(problem, "a.py", contents_of(folder / (name + ".py")), contents_of(folder / (name + ".in")));
}

constexpr std::string_view one_grain =
    "6 6 1\n0 0 0 0 0 0\n0 0 0 0 0 0\n-1 0 0 0 0 0\n-1 0 0 0 0 0\n0 0 0 5 0 0\n0 0 0 0 0 0\n";
constexpr std::string_view two_sharks_meet = "2 3 2\n1 2 1 2 1\n2 2 0 1 2\n";

TEST(TraceAgainst, FindsTheFirstWrongStepFromVariables) {
  struct Case {
    const char* problem;
    const char* name;
    int step;
    const char* variable;
  };
  for (const auto& [problem, name, step, variable] :
       {Case{"19237", "scent-time-left", 7, "at"}, Case{"19237", "scent-pairs", 2, "at"},
        Case{"17143", "shark-numbers", 1, "grid"}}) {
    const CommandResult result = against_own_input(problem, name);
    SCOPED_TRACE(result.output);
    ASSERT_EQ(result.status, 1);
    EXPECT_EQ(result.json()["divergence"]["step"], step);
    EXPECT_EQ(result.json()["divergence"]["variable"], variable);
    EXPECT_LT(result.json()["compared_steps"], step);
  }
}

TEST(TraceAgainst, TellsTheFieldsOfACellApart) {
  const JsonValue found = against_own_input("19236", "number-and-direction").json()["divergence"];
  EXPECT_EQ(found["layer"], "directions");
  EXPECT_EQ(found["row"], 1);
  EXPECT_EQ(found["column"], 3);
}

TEST(TraceAgainst, ShowsTheTrueBoardAsExpected) {
  const JsonValue found = against_own_input("16236", "eaten-fish").json()["divergence"];
  EXPECT_EQ(found["step"], 1);
  EXPECT_EQ(found["expected_board"],
            parse_json(R"([["1","0","0","0"],["0","0","0","0"],["1","0","0","0"],["1","1","0","1"]])"));
  EXPECT_EQ(found["actual_board"][1][3], "1");
}

TEST(TraceAgainst, DoesNotExpectAWallWhereALayerIsBlank) {
  const JsonValue found = against_own_input("14503", "walls-and-cleaned").json()["divergence"];
  EXPECT_EQ(found["expected"], "0");
  EXPECT_EQ(found["actual"], "2");
  EXPECT_EQ(found["expected_board"][1], parse_json(R"(["1","2","2","0","1"])"));
}

TEST(TraceAgainst, AgreesWithARightProgramThatPrints) {
  const CommandResult result = against_own_input("17144", "touching-columns");
  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(result.json()["aligned"], true);
  EXPECT_EQ(result.json()["compared_steps"], 1);
}

TEST(TraceAgainst, NamesTheWriteBehindACopyInEachLanguage) {
  struct Case {
    const char* file;
    Edit fault;
    const char* write;
  };
  for (const auto& [file, fault, write] :
       {Case{"two_grids.cpp", {"b[r][c].z < k.z", "b[r][c].z > k.z"}, "b[r][c] = {k.s"},
        Case{"낚시왕.java", {".size < s.size", ".size > s.size"}, "next[nr][nc] = s"}}) {
    const std::string source = edited(corpus_program(std::filesystem::path("17143") / file), fault);
    const JsonValue found = against("17143", file, source, two_sharks_meet).json()["divergence"];
    SCOPED_TRACE(found.dump());
    EXPECT_EQ(found["step"], 1);
    EXPECT_EQ(found["expected"], "2");
    EXPECT_EQ(found["actual"], "1");
    EXPECT_EQ(found["line"], line_of(write, source));
  }
}

// The board is the same after the spread as after the upper loop, so only other inputs tell the phase.
TEST(TraceAgainst, NamesThePhaseOnATinyInput) {
  const std::string source = edited(corpus_program("17144/grid_walk.py"), {"-= amount", "-= 0"});
  const CommandResult result = against("17144", "a.py", source, one_grain, {});
  EXPECT_EQ(result.status, 1);
  EXPECT_TRUE(result.says("after “The dust spreads”, `arr[4][3]` (dust) should be 1, but is 5"))
      << result.output;
  EXPECT_TRUE(result.says("(`spread`)"));
}

TEST(TraceAgainst, SparesPhasesInAnotherOrderWhenOnlyTheCountIsWrong) {
  const std::string upper = "    wind(cleaner[0], [(0, 1), (-1, 0), (0, -1), (1, 0)])\n";
  const std::string reordered = edited(corpus_program("17144/grid_walk.py"), {upper, ""});
  const std::string source = edited(reordered, {"print(sum(", upper + "print(1 + sum("});
  const CommandResult result = against("17144", "a.py", source, "", {"--example", "--json"});
  EXPECT_EQ(result.status, 1);
  EXPECT_EQ(result.json()["aligned"], true);
  EXPECT_EQ(result.json()["divergence"], nullptr) << result.output;
}

TEST(TraceAgainst, ShowsTheFirstWrongCase) {
  const std::string body = edited(corpus_program("17144/grid_walk.py"), {"-= amount", "-= 0"});
  const std::string source = "for case in range(int(input())):\n    print(f'#{case + 1}', end=' ')\n    " +
                             replaced(body, "\n", "\n    ");
  const std::string clean = edited(std::string(one_grain), {"5", "0"});
  const JsonValue report =
      against("17144", "a.py", source, "3\n" + clean + std::string(one_grain) + clean, {"--cases", "--json"})
          .json();
  EXPECT_EQ(report["case"], 2);
  EXPECT_EQ(report["divergence"]["row"], 5);
}

TEST(TraceAgainst, ReadsThePrintsOfOtherLanguages) {
  const std::string quiet =
      edited(corpus_program("17144/app.js"), {"Math.floor(v / 5)", "Math.floor(v / 6)"});
  const CommandResult unread = against("17144", "a.js", quiet, one_grain, {});
  EXPECT_EQ(unread.status, 1);
  EXPECT_TRUE(unread.says("console.error(board.map")) << unread.output;

  const std::string print = "console.error(room.map((row) => row.join(' ')).join('\\n') + '\\n');";
  const std::string printing = edited(edited(quiet, {"let room = start;", "let room = start;" + print}),
                                      {"incoming(spread, r, c)));", "incoming(spread, r, c)));" + print});
  const JsonValue found = against("17144", "a.js", printing, one_grain).json()["divergence"];
  EXPECT_EQ(found["row"], 5);
  EXPECT_EQ(found["column"], 4);
  EXPECT_EQ(found["variable"], nullptr);
}

TEST(TraceAgainst, RejectsAWrongAnswerOrACrashWithNothingToCompare) {
  for (const char* source : {"print(-5)\n", "print(1 // 0)\n"}) {
    const CommandResult result = against("19237", "a.py", source, "", {"--example"});
    EXPECT_EQ(result.status, 1);
    EXPECT_TRUE(result.says("I could not tell")) << result.output;
  }
}

TEST(TraceAgainst, TakesAnyAnswerThatTheJudgeTakes) {
  const CommandResult other_order = against("2252", "a.py", "print('3 1 2')\n", "3 1\n1 2\n");
  EXPECT_EQ(other_order.status, 0);
  EXPECT_EQ(other_order.json()["actual_answer"], "3 1 2");
  EXPECT_EQ(against("2252", "a.py", "print('queue', [3])\nprint('3 1 2')\n", "3 1\n1 2\n").status, 0);
  EXPECT_EQ(against("2252", "a.py", "print('2 1 3')\n", "3 1\n1 2\n").status, 1);
  EXPECT_EQ(against("1717", "a.py", "print('no')\n", "2 1\n1 1 2\n").status, 0);
}

TEST(TraceAgainst, FindsEachCasesAnswerBesideItsLabelOrBelowIt) {
  const auto on_two_cases = [](const std::string& printed) {
    return against("1260", "a.py", "print('" + printed + "')\n", "2\n2 1 1\n1 2\n2 1 2\n1 2\n",
                   {"--cases", "--json"});
  };
  EXPECT_EQ(on_two_cases(R"(#1\n1 2\n1 2\n#2\n2 1\n2 1)").status, 0);
  EXPECT_EQ(on_two_cases(R"(#1 1 2\n1 2\nvisiting\n#2 2 1\n2 1)").status, 0);
  for (const char* printed : {R"(#1\n1 2\n1 2\n#2\n1 2\n2 1)", R"(#1\n1 2\n1 2)"}) {
    const CommandResult result = on_two_cases(printed);
    EXPECT_EQ(result.status, 1);
    EXPECT_EQ(result.json()["case"], 2);
  }
}

TEST(TraceAgainst, RecognisesAProgramInTheSamsungForm) {
  const std::string source =
      "for k in range(int(input())):\n    print(f'#{k + 1}', ['CY', 'SK'][int(input()) % 2])\n";
  const CommandResult result = against("9655", "a.py", source, "5\n", {});
  EXPECT_EQ(result.status, 0);
  EXPECT_TRUE(result.says("Samsung form")) << result.output;
}

TEST(TraceCommand, NeverWritesThePageOverTheSource) {
  const Sandbox sandbox;
  const auto source = sandbox.write("a.py", "print(5)\n");
  EXPECT_EQ(
      run_banrye(sandbox, {"trace", "19237", "--example", "--against", "a.py", "--html", "./a.py"}).status,
      2);
  EXPECT_EQ(contents_of(source), "print(5)\n");
}

TEST(TraceCommand, SelectsSteps) {
  const Sandbox sandbox;
  const JsonValue frames =
      run_banrye(sandbox, {"trace", "19237", "--example", "--steps", "2-3", "--json"}).json()["frames"];
  ASSERT_FALSE(frames.empty());
  EXPECT_EQ(frames.front()["step"], 2);
  EXPECT_EQ(frames.back()["step"], 3);
  for (const char* bad : {"3-2", "x", "1-2-3", "99"})
    EXPECT_EQ(run_banrye(sandbox, {"trace", "19237", "--example", "--steps", bad}).status, 2) << bad;
}

}  // namespace
}  // namespace banrye::testing
