// How a run counts as evidence, where answers are long, empty or not unique.
#include "diagnose/sample.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "core/reader.hpp"
#include "core/strings.hpp"

namespace banrye::diagnose {
namespace {

constexpr Message unsaid{"-", "-"};
constexpr Mistake counts_down{"counts-down", unsaid, unsaid, unsaid};
constexpr Mistake stops_early{"stops-early", unsaid, unsaid, unsaid};

// Print the digits from 1 to N in any order, one on a line.
class AnyOrder final : public Instance {
 public:
  explicit AnyOrder(int count) : count_(count) {}

  std::string text() const override { return std::to_string(count_) + "\n"; }
  std::string solve(const Progress&) const override { return digits(count_); }
  bool accepts(std::string_view output) const override {
    return std::ranges::is_permutation(words_of(output), words_of(solve({})));
  }
  Prediction oracle(Quirks quirks, Observer&) const override {
    std::string answer = digits(count_ - (quirks.has(stops_early) ? 1 : 0));
    if (quirks.has(counts_down)) std::reverse(answer.begin(), answer.end());
    return answer;
  }
  Witness explain(const Progress&) const override { return {}; }
  void trace(Trace&) const override {}
  Text disputed() const override { return {}; }
  std::int64_t extent(std::size_t) const override { return count_; }
  std::string resized(std::size_t, std::int64_t) const override { return text(); }
  void smaller(const std::function<bool(std::string)>&) const override {}

 private:
  static std::string digits(int count) {
    std::string lines;
    for (int digit = 1; digit <= count; ++digit) lines += std::to_string(digit) + (digit < count ? "\n" : "");
    return lines;
  }

  int count_;
};

class AnyOrderRules final : public Rules {
 public:
  AnyOrderRules() { has_checker = true; }

  std::unique_ptr<Instance> read(Reader& reader) const override {
    return std::make_unique<AnyOrder>(static_cast<int>(reader.integer("N", {0, 9})));
  }
  std::string generate(std::size_t, std::uint64_t, Size) const override { return "1\n"; }
};

Sample after_run(int count, judge::Verdict verdict, const std::string& output, bool numbered = false) {
  static constexpr Info info{"0", "any-order", unsaid, 1, 128};
  static const Problem problem(info, {}, std::make_unique<AnyOrderRules>());
  Sample sample(problem, std::to_string(count) + "\n");
  sample.record({.verdict = verdict, .run = {.output = output}, .answer = std::string(trimmed(output))},
                numbered, false);
  return sample;
}

TEST(Sample, AnotherRightAnswerCountsForNothing) {
  Sample sample = after_run(3, judge::Verdict::accepted, "2\n1\n3\n");
  EXPECT_FALSE(sample.failed());
  EXPECT_FALSE(sample.exposes({&counts_down}));
  EXPECT_FALSE(sample.confirms({&counts_down}));
  EXPECT_FALSE(sample.refutes({&counts_down}));
  EXPECT_TRUE(sample.refutes({&stops_early}));
}

TEST(Sample, LinesAreComparedWithoutTheirTrailingBlanks) {
  EXPECT_TRUE(after_run(3, judge::Verdict::wrong_answer, "1 \r\n2 \r\n").confirms({&stops_early}));
  EXPECT_TRUE(after_run(3, judge::Verdict::wrong_answer, "2\n1\n").refutes({&stops_early}));
  for (const char* output : {"#1 1\n2\n", "#1\n1\n2\n"})
    EXPECT_TRUE(after_run(3, judge::Verdict::wrong_answer, output, true).confirms({&stops_early})) << output;
  EXPECT_TRUE(after_run(3, judge::Verdict::wrong_answer, "1\n2\n", true).refutes({&stops_early}));
}

TEST(Sample, AnEmptyAnswerMayBeRightOrWrong) {
  EXPECT_FALSE(after_run(0, judge::Verdict::accepted, "").exposes({&stops_early}));
  Sample silent = after_run(1, judge::Verdict::wrong_answer, "");
  EXPECT_TRUE(silent.exposes({&stops_early}));
  EXPECT_TRUE(silent.confirms({&stops_early}));
}

}  // namespace
}  // namespace banrye::diagnose
