// Compile errors, trouble that is not the program's, and what a run is given.
#include <gtest/gtest.h>

#include <future>

#include "core/error.hpp"
#include "core/strings.hpp"
#include "harness.hpp"
#include "judge/compiler.hpp"
#include "judge/self_test.hpp"
#include "judge/toolchain.hpp"
#include "judge/versions.hpp"
#include "support/paths.hpp"

namespace banrye::judge {
namespace {

using namespace harness;

class EachLanguage : public ::testing::TestWithParam<Language> {
 protected:
  void SetUp() override {
    if (can_skip(GetParam())) GTEST_SKIP();
  }
};

TEST_P(EachLanguage, PassesItsSelfTest) {
  const Language& language = language_named(GetParam().id);
  const std::optional<Text> trouble = self_test(language);
  ASSERT_FALSE(trouble) << trouble.value_or(Text()).in(Locale::en);
  EXPECT_TRUE(toolchain_for(language).tool.is_absolute());
  EXPECT_GT(leading_number(toolchain_for(language).version), 0);
}

TEST_P(EachLanguage, PointsACompileErrorAtTheUsersFile) {
  const std::string opening = GetParam().family == LanguageFamily::go ? "package main" : "";
  const Build built =
      build(source_from_text("내 폴더/a.txt", opening + "\r\n\r\n) oops (\r\n", GetParam().id));
  EXPECT_FALSE(built.program);
  EXPECT_TRUE(contains(built.messages, "내 폴더/a.txt:3") ||
              contains(built.messages, "\"내 폴더/a.txt\", line 3"))
      << built.messages;
  EXPECT_FALSE(contains(built.messages, "banrye")) << built.messages;
}

INSTANTIATE_TEST_SUITE_P(Languages, EachLanguage, ::testing::ValuesIn(languages().begin(), languages().end()),
                         [](const auto& language) { return std::string(language.param.id); });

TEST(Build, AMissingMainIsACompileError) {
  EXPECT_FALSE(build_text("a.c", "").program);
  const Build java = build_text("a.java", "class A {}");
  EXPECT_FALSE(java.program);
  EXPECT_TRUE(contains(spelled(java.notes), "no main"));
}

TEST(Build, ShowsTheRealErrorAndNotAHabitOrANewerFeature) {
  const Build built = build_text("a.cpp",
                                 "#include <cstdio>\nconsteval int f() { return 1; }\n"
                                 "int main() { int n; scanf_s(\"%d\", &n); return oops; }");
  EXPECT_TRUE(contains(built.messages, "oops"));
  EXPECT_FALSE(contains(built.messages, "consteval")) << built.messages;
  EXPECT_FALSE(contains(built.messages, "scanf_s")) << built.messages;
}

TEST(Build, TroubleOfTheMachineIsNotBlamedOnTheSource) {
  EXPECT_TRUE(blames_source("banrye_main.c:1:1: error: expected ';'"));
  EXPECT_FALSE(
      blames_source("banrye_main.c:9:1: fatal error: error writing to x.s: No space left on device"));
  EXPECT_FALSE(blames_source("/usr/bin/ld: cannot find -lm"));
  EXPECT_FALSE(blames_source("./banrye_main.go:3:6: write out/program: no space left on device"));
  EXPECT_FALSE(blames_source("./banrye_main.go:2:8: could not import fmt (not a go object file)"));
  EXPECT_FALSE(blames_source(""));
}

TEST(Build, ACompilerPastItsLimitsIsACompileErrorThatSaysWhich) {
  // Seconds of work and hundreds of megabytes, and then an end.
  constexpr std::string_view heavy =
      "constexpr long sum() { long s = 0; for (int i = 0; i < 2000; ++i) for (int j = 0; j < 2000; ++j) s += "
      "j; return s; }\n"
      "static_assert(sum() > 0);\nint main() {}";
  const Build slow = build_text("a.cpp", heavy, {.compiler_seconds = 0.05});
  EXPECT_FALSE(slow.program);
  EXPECT_TRUE(contains(spelled(slow.notes), "stopped after")) << slow.messages;
  const Build large = build_text("a.cpp", heavy, {.compiler_megabytes = 8});
  EXPECT_FALSE(large.program);
  EXPECT_TRUE(contains(spelled(large.notes), "stopped at 8 MB")) << large.messages;
}

TEST(Build, AFeatureNewerThanTheInstalledVersionGetsNoVerdict) {
  const auto outcome = [](std::string_view name, std::string_view text) {
    try {
      return outcome_of(run_text(name, text));
    } catch (const Failure& failure) {
      return std::string(failure.code());
    }
  };
  for (const auto& [name, text] : {
           std::pair{"a.py", "print(f\"{\"\".join([\"4\", \"2\"])}\")"},
           {"a.py", "from itertools import batched\nprint(42)"},
           {"a.pypy", "match 1:\n  case 1: print(42)"},
           {"a.js", "console.log(Object.groupBy([42], x => 0)[0][0])"},
           {"a.java",
            "class A { public static void main(String[] a) { "
            "System.out.println(java.util.List.of(42).getLast()); } }"},
           {"a.java", "void main() { IO.println(42); }"},
           {"a.java", "class A { void main() { System.out.println(42); } }"},
           {"a.go", "package main\nimport \"fmt\"\nfunc main() { fmt.Println(max(1, 42)) }"},
       }) {
    if (can_skip(language_of(name))) continue;
    const std::string result = outcome(name, text);
    EXPECT_TRUE(result == "42" || result == "old-compiler") << text << ": " << result;
  }
}

TEST(Build, AVersionThatHasTheFeatureIsBelieved) {
  const Language& go = language_named("go");
  EXPECT_TRUE(may_be_too_old(go, {.version = "1.9.7"}, "undefined: max\n"));
  EXPECT_FALSE(may_be_too_old(go, {.version = "1.21.0"}, "undefined: max\n"));
  EXPECT_FALSE(may_be_too_old(go, {.version = "1.9.7"}, "undefined: maximum\n"));
}

// A language of its own, since what was found for the real ones is remembered.
SourceFile with_compiler(const Language& language) {
  return {.path = "a.c", .language = &language, .text = "int x;"};
}

TEST(Build, AMissingCompilerIsAFailureThatSaysHowToGetIt) {
  Language language = language_named("c");
  language.id = language.commands = "no-such-compiler";
  try {
    build(with_compiler(language));
    FAIL();
  } catch (const Failure& failure) {
    EXPECT_EQ(failure.code(), "missing-compiler");
    EXPECT_TRUE(contains(failure.what(), "apt install gcc"));
  }
  EXPECT_EQ(find_toolchain(language), nullptr);
}

TEST(Build, ACompilerOnAFullDiskIsAFailure) {
  const testing::Sandbox sandbox;
  const std::string compiler = sandbox.write("cc",
                                             "#!/bin/sh\n[ $1 = -dumpfullversion ] && exec echo 1.0\n"
                                             "echo 'banrye_main.c:1: No space left on device' >&2; exit 1\n");
  std::filesystem::permissions(compiler, std::filesystem::perms::owner_all);
  Language language = language_named("c");
  language.id = "full-disk";
  language.commands = compiler;
  EXPECT_THROW(build(with_compiler(language)), Failure);
}

TEST(Run, GetsArgumentsFilesAFreshFolderAndACleanEnvironment) {
  const ScopedVariable secret("BANRYE_TEST_SECRET", "1");
  const Program program =
      program_of(build_text("a.py",
                            "import os, sys\nprint(open(sys.argv[1]).read(), os.listdir(),\n"
                            "  'BANRYE_TEST_SECRET' in os.environ)\nos.mkdir('left')\n"));
  const RunOptions options{.arguments = {"given"}, .files = {{"given", "42"}}};
  for (int round = 0; round < 2; ++round)
    EXPECT_EQ(outcome_of(program.run("", {}, options)), "42 ['given'] False");
}

TEST(Run, AProgramWhoseFilesWereClearedAwayGetsNoVerdict) {
  const testing::Sandbox sandbox;
  const ScopedVariable temporary("TMPDIR", sandbox.path());
  const Program program = program_of(build_text("a.py", "print(42)"));
  std::filesystem::remove_all(std::filesystem::directory_iterator(sandbox.path())->path());
  EXPECT_THROW(program.run("", {}), Failure);
}

TEST(Run, IsSafeFromSeveralThreads) {
  const Program program = program_of(build_text("a.c", language_named("c").self_test));
  std::vector<std::future<std::string>> sums(8);
  for (std::size_t k = 0; k < sums.size(); ++k) {
    sums[k] = std::async(std::launch::async,
                         [&, k] { return outcome_of(program.run("1 " + std::to_string(k), {})); });
  }
  for (std::size_t k = 0; k < sums.size(); ++k) EXPECT_EQ(sums[k].get(), std::to_string(k + 1));
}

TEST(Run, TheSamsungFormHasASmallStack) {
  const Program program = program_of(build_text("a.c",
                                                "int main() { volatile char big[2 << 20]; for (int i = "
                                                "sizeof big; i--;) big[i] = 0; return big[7]; }"));
  EXPECT_EQ(program.run("", {}).failure, std::nullopt);
  EXPECT_EQ(program.run("", {.small_stack = true}).failure, Verdict::runtime_error);
}

TEST(Run, APythonFileCanBeGivenToPyPy) {
  const auto source = under_pypy(source_from_text("a.py", "import sys\nprint(sys.implementation.name)"));
  ASSERT_TRUE(source);
  EXPECT_EQ(outcome_of(program_of(build(*source)).run("", {})), "pypy");
  EXPECT_FALSE(under_pypy(*source));
}

}  // namespace
}  // namespace banrye::judge
