// Languages, their limits, and reading a file in any encoding.
#include "judge/source.hpp"

#include <gtest/gtest.h>

#include "core/encoding.hpp"
#include "core/error.hpp"
#include "judge/limits.hpp"
#include "support/paths.hpp"

namespace banrye::judge {
namespace {

using namespace std::string_view_literals;

TEST(Languages, AreFoundByNameTagAndExtension) {
  for (const auto* tag : {"cpp14", "cpp17", "cpp20", "cpp23", "c99", "c11", "python3", "pypy3", "java",
                          "kotlin", "nodejs", "golang", "rust2021", "C++"}) {
    EXPECT_NE(find_language(tag), nullptr) << tag;
  }
  EXPECT_EQ(language_of("a b.CC").id, "cpp");
  EXPECT_EQ(language_of("a.py").id, "python");
  EXPECT_THROW(language_named("csharp"), UsageError);
  EXPECT_THROW(language_named(""), UsageError);
  EXPECT_THROW(language_of("Makefile"), UsageError);
}

TEST(ProblemLimits, FollowTheUsualAllowances) {
  const auto allowed = [](std::string_view name) {
    const AppliedLimits limits = limits_for(language_named(name), {.seconds = 2, .megabytes = 128});
    return std::pair(limits.seconds, limits.megabytes);
  };
  EXPECT_EQ(allowed("cpp"), std::pair(2.0, 128));
  EXPECT_EQ(allowed("java"), std::pair(5.0, 272));
  EXPECT_EQ(allowed("python"), std::pair(8.0, 288));
  EXPECT_EQ(allowed("pypy"), std::pair(8.0, 384));
  EXPECT_EQ(allowed("node"), std::pair(8.0, 256));
  EXPECT_EQ(allowed("rust"), std::pair(2.0, 144));
  EXPECT_EQ(allowed("go"), std::pair(4.0, 640));
}

TEST(ProblemLimits, CanBeScaledOrDeniedExtraTime) {
  const Language& java = language_named("java");
  EXPECT_EQ(limits_for(java, {.seconds = 1, .no_extra_time = true}).seconds, 1);
  EXPECT_EQ(limits_for(java, {.seconds = 1, .time_scale = 2}).seconds, 6);
  EXPECT_EQ(limits_for(java, {.small_stack = true}).stack_megabytes, 1);
}

TEST(Decode, KnowsTheEncodingsOfKoreanEditors) {
  const std::tuple<std::string_view, std::string_view> files[] = {
      {"a똠\r\n상\r\n", "UTF-8"},
      {"\xEF\xBB\xBF"
       "a똠\r상\n",
       "UTF-8"},
      {"a\x8C\x63\r\n\xBB\xF3\r\n\x1A", "CP949"},
      {"\xFF\xFE"
       "a\0\x20\xB6\n\0\xC1\xC0\n\0"sv,
       "UTF-16LE"},
      {"\xFE\xFF\0a\xB6\x20\0\n\xC0\xC1\0\n"sv, "UTF-16BE"},
      {"a\0\x20\xB6\n\0\xC1\xC0\n\0"sv, "UTF-16LE"},
  };
  for (const auto& [bytes, encoding] : files) {
    EXPECT_EQ(decode(bytes).text, "a똠\n상\n");
    EXPECT_EQ(decode(bytes).encoding, encoding);
  }
}

TEST(Decode, KeepsWhatItCanOfADamagedFile) {
  EXPECT_EQ(decode("상어 상어\xFF\nx").text, "상어 상어\uFFFD\nx");
  EXPECT_EQ(decode("\xBB\xF3\xBB\nx").text, "\uFFFD\uFFFD\nx");
  EXPECT_EQ(decode("\xBB\xF3\xBB\nx").encoding, "");
  EXPECT_EQ(decode("").text, "");
  EXPECT_EQ(decode("\xFF\xFE\x3D\xD8\x88\xDD\x3D\xD8").text, "\U0001F588\uFFFD");
}

TEST(SourceFile, MustBeTextOfAModestSize) {
  const testing::Sandbox sandbox;
  EXPECT_THROW(read_source(sandbox.path() / "missing.py"), UsageError);
  EXPECT_THROW(read_source(sandbox.write("a.c", "\177ELF\0\0\0"sv)), UsageError);
  const std::string huge(max_source_bytes + 1, ' ');
  EXPECT_THROW(read_source(sandbox.write("huge.c", huge)), UsageError);
  EXPECT_THROW(source_from_text("huge.c", huge), UsageError);
  EXPECT_EQ(read_source(sandbox.write("a.txt", "1"), "pypy3").language->id, "pypy");
}

}  // namespace
}  // namespace banrye::judge
