#include "judge/infer.hpp"

#include <gtest/gtest.h>

namespace banrye::judge {
namespace {

constexpr KnownProblem known[] = {
    {"19237", "adult-shark", "어른 상어"},      {"16236", "baby-shark", "아기 상어"},
    {"9655", "stone-game", "돌 게임"},          {"9656", "stone-game-2", "돌 게임 2"},
    {"1208", "subset-sums", "부분수열의 합 2"}, {"1182", "small-subset-sums", "부분수열의 합"},
    {"1562", "stair-numbers", "계단 수"},       {"10844", "easy-stair-numbers", "쉬운 계단 수"},
    {"2079", "palindrome-pieces", "팰린드롬"},  {"1509", "palindrome-split", "팰린드롬 분할"},
    {"17144", "fine-dust", "미세먼지 안녕!"},   {"1197", "spanning-tree", "최소 스패닝 트리"},
    {"14502", "laboratory", "연구소"},          {"17142", "laboratory-3", "연구소 3"},
    {"12100", "2048-easy", "2048 (Easy)"},      {"7576", "tomato-box", "토마토"},
    {"7569", "tomato-stack", "토마토"},         {"5430", "reverse-and-drop", "AC"},
    {"1260", "dfs-and-bfs-order", "DFS와 BFS"}, {"2638", "cheese-two-sides", "치즈"},
    {"1012", "cabbage-patches", "유기농 배추"}, {"17281", "baseball", "⚾"},
    {"19236", "teen-shark", "청소년 상어"},     {"11000", "fewest-classrooms", "강의실 배정"},
};

Inference infer(const std::string& path, std::string_view text = {}) {
  return infer_problem("/home/me/" + path, source_from_text(path, text), known);
}

// The problem if it is clear, with "other " before one that is not known; otherwise "unclear".
std::string verdict(const std::string& path, std::string_view text = {}) {
  const Inference inference = infer(path, text);
  if (!inference.clear) return "unclear";
  return (inference.candidates[0].known ? "" : "other ") + inference.candidates[0].id;
}

TEST(Infer, ReadsANumberInThePath) {
  for (const auto* path : {"19237.py", "BOJ_19237_어른상어.java", "Main19237.java", "boj/19237/main.cpp",
                           "19237/src/main/java/Main.java", "[백준]19237번(2).py", "19000/19237.c",
                           "백준/Gold/19237.\u2005어른\u2005상어/어른\u2005상어.py"}) {
    EXPECT_EQ(verdict(path), "19237") << path;
  }
  EXPECT_EQ(verdict("01562.py"), "1562");
}

TEST(Infer, IsNotFooledByDates) {
  for (const auto* path : {"2023/1208/19237.py", "1208_19237.py", "20231208/19237.py", "1208/어른상어.py",
                           "2021-12-08/19237/a.py", "1208_어른상어.py", "2020_어른상어.py"}) {
    EXPECT_EQ(verdict(path), "19237") << path;
  }
  for (const auto* path : {"study/1208/main.py", "2023/1208.py", "2023_1208.py", "231208/a.py", "2023/a.py",
                           "boj/2023/1208/a.py", "user1562/a.py", "1000-1999/a.py"}) {
    EXPECT_EQ(verdict(path), "unclear") << path;
  }
  for (const auto* path : {"1208.py", "2023/boj1208.py", "boj/1208/main.py", "1208_부분수열의합.py"}) {
    EXPECT_EQ(verdict(path), "1208") << path;
  }
}

TEST(Infer, TellsTitlesFromLongerOnes) {
  EXPECT_EQ(verdict("돌 게임.py"), "9655");
  EXPECT_EQ(verdict("돌게임2.py"), "9656");
  EXPECT_EQ(verdict("돌_게임_2.py"), "9656");
  EXPECT_EQ(verdict("StoneGame2.java"), "9656");
  EXPECT_EQ(verdict("stone-game/wrong.py"), "9655");
  EXPECT_EQ(verdict("쉬운 계단 수.py"), "10844");
  EXPECT_EQ(verdict("팰린드롬 분할 풀이.py"), "1509");
  EXPECT_EQ(verdict("미세먼지안녕.py"), "17144");
  for (const auto* path :
       {"돌 게임 8.py", "돌 게임 (2).py", "아기상어2.py", "팰린드롬 만들기.py", "팰린드롬？.py"}) {
    EXPECT_EQ(verdict(path), "unclear") << path;
  }
}

TEST(Infer, SaysWhenOnlyATitleSpeaks) {
  for (const auto* path : {"돌 게임.py", "stone-game/a.py", "돌 게임/돌 게임.py"})
    EXPECT_TRUE(infer(path).candidates.at(0).by_title_alone) << path;
  for (const auto* path : {"9655.py", "9655/돌 게임.py", "9655_돌게임.py"})
    EXPECT_FALSE(infer(path).candidates.at(0).by_title_alone) << path;
  EXPECT_FALSE(infer("돌 게임.py", "# boj.kr/9655\n").candidates.at(0).by_title_alone);
}

TEST(Infer, JoinsDecomposedHangul) {
  EXPECT_EQ(verdict("\u1103\u1169\u11AF \u1100\u1166\u110B\u1175\u11B7.py"), "9655");
}

TEST(Infer, PrefersTheFileToItsFolder) {
  EXPECT_EQ(verdict("9655. 돌 게임/9656.py"), "9656");
  EXPECT_EQ(verdict("9655/돌게임2.py"), "9656");
  EXPECT_EQ(verdict("19237/1000.py"), "other 1000");
}

TEST(Infer, NeverTakesAnotherProblemForAKnownOne) {
  EXPECT_EQ(verdict("14225. 부분수열의 합/부분수열의 합.py"), "other 14225");
  EXPECT_EQ(verdict("17086_아기상어2.py"), "other 17086");
  EXPECT_EQ(verdict("14225/부분수열의합.py"), "unclear");
  EXPECT_EQ(verdict("SWEA_1208_Flatten.java"), "unclear");
  EXPECT_EQ(verdict("SWEA/D3/1208.py"), "unclear");
  EXPECT_EQ(verdict("D3/1208.py"), "unclear");
  for (const char* by_chance : {"tmp-xD3k9a/1208.py", "a7d3/1208.py", "d3js/1208.py"})
    EXPECT_EQ(verdict(by_chance), verdict("1208.py"));
  EXPECT_EQ(verdict("1208.py", "# https://swexpertacademy.com/main/code\n"), "unclear");
  EXPECT_EQ(verdict("a.py", "# 최소 스패닝 트리\n"), "unclear");
}

TEST(Infer, ReadsComments) {
  EXPECT_EQ(verdict("a.cpp", "int x;\n// https://www.acmicpc.net/problem/19237\n"), "19237");
  EXPECT_EQ(verdict("a.py", "'''\nhttp://boj.kr/9655\n'''\n"), "9655");
  EXPECT_EQ(verdict("a.py", "import sys\n# 백준 1562번\n"), "1562");
  EXPECT_EQ(verdict("Main.java", "package boj19237;\nclass Main {}"), "19237");
  EXPECT_EQ(verdict("a.py", "x = 19237\ny = 'acmicpc.net/problem/19237'\n# 1000번 반복\n"), "unclear");
  EXPECT_EQ(verdict("a.py", "# http://boj.kr/1562ab09\n"), "unclear");
}

TEST(Infer, TellsRelativesApart) {
  const std::pair<const char*, const char*> files[] = {{"연구소.py", "14502"},
                                                       {"연구소3.py", "17142"},
                                                       {"laboratory-3/main.py", "17142"},
                                                       {"⚾.py", "17281"},
                                                       {"boj/11000/a.py", "11000"},
                                                       {"19237/ac.py", "19237"},
                                                       {"17142_연구소.py", "17142"},
                                                       {"7569/토마토.py", "7569"},
                                                       {"7569. 토마토/토마토.py", "7569"},
                                                       {"12100_2048.py", "12100"},
                                                       {"2048 (Easy).py", "12100"},
                                                       {"19237_AC.py", "19237"},
                                                       {"DFS와 BFS/연구소.py", "14502"},
                                                       {"연구소/main.py", "14502"},
                                                       {"2638. 치즈/치즈.py", "2638"},
                                                       {"1012_유기농배추.py", "1012"},
                                                       {"1012_연구소.py", "14502"},
                                                       {"11000. 강의실 배정/Main.java", "11000"},
                                                       {"2636_cheese/치즈.py", "other 2636"}};
  for (const auto& [path, problem] : files) EXPECT_EQ(verdict(path), problem) << path;
}

TEST(Infer, DoesNotGuessFromWhatMayMeanSomethingElse) {
  for (const auto* path :
       {"토마토.py", "치즈.py", "sol_AC.py", "14502/치즈.py", "11000/타겟넘버.py", "AC/main.py",
        "baseball.py", "2048.py", "연구소 2.py", "연구소 III.py", "DFS와 BFS/타겟넘버.py",
        "연구소/2주차/main.py", "1012_타겟넘버.py", "day1012.py", "SWEA/1260/1260.py",
        "Solution_D4_1260.java", "StoneGameVII.java", "teen_baby_shark.py"}) {
    EXPECT_EQ(verdict(path), "unclear") << path;
  }
  for (const auto* comment :
       {"# 메모리 14502 KB", "# N <= 11000", "# dp = [0] * 11000", "# 11000번 반복한다"})
    EXPECT_EQ(verdict("a.py", comment), "unclear") << comment;
  EXPECT_EQ(verdict("a.py", "# 14502 연구소"), "14502");
}

TEST(Infer, OffersAFewLikelyCandidates) {
  const auto offered = [](const std::string& path) {
    std::string ids;
    for (const ProblemGuess& candidate : infer(path).candidates) ids += candidate.id + " ";
    return ids;
  };
  EXPECT_EQ(offered("토마토.py"), "7576 7569 ");
  EXPECT_EQ(offered("2048.py"), "12100 ");
  EXPECT_EQ(offered("상어.py"), "19237 16236 19236 ");
  EXPECT_EQ(offered("main.py"), "");
  EXPECT_EQ(infer("상어 게임 계단 tomato.py").candidates.size(), 5U);
}

TEST(Infer, ListsTheCandidatesWhenEvidenceConflicts) {
  const Inference inference = infer("9655.py", "# https://www.acmicpc.net/problem/9656\n");
  EXPECT_FALSE(inference.clear);
  ASSERT_EQ(inference.candidates.size(), 2U);
  EXPECT_EQ(inference.candidates[0].evidence.in(Locale::en), "9655 in the file's name");
  EXPECT_EQ(inference.candidates[1].id, "9656");
}

}  // namespace
}  // namespace banrye::judge
