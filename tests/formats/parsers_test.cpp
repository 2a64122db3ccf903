// The parts that read other tools' files, as functions on text.
#include <gtest/gtest.h>

#include "core/error.hpp"
#include "formats/comparison.hpp"
#include "formats/export/cph.hpp"
#include "formats/settings.hpp"

namespace banrye::formats {
namespace {

using judge::Verdict;

Verdict with_flags(std::string_view flags, std::string_view answer, std::string_view output) {
  return compare(comparison_from_flags(flags).value(), answer, output);
}

TEST(Comparison, FollowsAPackagesFlags) {
  EXPECT_EQ(with_flags("", "Yes 1\n", " yES\n\n1"), Verdict::accepted);
  EXPECT_EQ(with_flags("", "1 2\n", "1 2 3\n"), Verdict::wrong_answer);
  EXPECT_EQ(with_flags("", "1.0\n", "1\n"), Verdict::wrong_answer);
  EXPECT_EQ(with_flags("case_sensitive", "Yes\n", "yes\n"), Verdict::wrong_answer);
  EXPECT_EQ(with_flags("space_change_sensitive", "1 2\n", "1  2\n"), Verdict::presentation_error);
  EXPECT_EQ(with_flags("space_change_sensitive", "1 2\n", "1 2\n"), Verdict::accepted);
  EXPECT_EQ(with_flags("float_tolerance 1e-3", "1000 0.0", "+1.0005e3 0.0009"), Verdict::accepted);
  EXPECT_EQ(with_flags("float_absolute_tolerance 1e-3", "1000", "1000.5"), Verdict::wrong_answer);
  EXPECT_EQ(with_flags("float_relative_tolerance 1e-3", "0", "0.0009"), Verdict::wrong_answer);
  for (const char* output : {"nan", "inf", "", "1x"})
    EXPECT_EQ(with_flags("float_tolerance 1", "1", output), Verdict::wrong_answer) << output;
  for (const char* flags : {"float_tolerance", "float_tolerance x", "float_tolerance -1", "fuzzy 1"})
    EXPECT_FALSE(comparison_from_flags(flags)) << flags;
}

TEST(Comparison, TestcaseAcTakesALineBreakForASpace) {
  const OutputRules joined{.kind = OutputRules::Kind::joined_lines};
  EXPECT_EQ(compare(joined, "1 2\n", "1 \n2"), Verdict::accepted);
  EXPECT_EQ(compare(joined, " *\n***\n", "*\n***\n"), Verdict::presentation_error);
  EXPECT_EQ(compare({}, "1 2\n", "1\n2\n"), Verdict::presentation_error);
}

TEST(Settings, FlattensYaml) {
  const auto settings = Settings::from_yaml(
      "title: \"A: \\\"B\\\"\" # note\nlimits: {memory: 64}\ncodes:\n  a.py: pypy3\n"
      "type: [scoring, interactive]\nspecial: True\nempty:\nzero: 0",
      "file");
  EXPECT_EQ(settings.text("title"), "A: \"B\"");
  EXPECT_EQ(settings.amount("limits/memory", 100), 64);
  EXPECT_EQ(settings.text("codes/a.py"), "pypy3");
  EXPECT_EQ(settings.text("type"), "scoring interactive");
  EXPECT_TRUE(settings.flag("special"));
  EXPECT_FALSE(settings.flag("empty") || settings.amount("empty", 1) || settings.amount("zero", 1));
  EXPECT_THROW(settings.amount("title", 1), UsageError);
  EXPECT_THROW(settings.amount("limits/memory", 63), UsageError);
  EXPECT_EQ(Settings::from_yaml("", "file").text("title"), "");
}

TEST(Settings, RefusesWhatIsNotYaml) {
  for (const std::string& text : {std::string("a: [1"), std::string("a: \xFF"), std::string(100'000, '[')})
    EXPECT_THROW(Settings::from_yaml(text, "file"), UsageError);
}

TEST(Settings, ReadsIni) {
  EXPECT_EQ(Settings::from_ini("name=x\r\ntimelimit = '2.5' ; s\r\n", "file").amount("timelimit", 9), 2.5);
  EXPECT_EQ(Settings::from_ini("TimeLimit=3  # checked", "file").amount("timelimit", 9), 3);
}

TEST(Cph, NamesAFileByTheMd5OfItsPath) {
  EXPECT_EQ(cph_file_name("/a.py"), ".a.py_a644831df923f913d83252e90b9a4dfc.prob");
}

TEST(Cph, KeepsWhatIsThereAndAddsOnlyNewInputs) {
  const auto file = with_cph_tests(R"({"extra":[1.5],"tests":[{"id":1,"input":"3 \r\n","output":"mine"},7]})",
                                   {{"3\n", "SK\n"}, {"4\n", "CY\n"}});
  ASSERT_TRUE(file);
  EXPECT_EQ(file->added_tests, 1U);
  EXPECT_EQ(file->text, R"({"extra":[1.5],"tests":[{"id":1,"input":"3 \r\n","output":"mine"},7,)"
                        R"({"id":2,"input":"4\n","output":"CY\n"}]})");
  const std::string deep = std::string(200'000, '[') + std::string(200'000, ']');
  for (const std::string& text : {std::string("{"), std::string("[]"), std::string(R"({"tests":1})"), deep})
    EXPECT_FALSE(with_cph_tests(text, {}));
}

}  // namespace
}  // namespace banrye::formats
