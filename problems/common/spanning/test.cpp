#include <gtest/gtest.h>

#include <map>
#include <numeric>
#include <set>

#include "problems/problem_support.hpp"

namespace banrye::testing {
namespace {

// The cost of these edges (numbered from 1), and the group in which they leave each vertex.
std::pair<std::int64_t, std::vector<int>> keep(const std::vector<std::int64_t>& input,
                                               const std::vector<std::int64_t>& edges) {
  std::vector<int> groups(input[0]);
  std::iota(groups.begin(), groups.end(), 0);
  std::int64_t cost = 0;
  for (const auto edge : edges) {
    const int from = groups[input[3 * edge - 1] - 1];
    const int to = groups[input[3 * edge] - 1];
    std::replace(groups.begin(), groups.end(), from, to);
    cost += input[3 * edge + 1];
  }
  return {cost, groups};
}

std::int64_t best_of_all_forests(const std::vector<std::int64_t>& input, int parts) {
  std::int64_t best = INT64_MAX;
  for (unsigned subset = 0; subset < 1U << input[1]; ++subset) {
    std::vector<std::int64_t> edges;
    for (int edge = 0; edge < input[1]; ++edge) {
      if ((subset >> edge & 1U) != 0) edges.push_back(edge + 1);
    }
    if (std::ssize(edges) != input[0] - parts) continue;
    const auto [cost, groups] = keep(input, edges);
    if (std::ssize(std::set(groups.begin(), groups.end())) == parts) best = std::min(best, cost);
  }
  return best;
}

TEST(Spanning, TheWitnessIsTheBestOfAllForests) {
  for (const auto& [id, parts] : std::map<std::string, int>{{"1647", 2}, {"1197", 1}, {"1922", 1}}) {
    for (const auto& text : small_inputs(problem(id), 150)) {
      SCOPED_TRACE(text);
      const auto input = numbers_in(text).value();
      const Witness witness = problem(id).parse(text)->explain({});
      const JsonValue data = parse_json(witness.data);
      std::vector<std::int64_t> edges;
      for (const auto& edge : data.at("kept_edges")) edges.push_back(edge.get<int>());
      const auto [cost, groups] = keep(input, edges);
      ASSERT_EQ(std::to_string(cost), witness.answer);
      ASSERT_EQ(std::ssize(data.at("groups")), parts);
      for (const auto& group : data.at("groups")) {
        const int name = groups[group[0].get<int>() - 1];
        ASSERT_EQ(std::count(groups.begin(), groups.end(), name), std::ssize(group));
        for (const auto& vertex : group) ASSERT_EQ(groups[vertex.get<int>() - 1], name);
      }
      ASSERT_TRUE(input[1] > 10 || cost == best_of_all_forests(input, parts));
    }
  }
}

TEST(Spanning, OnlyTheirOwnFamiliesAreDisputed) {
  for (const std::string id : {"1647", "1197", "1922"}) {
    const Rules& rules = problem(id).rules();
    for (std::size_t family = 0; family < rules.families.size(); ++family) {
      const auto name = rules.families[family].name;
      for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        const auto instance =
            problem(id).parse(rules.generate(family, seed, seed > 16 ? Size::large : Size::small));
        ASSERT_EQ(!instance->disputed().empty(), name == "parallel" || (name == "loops" && id != "1922"))
            << name;
      }
    }
  }
}

TEST(Spanning, ADisconnectedGraphIsRefused) {
  const auto* const triangle_and_one = "4 3 1 2 1 2 3 1 3 1 1";
  EXPECT_NE(error_of("1647", triangle_and_one).find("to vertex 4"), std::string::npos);
  EXPECT_ANY_THROW(parse_extended("1647", triangle_and_one));
  EXPECT_NE(error_of("1647", "4 2").find("cannot connect"), std::string::npos);
}

TEST(Spanning, TheAnswerOf1197FitsThirtyTwoBits) {
  std::string path = "2149 2148";
  for (int i = 1; i < 2149; ++i) path += " " + std::to_string(i) + " " + std::to_string(i + 1) + " 1000000";
  EXPECT_NE(error_of("1197", path).find("32-bit"), std::string::npos);
  EXPECT_EQ(parse_extended("1197", path)->solve({}), "2148000000");
}

TEST(Spanning, AFaultAmongManyRowsHasItsPlace) {
  for (const std::string row : {"1 2 1001", "1 2 -5", "1 2 7x", "1 2 123456789012"}) {
    std::string text = "2 20001\n";
    for (int i = 0; i < 20001; ++i) text += i == 15000 ? row + "\n" : "1 2 3\n";
    EXPECT_NE(error_of("1647", text).find("15002, column 5"), std::string::npos) << error_of("1647", text);
  }
}

TEST(Spanning, TwoHousesTellTheTwoLateChecksApart) {
  const auto two_houses = problem("1647").parse("2 1 1 2 9");
  const auto& mistakes = problem("1647").rules().mistakes;
  const auto under = [&](std::string_view id) {
    return outcome_of(*two_houses, {*std::ranges::find(mistakes, id, &Mistake::id)});
  };
  EXPECT_EQ(under("stop-checked-late"), Prediction(9));
  EXPECT_EQ(under("silent-for-two"), Prediction(""));
}

TEST(Spanning, PartsSetsTheNumberOfGroups) {
  const auto* const path = "4 3 1 2 1000000000 2 3 5 3 4 7";
  EXPECT_EQ(parse_extended("1647", path, {"parts=1"})->solve({}), "1000000012");
  EXPECT_EQ(parse_extended("1647", path, {"parts=3"})->solve({}), "5");
  EXPECT_ANY_THROW(parse_extended("1647", path, {"parts=5"}));
}

}  // namespace
}  // namespace banrye::testing
