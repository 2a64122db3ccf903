// The use case, as a front sees it.
#include "examine/examine.hpp"

#include <gtest/gtest.h>

#include <cstdlib>
#include <nlohmann/json.hpp>

#include "examine/report_json.hpp"
#include "registry.hpp"
#include "run/cancellation.hpp"
#include "store/counterexamples.hpp"
#include "store/history.hpp"
#include "support/paths.hpp"

namespace banrye::examine {
namespace {

constexpr std::string_view parity = "print('SK' if int(input()) % 2 else 'CY')\n";

class Examine : public ::testing::Test {
 protected:
  void SetUp() override {
    setenv("XDG_STATE_HOME", sandbox.path().c_str(), 1);
    setenv("XDG_CACHE_HOME", (testing::program_path().parent_path() / "tests/cache").c_str(), 1);
  }

  static Request request_for(std::string_view problem, std::string_view source) {
    return {.source = judge::source_from_text("main.py", source),
            .task = std::make_shared<grade::ProblemTask>(*problems::find(problem), false),
            .finds_place = false};
  }

  static std::vector<store::Submission> history() {
    store::Database database;
    return store::submissions(database);
  }

  Events events() {
    const auto keep = [this](const Report& report) { seen.push_back(report); };
    const auto progress = [this](const Text&, double share) {
      if (stop_after_reports == seen.size() && (share > 0 || !seen.empty())) stop.request_stop();
    };
    return {.progress = progress, .judged = keep, .diagnosed = keep};
  }

  testing::Sandbox sandbox;
  std::vector<Report> seen;
  std::optional<std::size_t> stop_after_reports;
  std::stop_source stop;
};

TEST_F(Examine, GivesTheVerdictFirstAndRecordsTheReportInBothLanguages) {
  const Report report = examine(request_for("9657", parity), events());
  ASSERT_EQ(seen.size(), 2U);
  EXPECT_EQ(seen[0].verdict, judge::Verdict::wrong_answer);
  EXPECT_EQ(seen[0].diagnosis.value().counterexample.test.expected, "SK\n");
  EXPECT_TRUE(seen[0].diagnosis->mistakes.empty());
  EXPECT_EQ(seen[1].diagnosis.value().mistakes.size(), 1U);
  EXPECT_EQ(testing::contents_of(seen[1].saved), "4\n");

  store::Database database;
  const auto kept = store::submission_numbered(database, report.submission.value()).value();
  EXPECT_EQ(kept.source, parity);
  EXPECT_EQ(kept.mistakes.size(), 1U);
  const JsonValue words = parse_json(kept.report);
  EXPECT_EQ(words, json_in_words(report));
  EXPECT_EQ(words["en"]["sections"][0]["title"], "Counterexample");
  EXPECT_EQ(words["ko"]["sections"][0]["title"], "반례");
}

TEST_F(Examine, AStopIsNeverAVerdictAndLosesNoSource) {
  stop_after_reports = 0;
  EXPECT_THROW(examine(request_for("9655", parity), events(), stop.get_token()), run::Cancelled);
  EXPECT_TRUE(seen.empty());
  ASSERT_EQ(history().size(), 1U);
  EXPECT_EQ(history()[0].verdict, "");
}

TEST_F(Examine, AStopAfterTheVerdictKeepsIt) {
  stop_after_reports = 1;
  EXPECT_THROW(examine(request_for("9657", parity), events(), stop.get_token()), run::Cancelled);
  EXPECT_EQ(history().at(0).verdict, "WA");
}

TEST_F(Examine, AnothersFileMeetsMyCounterexamplesButLeavesNoTrace) {
  store::save_counterexample("9657", "1\n");
  Request request = request_for("9657", parity);
  request.is_own = false;
  request.budget_seconds = 0;
  const Report report = examine(request, events());
  EXPECT_TRUE(report.notes.empty());
  EXPECT_EQ(testing::contents_of(report.saved), "4\n");
  EXPECT_EQ(store::saved_counterexamples("9657").size(), 1U);
  EXPECT_TRUE(history().empty());
}

TEST_F(Examine, AHistoryThatCannotBeWrittenCostsOnlyANote) {
  store::Database().run("PRAGMA user_version = 99");
  Request request = request_for("9657", parity);
  request.budget_seconds = 0;
  const Report report = examine(request, events());
  EXPECT_EQ(report.verdict, judge::Verdict::wrong_answer);
  EXPECT_FALSE(report.submission);
  ASSERT_EQ(report.notes.size(), 1U);
  EXPECT_NE(report.notes[0].in(Locale::en).find("newer banrye"), std::string::npos);
}

}  // namespace
}  // namespace banrye::examine
