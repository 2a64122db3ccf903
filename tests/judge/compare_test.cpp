#include "judge/compare.hpp"

#include <gtest/gtest.h>

#include "judge/difference.hpp"

namespace banrye::judge {
namespace {

TEST(Compare, ForgivesWhitespaceAtEnds) {
  for (const auto* actual : {"1 2\n3", "1 2\n3\n", "1 2 \t\r\n3\r\n\r\n", "1 2\n3\n \n\n"}) {
    EXPECT_EQ(compare_output("1 2\n3\n", actual), Verdict::accepted) << actual;
  }
}

TEST(Compare, OtherWhitespaceIsAPresentationError) {
  for (const auto* actual : {" 1 2\n3", "\n1 2\n3", "1  2\n3", "1 2 3", "1 2\n\n3", "1\t2\n3"}) {
    EXPECT_EQ(compare_output("1 2\n3\n", actual), Verdict::presentation_error) << actual;
  }
}

TEST(Compare, OtherValuesAreWrong) {
  for (const auto* actual : {"", "12\n3", "1 2", "1 2\n3\n4", "1 2\n03", "1 2\n3.0"}) {
    EXPECT_EQ(compare_output("1 2\n3\n", actual), Verdict::wrong_answer) << actual;
  }
}

TEST(Compare, AnAnswerMayBeEmpty) {
  EXPECT_EQ(compare_output("\n", ""), Verdict::accepted);
  EXPECT_EQ(compare_output("\n", "0\n"), Verdict::wrong_answer);
  EXPECT_EQ(final_answer("0\n", "\n"), std::nullopt);
}

bool buries_answer(std::string_view expected, std::string_view actual) {
  return compare_output(expected, actual) == Verdict::wrong_answer &&
         final_answer(actual, expected) == expected;
}

TEST(BuriedAnswer, IsFoundAroundDebugPrints) {
  for (const auto* actual : {"0 1\n2 0\n14\n", "[0, 2]\n====\n14", "3\n0 7\n14\n", "t=3\nanswer: 14\n",
                             "정답 = 14", "14\n[1, 2]\n[3, 4]\n"}) {
    EXPECT_TRUE(buries_answer("14\n", actual)) << actual;
  }
  EXPECT_TRUE(buries_answer("SK\n", "1 0 1\nSK\n"));
}

TEST(BuriedAnswer, IsNotANumberThatMerelyOccurs) {
  for (const auto* actual : {"14\n", " 14", "0 14\n2 0\n", "0 0\n2 14\n", "14\n0 1\n15\n", "time: 14\n",
                             "114\n", "0 1\n14\n2 3\n", "14\n0 1\n15\n0 1\n", "answer: 14 15", ""}) {
    EXPECT_FALSE(buries_answer("14\n", actual)) << actual;
  }
}

TEST(FinalAnswer, NeedsOnlyTheShapeOfARightOne) {
  EXPECT_EQ(final_answer("1 2\n3 4\n-1\n", "7\n"), "-1\n");
  EXPECT_EQ(final_answer("5\nCY\n", "SK\n"), "CY\n");
  EXPECT_EQ(final_answer("1 2\n3 4\n", "7\n"), std::nullopt);
}

TEST(FinalAnswer, TakesEachCaseByItsLabel) {
  EXPECT_EQ(final_answer("#1 start\n0 1\n#1 5\n#1 6\n9\n#2 -1\nbye\n", "#1 0\n#2 0\n"), "#1 6\n#2 -1\n");
  EXPECT_EQ(final_answer("#1 5\n7\n", "#1 0\n#2 0\n"), std::nullopt);
}

TEST(FinalAnswer, DoesNotTrimAnAnswerThatIsTooLong) {
  EXPECT_TRUE(buries_answer("1 2\n3 4\n", "start\n1 2\n3 4\n"));
  EXPECT_FALSE(buries_answer("1 2\n3 4\n", "0 0\n1 2\n3 4\n"));
}

TEST(FinalAnswer, IsEveryLineWhereAllLookLikeAnswers) {
  EXPECT_EQ(final_answer("3\n5\n", "3\n"), "3\n5\n");
  EXPECT_EQ(final_answer("#1 3\n#1 5\n", "#1 3\n"), "#1 3\n#1 5\n");
  EXPECT_EQ(final_answer("4\n1 2\n2\n1 2\n", "2\n1 2\n"), "4\n1 2\n2\n1 2\n");
  EXPECT_TRUE(has_other_answers("i = 3\n3\ni = 0\n5\n", "5"));
  EXPECT_FALSE(has_other_answers("i = 3\ni = 0\n5\n", "5"));
}

TEST(FirstDifference, GivesTheLineWithItsContext) {
  const auto found = first_difference("1\n2\n3\n4 5\n6\n7\n8\n", "1 \r\n 2\n3\n4 9\n6\n").value();
  EXPECT_EQ(std::tuple(found.line, found.word, found.expected_lines, found.actual_lines),
            std::tuple(4U, 2U, 7U, 5U));
  ASSERT_EQ(found.rows.size(), 5U);
  EXPECT_EQ(found.rows[0].line, 2U);
  EXPECT_EQ(found.rows[2].actual, "4 9");
  EXPECT_EQ(found.rows[4].expected, "7");
  EXPECT_EQ(found.rows[4].actual, std::nullopt);
  EXPECT_EQ(first_difference("1 2\n", "1  2\n").value().word, 0U);
  EXPECT_EQ(first_difference("\n", "0\n").value().rows[0].expected, std::nullopt);
  EXPECT_FALSE(first_difference("1\n2\n", "1 \n2\n\n"));
}

TEST(FirstDifference, ShowsThePartOfALongLineThatDiffers) {
  std::string start;
  for (int number = 1; number < 5000; ++number) start += std::to_string(number) + " ";
  const auto found = first_difference(start + "5000 5001\n", start + "7 5001\n").value();
  EXPECT_EQ(found.word, 5000U);
  EXPECT_EQ(found.rows[0].expected, "…4997 4998 4999 5000 5001");
  EXPECT_EQ(found.rows[0].actual, "…4997 4998 4999 7 5001");
}

TEST(Verdicts, HaveACodeAndANameInBothLanguages) {
  for (int index = 0; const std::string_view code : {"AC", "WA", "PE", "TLE", "MLE", "OLE", "RE", "CE"})
    EXPECT_EQ(code_of(static_cast<Verdict>(index++)), code);
  EXPECT_EQ(name_of(Verdict::time_limit).in(Locale::ko), "시간 초과");
  EXPECT_EQ(name_of(Verdict::compile_error).in(Locale::en), "Compile error");
}

}  // namespace
}  // namespace banrye::judge
