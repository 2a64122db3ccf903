// How a built-in problem's output is checked, where answers have several lines or none, or are not unique.
#include <gtest/gtest.h>

#include <algorithm>

#include "core/reader.hpp"
#include "core/strings.hpp"
#include "grade/problem_task.hpp"

namespace banrye::grade {
namespace {

// Given n, print the numbers below n, a line each. With a checker, in any order.
class Listing final : public Instance {
 public:
  explicit Listing(int count) : count_(count) {}

  std::string text() const override { return std::to_string(count_) + "\n"; }

  std::string solve(const Progress&) const override {
    std::string lines;
    for (int number = 0; number < count_; ++number)
      lines += (number > 0 ? "\n" : "") + std::to_string(number);
    return lines;
  }

  bool accepts(std::string_view output) const override {
    const std::string answer = solve({});
    const auto given = words_of(output);
    const auto right = words_of(answer);
    return std::is_permutation(given.begin(), given.end(), right.begin(), right.end());
  }

  Witness explain(const Progress&) const override { return {}; }
  Prediction oracle(Quirks, Observer&) const override { return solve({}); }
  void trace(Trace&) const override {}
  Text disputed() const override { return {}; }
  std::int64_t extent(std::size_t) const override { return count_; }
  std::string resized(std::size_t, std::int64_t) const override { return text(); }
  void smaller(const std::function<bool(std::string)>&) const override {}

 private:
  int count_;
};

constexpr Message listing_title{"n", "n"};

class ListingRules final : public Rules {
 public:
  explicit ListingRules(bool any_order) {
    has_checker = any_order;
    families.push_back({"any", "any", {.small = 4, .large = 3, .max = 1}});
  }

  std::unique_ptr<Instance> read(Reader& reader) const override {
    return std::make_unique<Listing>(reader.integer(listing_title, {0, 999}));
  }

  std::string generate(std::size_t, std::uint64_t seed, Size size) const override {
    return std::to_string(size == Size::small ? seed : 900 + seed) + "\n";
  }
};

Problem listing(bool any_order) {
  static constexpr Info info{
      .id = "1", .name = "listing", .title = listing_title, .seconds = 1, .megabytes = 64};
  static constexpr EmbeddedFile files[] = {{"example.in", "2\n"}};
  return {info, files, std::make_unique<ListingRules>(any_order)};
}

std::string_view verdict_on(const ProblemTask& task, std::string_view input, std::string_view output) {
  return judge::code_of(task.check(task.test_for(input).value(), output));
}

TEST(SamsungForm, TakesAnswersOfSeveralLinesOrNone) {
  const Problem problem = listing(false);
  const auto verdict = [&](std::string_view output) {
    return verdict_on({problem, true}, "3\n2\n0\n1\n", output);
  };
  EXPECT_EQ(verdict("#1 0\n1\n#2 \n#3 0\n"), "AC");
  EXPECT_EQ(verdict("#1\r\n0\r\n1\r\n#2\r\n#3 0"), "AC");
  EXPECT_EQ(verdict("#1 0 1\n#2\n#3 0\n"), "PE");
  EXPECT_EQ(verdict("#1 0\n1\n#2\n#3\n0\n"), "PE");
  EXPECT_EQ(verdict("#1 0\n1\n\n#2\n#3 0\n"), "PE");
  EXPECT_EQ(verdict("#1 1\n0\n#2\n#3 0\n"), "WA");
  EXPECT_EQ(verdict("#1 0\n1\n#3 0\n"), "WA");
  EXPECT_EQ(verdict("#1 0\n#2 1\n#3 0\n"), "WA");
  EXPECT_EQ(verdict("#0\n#1 0\n1\n#2\n#3 0\n"), "WA");
  EXPECT_EQ(verdict("#1 0\n1\n#2\n#3 0\n#4 0\n"), "WA");
}

TEST(Checkers, JudgeEachCaseInEitherForm) {
  const Problem problem = listing(true);
  EXPECT_EQ(verdict_on({problem, false}, "3\n", "2 0 1\n"), "AC");
  EXPECT_EQ(verdict_on({problem, false}, "3\n", "2 0 0\n"), "WA");
  EXPECT_EQ(verdict_on({problem, false}, "0\n", ""), "AC");
  EXPECT_EQ(verdict_on({problem, true}, "2\n2\n3\n", "#1 1 0\n#2 2 1 0\n"), "AC");
  EXPECT_EQ(verdict_on({problem, true}, "2\n2\n3\n", "#1 2 1 0\n#2 1 0\n"), "WA");
  EXPECT_EQ(verdict_on({problem, true}, "1\n2\n", "1 0\n"), "WA");
}

TEST(SamsungForm, NoFileHasTwoHeavyCases) {
  const Problem problem = listing(false);
  const ProblemTask task(problem, true);
  int heavy_before_light = 0;
  for (const Batch& batch : task.batches()) {
    for (const TestMaker& make : batch.tests) {
      const auto cases = task.cases_of(make().value().input);
      const auto is_heavy = [](const auto& instance) { return instance->extent(0) > 900; };
      const auto heavy = std::count_if(cases.begin(), cases.end(), is_heavy);
      EXPECT_LE(heavy, 1);
      heavy_before_light += heavy == 1 && !is_heavy(cases.back()) ? 1 : 0;
    }
  }
  EXPECT_GT(heavy_before_light, 0);
}

}  // namespace
}  // namespace banrye::grade
