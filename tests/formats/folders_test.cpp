#include <gtest/gtest.h>

#include "formats/outside_problem.hpp"
#include "formats/programs.hpp"

namespace banrye::testing {
namespace {

class Folder : public ::testing::Test {
 protected:
  Folder() {
    box.write("right.c", right_program());
    box.write("wrong.c", wrong_program());
  }

  CommandResult judge(const std::string& source, const std::string& folder = "p") const {
    return run_banrye(box, {"judge", source, "--problem-dir", folder, "--json", "--runs", "12"});
  }

  void write_testcase_ac(const std::string& folder) const {
    box.write(folder + "/metadata.yaml", "title: \"최댓값\"\ntimeLimitMs: 1500\n");
    box.write(folder + "/correct_1.c", right_program());
    box.write(folder + "/generator_1.c", generator_program());
    box.write(folder + "/validator.c", validator_program(0, 3));
    box.write(folder + "/rejected_1.c", "not built");
  }

  void write_package(const std::string& yaml) const {
    box.write("p/problem.yaml", yaml);
    box.write("p/.timelimit", "3\n");
    box.write("p/data/sample/1.in", "2\n1 2\n");
    box.write("p/data/sample/1.ans", "2\n");
    box.write("p/data/secret/group/1.in", "3\n-7 -5 -6\n");
    box.write("p/data/secret/group/1.ans", "-5\n");
  }

