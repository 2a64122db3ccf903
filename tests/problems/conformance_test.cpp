#include "problems/conformance.hpp"

#include <map>
#include <set>

#include "core/error.hpp"
#include "core/test_plan.hpp"
#include "core/trace.hpp"
#include "core/unicode.hpp"
#include "judge/compare.hpp"
#include "kit/format.hpp"
#include "kit/rules.hpp"
#include "registry.hpp"

namespace banrye::testing {
namespace {

std::vector<std::string> names() {
  std::vector<std::string> all;
  for (const auto& entry : problems::all()) all.emplace_back(entry.info.name);
  return all;
}

TEST_P(Conformance, EveryFamilyIsValidStableAndRoundTrips) {
  for (std::size_t family = 0; family < rules.families.size(); ++family) {
    for (const Size size : {Size::small, Size::large, Size::max}) {
      for (const std::uint64_t seed : {std::uint64_t{0}, ~std::uint64_t{0}}) {
        SCOPED_TRACE(std::string(rules.families[family].name) + " " + std::string(name_of(size)));
        const std::string text = rules.generate(family, seed, size);
        ASSERT_EQ(error_of(GetParam(), text), "");
        ASSERT_TRUE(subject.parse(text)->text() == text);
        if (text.size() > 100'000) break;
        ASSERT_TRUE(rules.generate(family, seed, size) == text);
      }
    }
  }
}

TEST_P(Conformance, ThePlanIsQuickEnoughForSlowLanguages) {
  EXPECT_EQ(rules.families.at(0).name, "random");
  const auto small = planned_recipes(subject, Size::small);
  EXPECT_LE(small.size(), 160U);
  std::size_t heavy = 0;
  for (const auto& input : planned_inputs(subject)) heavy += input.size() > 20'000 ? 1 : 0;
  EXPECT_LE(heavy, 10U);
  EXPECT_FALSE(small.empty());
  for (const auto& recipe : small)
    EXPECT_LE(recipe.make(subject).size(), 3000U) << rules.families[recipe.family].name;
}

// Whether each value, or each word's length, has been at the ends of its range.
struct EndsReached final : kit::Format {
  EndsReached() : Format(false, true, false) {}

  std::int64_t number(Name name, const Range& range, std::int64_t value) override {
    auto& ends = by_name[name.phrase != nullptr ? name.phrase->pattern(Locale::en) : name.symbol];
    ends.first = ends.first || value == range.min;
    ends.second = ends.second || value == range.max || !range.max_is_reachable;
    return value;
  }
  void letters(Name name, const Range& length, std::string_view, std::string& value) override {
    number(name, length, std::ssize(value));
  }

  std::map<std::string_view, std::pair<bool, bool>> by_name;
};

TEST_P(Conformance, ThePlanReachesEachBoundAtBothEnds) {
  EndsReached reached;
  for (const auto& input : planned_inputs(subject))
    dynamic_cast<const kit::KitInstance&>(*subject.parse(input)).describe(reached);
  ASSERT_FALSE(reached.by_name.empty());
  for (const auto& [name, ends] : reached.by_name) {
    EXPECT_TRUE(ends.first) << "no test has the least " << name;
    EXPECT_TRUE(ends.second) << "no test has the greatest " << name;
  }
}

TEST_P(Conformance, SolverOracleAndWitnessAgreeAndEveryConditionOccurs) {
  auto inputs = planned_inputs(subject);
  for (auto& input : small_inputs(subject, seeded_inputs)) inputs.push_back(std::move(input));
  std::map<std::string_view, std::size_t> occurrences;
  for (const auto& input : inputs) {
    SCOPED_TRACE(clipped(input, 1000));
    const auto instance = subject.parse(input);
    Observer observer;
    const Prediction literal = instance->oracle({}, observer);
    const Witness witness = instance->explain({});
    if (input.size() < 20'000) {
      ASSERT_EQ(witness.answer, instance->solve({}));
    }
    ASSERT_TRUE(literal == Prediction::Kind::unknown || is_right(*instance, literal.answer))
        << clipped(literal.answer, 200);
    ASSERT_TRUE(parse_json(witness.data).is_object());
    for (const Text& line : witness.lines) ASSERT_FALSE(line.in(Locale::ko).empty());
    for (const auto* fact : observer.facts()) ++occurrences[fact->id];
  }
  for (const auto* condition : rules.conditions) {
    EXPECT_GT(occurrences[condition->id], 0U) << condition->id;
    EXPECT_LT(occurrences[condition->id], inputs.size()) << condition->id;
  }
}

TEST_P(Conformance, TheOracleFollowsEverySmallInput) {
  for (const auto& input : small_inputs(subject, 40))
    ASSERT_EQ(outcome_of(*subject.parse(input)).kind, Prediction::Kind::prints) << input;
}

TEST_P(Conformance, ThePlanCatchesEveryMistakeAndNoTwoAreAlike) {
  EXPECT_GE(rules.mistakes.size(), info.set.empty() ? 0U : 2U);
  std::vector<std::unique_ptr<Instance>> instances;
  for (const auto& input : planned_inputs(subject)) instances.push_back(subject.parse(input));
  const std::size_t planned = instances.size();
  for (const auto& input : small_inputs(subject, 200)) instances.push_back(subject.parse(input));

  // Outcomes are worked out only as far as they are needed, since the large ones are slow.
  std::map<std::pair<const Mistake*, std::size_t>, Prediction> known;
  const auto outcome = [&](const Mistake* mistake, std::size_t test) -> const Prediction& {
    const auto found = known.find({mistake, test});
    if (found != known.end()) return found->second;
    return known.emplace(std::pair(mistake, test), outcome_of(*instances[test], {mistake})).first->second;
  };
  const auto differ = [&](const Mistake* one, const Mistake* other, std::size_t tests) {
    for (std::size_t test = 0; test < tests; ++test) {
      const Prediction unknown = Prediction::Kind::unknown;
      if (instances[test]->disputed().empty() && outcome(one, test) != outcome(other, test) &&
          outcome(one, test) != unknown && outcome(other, test) != unknown) {
        return true;
      }
    }
    return false;
  };

  for (const auto* mistake : rules.mistakes) {
    EXPECT_TRUE(differ(mistake, nullptr, planned)) << "no test catches " << mistake->id;
    for (const auto* other : rules.mistakes) {
      if (other == mistake) break;
      // Twins that break different rules are named together, as alternatives.
      if (other->id == mistake->id || other->rule.pattern(Locale::en) != mistake->rule.pattern(Locale::en))
        continue;
      EXPECT_TRUE(differ(mistake, other, instances.size())) << mistake->id << " is the same as " << other->id;
    }
  }
}

TEST_P(Conformance, EveryPairOfMistakesRunsToAnEnd) {
  for (const auto& input : small_inputs(subject, is_thorough ? 12 : 3)) {
    const auto instance = subject.parse(input);
    for (const auto* first : rules.mistakes) {
      for (const auto* second : rules.mistakes) {
        if (first == second) break;
        ASSERT_EQ(outcome_of(*instance, {first, second}), outcome_of(*instance, {second, first}));
      }
    }
  }
}

TEST_P(Conformance, AReplayEndsOnTheAnswerAndGivesItsReasons) {
  EXPECT_FALSE(info.simulation && rules.has_checker) << "a watched run is held to the one answer";
  if (!rules.has_replay) {
    Trace trace;
    EXPECT_THROW(subject.parse(subject.example())->trace(trace), UsageError);
    EXPECT_FALSE(info.set.starts_with("samsung")) << "every Samsung problem has a replay";
    return;
  }
  auto inputs = small_inputs(subject, 30);
  inputs.emplace_back(subject.example());
  const std::size_t small = inputs.size();
  inputs.push_back(rules.generate(0, 1, is_thorough ? Size::max : Size::large));
  std::set<std::string_view> said;
  for (const auto& input : inputs) {
    SCOPED_TRACE(clipped(input, 1000));
    const auto instance = subject.parse(input);
    Trace trace;
    try {
      instance->trace(trace);
    } catch (const UsageError&) {
      ASSERT_EQ(&input - inputs.data(), small) << "only a large input may be too large to replay";
      continue;
    }
    ASSERT_TRUE(is_right(*instance, trace.answer));
    ASSERT_EQ(trace.frames().front().step, 0);
    ASSERT_TRUE(std::ranges::is_sorted(trace.frames(), {}, &Frame::step));
    for (const Frame& frame : trace.frames()) {
      for (const Note& note : frame.notes) {
        if (!said.insert(note.text.pattern(Locale::en)).second) continue;
        ASSERT_FALSE(note.text.in(Locale::en).empty() || note.text.in(Locale::ko).empty());
      }
    }
    const auto is_compared = [](const Layer& layer) { return layer.compared; };
    ASSERT_TRUE(!info.simulation || std::ranges::any_of(trace.layers(), is_compared));
  }
  EXPECT_FALSE(said.empty());
}

TEST_P(Conformance, ALargeInputCanBeCutDown) {
  const auto instance = subject.parse(rules.generate(0, 1, Size::large));
  bool is_cut = rules.dimensions().empty();
  for (std::size_t dimension = 0; dimension < rules.dimensions().size(); ++dimension) {
    const std::int64_t extent = instance->extent(dimension);
    const auto smaller =
        subject.parse_if_valid(instance->resized(dimension, std::max<std::int64_t>(1, extent * 3 / 4)));
    is_cut = is_cut || (smaller != nullptr && smaller->extent(dimension) < extent);
    EXPECT_FALSE(instance->resized(dimension, 1).empty());
  }
  EXPECT_TRUE(is_cut) << "no size of the input can be lowered: give the problem a `resized`";
}

}  // namespace

bool Conformance::is_right(const Instance& instance, const std::string& output) const {
  return rules.has_checker ? instance.accepts(output)
                           : judge::compare_output(instance.solve({}), output) == judge::Verdict::accepted;
}

INSTANTIATE_TEST_SUITE_P(Each, Conformance, ::testing::ValuesIn(names()), [](const auto& given) {
  std::string name = given.param;
  std::replace(name.begin(), name.end(), '-', '_');
  return name;
});

}  // namespace banrye::testing
