// The page itself, in headless Chromium. Each test runs one function of checks.js inside it.
#include <gtest/gtest.h>
#include <unistd.h>

#include <nlohmann/json.hpp>

#include "registry.hpp"
#include "replay/page.hpp"
#include "replay/samples.hpp"
#include "run/process.hpp"
#include "run/system.hpp"
#include "support/paths.hpp"

namespace banrye::replay {
namespace {

constexpr std::string_view markup =
    "</script><img src=x onerror=\"document.title='run'\"><!-- &amp; /* scripts */";

// The values and notes of a trace's first frames, as the page should read them back.
JsonValue contents_of(const Trace& trace) {
  constexpr int most_frames = 12;
  Playback playback(trace);
  JsonValue frames = JsonValue::array();
  for (int frame = 0; frame < std::min<int>(most_frames, trace.frames().size()); ++frame) {
    playback.seek(frame);
    std::string text;
    for (int layer = 0; layer < std::ssize(trace.layers()); ++layer) {
      for (const auto value : playback.values(layer)) text += std::to_string(value) + ' ';
    }
    for (const Locale locale : {Locale::en, Locale::ko}) {
      for (const auto& note : trace.frames()[frame].notes) text += note.text.in(locale) + ' ';
    }
    frames.push_back(text);
  }
  return frames;
}

class Browser : public ::testing::Test {
 protected:
  void SetUp() override {
    const auto found = run::find_executable("chromium");
    if (!found) GTEST_SKIP() << "chromium is not on PATH";
    chromium_ = *found;
  }

  // "passed", or what went wrong.
  std::string outcome(const Page& page, const std::string& check, const JsonValue& given = {}) const {
    std::string argument;
    for (const char c : given.dump()) argument += c == '<' ? "\\u003c" : std::string(1, c);
    const std::string checks = testing::contents_of(testing::source_dir() / "tests/replay/checks.js");
    const auto file = folder_.write("page.html", to_html(page) + "<script>" + checks + "runCheck(opened, " +
                                                     check + ", " + argument + ")</script>");
    const run::Result result = run::execute(command_for(file));
    constexpr std::string_view opening = "<output>";
    const auto start = result.output.rfind(opening);
    if (start == std::string::npos) return "no outcome: " + result.errors;
    return result.output.substr(start + opening.size(),
                                result.output.rfind("</output>") - start - opening.size());
  }

 private:
  run::Command command_for(const std::filesystem::path& file) const {
    run::Command command{
        .arguments = {chromium_, "--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
                      "--disable-background-networking", "--disable-component-update", "--disable-sync",
                      "--user-data-dir=" + (folder_.path() / "profile").string(), "--window-size=1200,900",
                      "--virtual-time-budget=10000", "--dump-dom", "file://" + file.string()},
        .environment = {"HOME=" + folder_.path().string(),
                        "PATH=" + run::environment_variable("PATH").value_or("")},
        .limits = {.cpu_seconds = 120, .memory_bytes = 8192 * run::mebibyte}};
    if (geteuid() == 0) command.arguments.emplace_back("--no-sandbox");
    return command;
  }

  std::filesystem::path chromium_;
  testing::Sandbox folder_;
};

TEST_F(Browser, MovesByKeysAndControlsAndShowsDetails) {
  const Trace trace = pond();
  EXPECT_EQ(outcome({.problem_id = "1", .title = "Pond", .trace = &trace}, "checkControls"), "passed");
}

TEST_F(Browser, OpensAtTheDifferenceAndKeepsUsersTextAsText) {
  const Trace trace = pond();
  const std::string text(markup);
  const JsonValue report = report_with("WA", text);
  const WrongBoard wrong{4, 0, 2, {"0", "0", "1", "0", "0", "0"}, {"0", "7", text, "0", "0", "0"}, text, 35};
  const Page page{text, text, text, Locale::ko, &trace, &report, wrong};
  EXPECT_EQ(outcome(page, "checkDifference", text), "passed");
}

TEST_F(Browser, ShowsAReportWithoutATrace) {
  const JsonValue report = report_with("AC", "a.cpp");
  EXPECT_EQ(outcome({.report = &report}, "checkReportAlone"), "passed");
}

TEST_F(Browser, ZoomsInOnAMillionCells) {
  const Trace trace = plain();
  EXPECT_EQ(outcome({.trace = &trace}, "checkZoom"), "passed");
}

TEST_F(Browser, ExplainsStacksWallsRoutesAndWhatWasLeftOut) {
  const Trace trace = yard();
  EXPECT_EQ(outcome({.trace = &trace}, "checkYard"), "passed");
}

TEST_F(Browser, ReadsBackAndDrawsEveryExample) {
  JsonValue samples = JsonValue::array();
  const auto add = [&](std::string_view name, const Trace& trace) {
    samples.push_back(
        {{"page", data_of({std::string(name), name, "", {}, &trace})}, {"frames", contents_of(trace)}});
  };
  add("workbench", workbench());
  for (const auto& entry : problems::all()) {
    if (entry.problem().rules().has_replay)
      add(entry.info.name, trace_of(entry.problem(), entry.problem().example()));
  }
  const Trace trace = pond();
  EXPECT_EQ(outcome({.trace = &trace}, "checkSamples", samples), "passed");
}

}  // namespace
}  // namespace banrye::replay