  Sandbox box;
};

TEST_F(Folder, PairsThatPowerShellWroteBlameNoRightProgram) {
  const auto as_utf16 = [](std::string_view ascii) {
    std::string bytes = "\xFF\xFE";
    for (const char letter : ascii) bytes += {letter, '\0'};
    return bytes;
  };
  box.write("p/a.in", as_utf16("2\r\n-4 -3\r\n"));
  box.write("p/a.out", as_utf16("-3\r\n"));
  box.write("p/b.in", "2\r1 5\r");
  box.write("p/b.out", "5\r");
  EXPECT_EQ(judge("right.c").status, 0);
  EXPECT_EQ(counterexample_in(judge("wrong.c")), "2\n-4 -3\n");
}

TEST_F(Folder, ReadsAPackageThatNotepadSaved) {
  write_package("name: \xB5\xB9\r\n");
  box.write("p/domjudge-problem.ini", "\xEF\xBB\xBFtimelimit = 2\r\n");
  box.write("p/statement.md", "Print the largest.");
  box.write("p/data/sample/1.in", "2\r\n1 2");
  const auto problem = formats::read_problem_folder(box.path() / "p");
  EXPECT_EQ(problem.title, "돌");
  EXPECT_EQ(problem.limits.seconds, 2);
  EXPECT_EQ(problem.examples.at(0).input, "2\n1 2\n");
}

TEST_F(Folder, PlainPairsAreRunAsTheyAre) {
  box.write("p/test/a.in", "2\r\n-4 -3\r\n");
  box.write("p/test/a.out", "-3\r\n");
  box.write("p/lonely.in", "1\n1\n");
  const auto right = judge("right.c");
  EXPECT_EQ(right.status, 0) << right.errors;
  EXPECT_TRUE(right.says("lonely.in has no answer file"));
  EXPECT_EQ(counterexample_in(judge("wrong.c")), "2\n-4 -3\n");
  EXPECT_TRUE(judge("right.c").says("passes")) << "the saved counterexample finds its answer again";
}

TEST_F(Folder, AnythingElseIsRefused) {
  box.write("p/notes.txt", "");
  EXPECT_EQ(judge("right.c").status, 2);
  EXPECT_EQ(judge("right.c", "missing").status, 2);
  box.write("p/metadata.yaml", "title: [");
  EXPECT_TRUE(judge("right.c").says("metadata.yaml"));
}

TEST_F(Folder, TestcaseAcIsShrunk) {
  write_testcase_ac("p");
  box.write("p/testcase_1.txt", "1 \n7");
  box.write("p/singlegen_1.c", c_program("puts(\"1\\n9\");"));
  box.write("p/correct_2.cs", "class Main {}");
  const auto right = judge("right.c");
  EXPECT_EQ(right.json()["tests"], 10) << right.errors;
  EXPECT_TRUE(right.says("correct_2.cs cannot be built"));
  EXPECT_EQ(counterexample_in(judge("wrong.c")), "1\n-1\n");
}

TEST_F(Folder, TestcaseAcKeepsBlanksAndAllowsLongOutputs) {
  const auto counting = [](const std::string& start) {
    return c_program(
        "char line[99]; while (fgets(line, 99, stdin)) { int n = 0; while (line[n] != '\\n') n++;" + start +
        "printf(\"%d\\n\", n); }");
  };
  box.write("p/correct_1.c", counting(""));
  box.write("p/singlegen_1.c", c_program("puts(\"a\\nb  \\nc\");"));
  box.write("p/validator.c", c_program("return getchar() == EOF;"));
  box.write("strips.c", counting("while (line[n - 1] == ' ') n--;"));
  EXPECT_EQ(counterexample_in(judge("strips.c")), "a  \n");
  EXPECT_EQ(formats::read_problem_folder(box.path() / "p").limits.output_bytes, 80U << 20);
}

TEST_F(Folder, AStatementAndASamplePairMakeAProblem) {
  box.write("p/statement.md", "\xEF\xBB\xBF# 최댓값\r\n\r\nPrint the largest.\r\n");
  EXPECT_EQ(judge("right.c").json()["error"]["code"], "no-reference");
  box.write("p/a.in", "1\n1\n");
  box.write("p/a.out", "1\n");
  box.write("p/sample_input.txt", "2\r\n-4 -3\r\n");
  box.write("p/sample_output.txt", "-3\r\n");
  const auto problem = formats::read_problem_folder(box.path() / "p");
  EXPECT_EQ(problem.title, "최댓값");
  EXPECT_EQ(problem.statement, "Print the largest.\n");
  ASSERT_EQ(problem.examples.size(), 1U);
  EXPECT_EQ(problem.examples[0].answer, "-3\n");
  EXPECT_EQ(counterexample_in(judge("wrong.c")), "2\n-4 -3\n");
  EXPECT_TRUE(judge("right.c").says("Only the stored tests ran"));
}

TEST_F(Folder, AStoredAnswerThatTheReferenceContradictsConvictsNobody) {
  write_testcase_ac("p");
  box.write("p/sample.in.txt", "1\n7\n");
  box.write("p/sample.out.txt", "8\n");
  const auto result = judge("right.c");
  EXPECT_EQ(result.status, 0);
  EXPECT_TRUE(result.says("disagree")) << result.output;
}

TEST_F(Folder, ASpecialJudgeWithoutACheckerGivesNoWrongAnswer) {
  write_testcase_ac("p");
  box.write("p/metadata.yaml", "isSpecialJudge: true\n");
  EXPECT_EQ(judge("right.c").status, 0);
  EXPECT_EQ(judge("wrong.c").json()["error"]["code"], "no-checker");
}

TEST_F(Folder, TheCloneServesNumbersThatAreNotBuiltIn) {
  write_testcase_ac("clone/testcase/boj/31415");
  box.write("clone/third_party/testlib/testlib.h", right_program());
  box.write("clone/testcase/boj/31415/correct_1.c", "#include \"testlib.h\"\n");
  box.write("31415.c", right_program());
  const std::vector<std::string> clone{"BANRYE_TESTCASE_AC=clone"};
  const auto inferred = run_banrye(box, {"judge", "31415.c", "--runs", "4"}, "", clone);
  EXPECT_EQ(inferred.status, 0) << inferred.errors;
  EXPECT_TRUE(inferred.says("testcase.ac's folder") && inferred.says("최댓값")) << inferred.output;
  EXPECT_EQ(run_banrye(box, {"judge", "wrong.c", "--problem", "31415", "--runs", "4"}, "", clone).status, 1);
  EXPECT_EQ(run_banrye(box, {"judge", "wrong.c", "--problem", "31416"}, "", clone).status, 2);
  EXPECT_EQ(run_banrye(box, {"judge", "31415.c"}).status, 2);
}

TEST_F(Folder, APackageIsShrunkOnlyWithAValidatorAndAnAcceptedSubmission) {
  write_package("name: Largest\n");
  EXPECT_EQ(counterexample_in(judge("wrong.c")), "3\n-7 -5 -6\n");
  box.write("p/input_validators/strict/main.c", validator_program(42, 0));
  box.write("p/input_validators/strict/other.c", "int unused;\n");
  box.write("p/submissions/accepted/a.c", right_program());
  EXPECT_EQ(counterexample_in(judge("wrong.c")), "1\n-1\n");
}

TEST_F(Folder, APackagesFlagsAndOutputValidatorDecide) {
  write_package("validator_flags: float_absolute_tolerance 5.5\n");
  EXPECT_EQ(judge("wrong.c").status, 0);
  write_package("validation: custom\nvalidator_flags: 5\n");
  EXPECT_EQ(judge("wrong.c").status, 3);
  box.write("p/output_validators/near/near.py",
            "import sys\nopen(sys.argv[3] + 'judgemessage.txt', 'w').write('seen')\n"
            "sys.exit(42 if int(input()) - int(open(sys.argv[2]).read()) <= int(sys.argv[4]) else 43)\n");
  EXPECT_EQ(judge("wrong.c").status, 0);
  write_package("validation: custom\nvalidator_flags: 4\n");
  EXPECT_EQ(judge("wrong.c").status, 1);
  write_package("validation: custom interactive\n");
  EXPECT_EQ(judge("right.c").json()["error"]["code"], "interactive");
}

}  // namespace
}  // namespace banrye::testing
