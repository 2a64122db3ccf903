// Reports that are made by hand, and drawn without any program.
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "core/strings.hpp"
#include "examine/report_json.hpp"
#include "examine/report_page.hpp"
#include "examine/sections.hpp"
#include "registry.hpp"
#include "support/paths.hpp"

namespace banrye::examine {
namespace {

using judge::Verdict;

constexpr Mistake one_way{"one-way", {"One way", "한쪽"}, {"Both.", "양쪽."}, {"One.", "한쪽."}};
constexpr Mistake no_way{"no-way", {"No way", "없음"}, {"Both.", "양쪽."}, {"None.", "없음."}};

Report wrong_answer(const std::string& input, const std::string& expected, const std::string& output) {
  Report report{.problem_id = "9655",
                .problem = problems::find("9655"),
                .source = judge::source_from_text("a.py", "def f():\n\tif x:\n\n\t\ty = '<b>'\n"),
                .verdict = Verdict::wrong_answer,
                .diagnosed = true};
  report.diagnosis = {
      .counterexample = {{.input = input, .expected = expected},
                         {.verdict = Verdict::wrong_answer, .run = {.output = output}, .answer = output}}};
  return report;
}

std::string in_words(const Report& report, bool with_fix = false) {
  std::string words;
  for (const Section& section : sections_of(report, with_fix)) {
    words += section.title.in(Locale::en) + "\n" + section.block;
    for (const auto& field : section.fields)
      words += field.label.in(Locale::en) + ": " + field.value.in(Locale::en) + "\n";
  }
  return words + joined(remarks_of(report), "\n").in(Locale::en);
}

TEST(Drawing, ACaveatStandsInTheHeadlineWithItsLine) {
  Report report{.source = judge::source_from_text("a.py", "")};
  EXPECT_EQ(headline_of(report).in(Locale::en), "Accepted");
  report.caveats = {{"local-file", "It reads input.txt.", 3}, {"unchecked", "It was not checked."}};
  EXPECT_TRUE(
      headline_of(report).in(Locale::en).ends_with("Line 3: It reads input.txt. It was not checked."));
  EXPECT_EQ(serialised(json_of(report, Locale::en)["caveats"]),
            R"([{"code":"local-file","message":"It reads input.txt.","line":3},)"
            R"({"code":"unchecked","message":"It was not checked.","line":null}])");
  report.verdict = Verdict::runtime_error;
  EXPECT_EQ(headline_of(report).in(Locale::en), "Runtime error");
  EXPECT_EQ(remarks_of(report).size(), 2U);
}

TEST(Drawing, ThePlaceIsAlwaysShownAndTheEditOnlyOnRequest) {
  Report report = wrong_answer("2\n", "CY\n", "SK\n");
  report.location.place = {2, 4, "edit", "Here."};
  report.location.fix = {2, "if x:\nsame\ny = '<b>'", "if z:\nsame\ny = secret"};
  EXPECT_TRUE(contains(in_words(report), "lines 2-4\n  2 | if x:\n  3 |\n  4 |     y = '<b>'\n"));
  EXPECT_FALSE(contains(in_words(report) + page_of(report, Locale::en, false), "y = secret"));
  EXPECT_TRUE(contains(in_words(report, true),
                       "    2 - if x:\n    2 + if z:\n    4 - y = '<b>'\n    4 + y = secret\n"));
  EXPECT_TRUE(contains(page_of(report, Locale::en, true), "y = secret"));
  EXPECT_FALSE(contains(page_of(report, Locale::en, true), "'<b>'"));
  EXPECT_EQ(json_of(report, Locale::ko)["fix"]["after"], "if z:\nsame\ny = secret");
}

TEST(Drawing, AnEditShowsNoneOfTheLinesBetweenItsChanges) {
  Report report = wrong_answer("2\n", "CY\n", "SK\n");
  report.location.fix = {1, "a\nb\nc\nd", "a\nnew\nb\nc"};
  EXPECT_TRUE(contains(in_words(report, true), "\n    1   a\n    2 + new\n    4 - d\n"));
}

TEST(Drawing, ALongOutputIsShownWhereItFirstDiffers) {
  std::string expected;
  for (int line = 1; line <= 500; ++line) expected += std::to_string(line) + "\n";
  Report report = wrong_answer("2\n", expected, replaced(expected, "\n300\n", "\n-1\n"));
  EXPECT_TRUE(contains(in_words(report),
                       "line 299: 299\nline 300, expected: 300\nline 300, yours: -1\nline 301: 301\n"));
  EXPECT_EQ(json_of(report, Locale::en)["counterexample"]["first_different_line"], 300);
  report.has_one_answer = false;
  EXPECT_FALSE(contains(in_words(report), "line 300"));
  EXPECT_TRUE(contains(in_words(report), "one right answer"));
}

TEST(Drawing, WhatIsNotKnownIsSaid) {
  Report report = wrong_answer("2\n", "CY\n", "");
  EXPECT_TRUE(contains(in_words(report), "your output: (nothing)\nMistake: not recognised"));
  report.diagnosis->alternatives = {&one_way, &no_way};
  report.incomplete = {"conditions"};
  EXPECT_TRUE(contains(in_words(report), "2.: No way. Both. None."));
  EXPECT_TRUE(contains(in_words(report), "Not finished: finding when it fails"));
  const JsonValue json = json_of(report, Locale::en);
  EXPECT_TRUE(json["mistake"].is_null());
  EXPECT_EQ(json["alternatives"][1]["id"], "no-way");
  EXPECT_EQ(serialised(json["incomplete"]), R"(["conditions"])");
}

TEST(Drawing, OnlyASmallRunIsOfferedForTracing) {
  Report report = wrong_answer("6\n", "CY\n", "SK\n");
  EXPECT_TRUE(can_be_followed(report));
  report.problem = problems::find("17144");
  std::string room = "6 6 1000\n";
  for (int row = 0; row < 6; ++row) room += row == 2 || row == 3 ? "-1 0 0 0 0 0\n" : "9 9 9 9 9 999\n";
  report.diagnosis->counterexample.test.input = room;
  EXPECT_FALSE(can_be_followed(report));
  report.diagnosis->counterexample.test.input = replaced(room, "1000", "2");
  EXPECT_TRUE(can_be_followed(report));
}

void add_divergence(Report& report) {
  static constexpr Phase move{"move", {"Move", "이동"}, {"It moves.", "움직입니다."}};
  Trace& trace = report.location.comparison.emplace().trace;
  trace.add_layer(trace.add_view({.shape = View::Shape::grid, .rows = 2, .columns = 3}), {.name = "dust"});
  trace.commit(0, move);
  trace.commit(1, move);
  report.location.comparison->divergence = {.frame = 1,
                                            .step = 1,
                                            .expected_board = {"0", "0", "0", "7", "0", "0"},
                                            .actual_board = {"0", "0", "0", "0", "0", "7"},
                                            .cells = {3, 5},
                                            .variable = "room",
                                            .summary = "It should be 7."};
}

TEST(Drawing, TheFirstWrongStepIsTheSameEverywhere) {
  Report report = wrong_answer("1\n2\n", "#1 CY\n", "#1 SK\n");
  report.cases = true;
  add_divergence(report);
  EXPECT_TRUE(contains(in_words(report), "It should be 7."));
  EXPECT_TRUE(contains(page_of(report, Locale::en, false), R"("actual":["0","0","0","0","0","7"])"));
  const JsonValue json = json_in_words(report)["ko"];
  EXPECT_EQ(json["divergence"]["row"], 2);
  EXPECT_EQ(json["divergence"]["column"], 1);
  EXPECT_EQ(json["divergence"]["expected"], "7");
  EXPECT_EQ(json["divergence"]["actual_board"][1][2], "7");
  EXPECT_TRUE(json["divergence"]["line"].is_null());
  EXPECT_EQ(json["boards"]["input"], "2\n");
}

TEST(Drawing, TheManualNamesEveryMemberOfTheJson) {
  Report report = wrong_answer("2\n", "CY\n", "SK\n");
  report.location.place = {2, 4, "edit", "Here."};
  report.location.fix = {4, "a", "b"};
  report.diagnosis->mistakes = {&one_way};
  add_divergence(report);
  const std::string manual = testing::contents_of(testing::source_dir() / "docs/json.md");
  const JsonValue members = json_of(report, Locale::en).flatten();
  for (const auto& member : members.items()) {
    for (const auto key : split(std::string_view(member.key()).substr(1), '/'))
      EXPECT_TRUE(is_digit(key[0]) || contains(manual, "`" + std::string(key) + "`")) << key;
  }
}

}  // namespace
}  // namespace banrye::examine
