// What an oracle takes and gives. One oracle is the statement read literally, every misreading of it (through
// its quirks), and the source of the facts about a run (through its observer).
#pragma once

#include <algorithm>
#include <concepts>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/text.hpp"

namespace banrye {

// A plausible misreading. Declare it `inline constexpr`: its address is its identity.
struct Mistake {
  // Models that differ only in a detail that real programs vary in share one id, and are named alike.
  std::string_view id;
  Message title;
  // What the statement says, and what a program with this mistake seems to do instead.
  // Neither gives the solution away.
  Message rule;
  Message instead;
};

// A named fact about an input or its run. Declare it `inline constexpr` too.
struct Condition {
  std::string_view id;
  // A clause that can stand in a list: "k = 1", "three sharks meet", "상어 세 마리가 만남".
  Message phrase;
};

// The mistakes that a run of the oracle makes: none, one or a pair.
struct Quirks {
  const Mistake* first = nullptr;
  const Mistake* second = nullptr;

  bool has(const Mistake& mistake) const { return first == &mistake || second == &mistake; }
  bool none() const { return first == nullptr && second == nullptr; }
  bool operator==(const Quirks&) const = default;
};

// What a program that followed the oracle would do.
struct Prediction {
  enum class Kind {
    prints,
    crashes,
    never_ends,
    // No prediction: the behaviour is undefined or depends on details, or the input is too large for the
    // oracle.
    unknown,
  };

  Prediction(Kind what) : kind(what) {}
  // An empty answer is a program that prints nothing.
  Prediction(std::string printed) : answer(std::move(printed)) {}
  Prediction(const char* printed) : answer(printed) {}
  template <std::integral Number>
  Prediction(Number printed) : answer(std::to_string(printed)) {}

  bool operator==(const Prediction&) const = default;

  Kind kind = Kind::prints;
  std::string answer;
};

class Observer {
 public:
  void mark(const Condition& condition, bool holds = true) {
    if (holds && !has(condition)) facts_.push_back(&condition);
  }
  bool has(const Condition& condition) const {
    return std::find(facts_.begin(), facts_.end(), &condition) != facts_.end();
  }
  const std::vector<const Condition*>& facts() const { return facts_; }

  // One more second that a person would have to follow by hand. The shrinker prefers few.
  void count_step() { ++steps_; }
  int steps() const { return steps_; }

 private:
  std::vector<const Condition*> facts_;
  int steps_ = 0;
};

}  // namespace banrye
