#include "replay/page.hpp"

#include <gtest/gtest.h>

#include <numeric>

#include "core/random.hpp"
#include "registry.hpp"
#include "replay/samples.hpp"

namespace banrye::replay {
namespace {

std::string line_of(const std::vector<std::int64_t>& numbers) {
  std::string line;
  for (const auto number : numbers) line += std::to_string(number) + ' ';
  line.back() = '\n';
  return line;
}

// Scents that never fade fence each shark in, so that most of them swim for all 1000 seconds.
std::string crowded_scent_sharks() {
  constexpr int side = 20;
  constexpr int sharks = side * side / 2;
  Random random(1);
  std::string text = line_of({side, sharks, 1000});
  for (int row = 0; row < side; ++row) {
    std::vector<std::int64_t> cells(side);
    for (int column = 0; column < side; column += 2) cells[column] = (row * side + column) / 2 + 1;
    text += line_of(cells);
  }
  text += line_of(std::vector<std::int64_t>(sharks, 4));
  for (int order = 0; order < 4 * sharks; ++order) {
    std::vector<std::int64_t> directions{4, 1, 2, 3};
    // Heading right, each goes right first, and so takes a cell that no other wants.
    if (order % 4 != 3) random.shuffle(directions);
    text += line_of(directions);
  }
  return text;
}

std::string dense_dust() {
  constexpr int side = 50;
  Random random(1);
  std::string text = line_of({side, side, 1000});
  for (int row = 0; row < side; ++row) {
    std::vector<std::int64_t> cells(side);
    for (auto& cell : cells) cell = random.between(0, 1000);
    if (row == 20 || row == 21) cells[0] = -1;
    text += line_of(cells);
  }
  return text;
}

std::string full_fishing_ground() {
  constexpr int side = 100;
  Random random(1);
  std::vector<std::int64_t> sizes(side * side);
  std::iota(sizes.begin(), sizes.end(), 1);
  random.shuffle(sizes);
  std::string text = line_of({side, side, side * side});
  for (int cell = 0; cell < side * side; ++cell) {
    text += line_of(
        {cell / side + 1, cell % side + 1, random.between(0, 1000), random.between(1, 4), sizes[cell]});
  }
  return text;
}

void expect_small_page(std::string_view id, const std::string& input, int steps) {
  const Problem* problem = problems::find(id);
  ASSERT_NE(problem, nullptr);
  const Trace trace = trace_of(*problem, input);
  EXPECT_GE(trace.frames().back().step, steps);
  EXPECT_LT(to_html({.input = input, .trace = &trace}).size(), 5'000'000U);
}

TEST(FullSizePage, OfTwoHundredScentSharksIsSmall) {
  expect_small_page("19237", crowded_scent_sharks(), 1000);
}
TEST(FullSizePage, OfDenseDustIsSmall) { expect_small_page("17144", dense_dust(), 1000); }
TEST(FullSizePage, OfAFullFishingGroundIsSmall) { expect_small_page("17143", full_fishing_ground(), 100); }

TEST(FullSizePage, OfAMillionCellsIsSmall) {
  const Trace trace = plain();
  EXPECT_LT(to_html({.trace = &trace}).size(), 1'000'000U);
}

TEST(Page, HoldsNoMarkupOrControlCharacterOfTheUsers) {
  const std::string text = "</script><b>\x1b\xff\r\n";
  const Trace trace = pond();
  const JsonValue report = report_with("WA", text);
  const std::string html =
      to_html({text, text, text, Locale::en, &trace, &report, WrongBoard{0, 0, 0, {text}, {text}, text, 1}});
  for (const auto* part : {"<b>", "\x1b", "\xff", "\r"})
    EXPECT_EQ(html.find(part), std::string::npos) << part;
  EXPECT_NE(html.find(R"("input":"\u003c/script>\u003cb>\\x1b\\xff\n")"), std::string::npos);
}

TEST(Page, ForbidsTheNetwork) {
  const std::string html = to_html({});
  EXPECT_LT(html.find("Content-Security-Policy\" content=\"default-src 'none';"), html.find("<style>"));
}

}  // namespace
}  // namespace banrye::replay
