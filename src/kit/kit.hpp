// All that a problem.cpp includes. docs/adding-a-problem.md walks through one.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <utility>

#include "core/json_value.hpp"
#include "kit/answer.hpp"
#include "kit/draw.hpp"
#include "kit/format.hpp"
#include "kit/rules.hpp"
#include "kit/run.hpp"
#include "kit/search.hpp"

namespace banrye::kit {

inline constexpr Prediction::Kind crashes = Prediction::Kind::crashes;
inline constexpr Prediction::Kind never_ends = Prediction::Kind::never_ends;
inline constexpr Prediction::Kind no_prediction = Prediction::Kind::unknown;

// The code of one of the families in problem.toml. Its inputs are valid at every size and seed.
template <class Input>
struct Family {
  const FamilyText& text;
  std::function<Input(Draw&)> make;
};

// For `until`: whether the mistake changes the oracle's answer to an input.
template <class Input>
auto shows(const Mistake* mistake, Prediction (*oracle)(Input, Run&)) {
  return [mistake, oracle](const Input& in) {
    Run right;
    Run wrong({mistake}, nullptr);
    return oracle(in, right) != oracle(in, wrong);
  };
}

// Takes a simpler input, which need not be valid. True means that it was accepted: offer no more.
template <class Input>
using Offer = std::function<bool(const Input&)>;

// The first three are required.
template <class Input>
struct Spec {
  void (*format)(Format&, Input&);
  // The statement read literally, and misread under the run's mistakes.
  Prediction (*oracle)(Input, Run&);
  std::vector<Family<Input>> families;

  // Where the oracle is too slow at the limits. It may then give no prediction for a large input.
  std::string (*solve)(const Input&, const Progress&) = nullptr;
  // Where the method to show is not the oracle's.
  Prediction (*replay)(Input, Run&) = nullptr;
  // In place of the replay's first events.
  Witness (*explain)(const Input&, const Progress&) = nullptr;
  // Where several answers are right, and `answer` is one of them. It is `check` in the folder's checker.hpp.
  bool (*check)(const Input&, std::string_view answer, std::string_view output) = nullptr;
  // Not empty where the statement neither allows nor bans this input: what is in doubt about it.
  Text (*disputed)(const Input&) = nullptr;
  // Shrinking steps that the format cannot know, such as skipping the first seconds.
  void (*smaller)(const Input&, const Offer<Input>&) = nullptr;
  // For the sizes that plain cutting would make invalid; nothing for the others.
  std::optional<Input> (*resized)(const Input&, std::string_view symbol, std::int64_t extent) = nullptr;
  // Applies --param before the input is read.
  void (*configure)(Input&, const Parameters&) = nullptr;
};

// Only chooses between the problem's function and the kit's, as it is compiled for every problem.
template <class Input>
class TypedInput final : public KitInstance {
 public:
  TypedInput(const KitRules& rules, const Spec<Input>& spec, Input input)
      : KitInstance(rules), spec_(spec), input_(std::move(input)) {}

  void read(Format& format, const Parameters& parameters) override {
    if (spec_.configure != nullptr) spec_.configure(input_, parameters);
    spec_.format(format, input_);
  }
  void describe(Format& format) const override {
    Input copy = input_;
    spec_.format(format, copy);
  }
  Prediction run(Run& run, bool for_replay) const override {
    return (for_replay && spec_.replay != nullptr ? spec_.replay : spec_.oracle)(input_, run);
  }
  std::string solve(const Progress& progress) const override {
    return spec_.solve != nullptr ? spec_.solve(input_, progress) : KitInstance::solve(progress);
  }
  Witness explain(const Progress& progress) const override {
    return spec_.explain != nullptr ? spec_.explain(input_, progress) : KitInstance::explain(progress);
  }
  bool accepts(std::string_view output) const override {
    return spec_.check != nullptr && spec_.check(input_, solve({}), output);
  }
  Text disputed() const override { return spec_.disputed != nullptr ? spec_.disputed(input_) : Text(); }
  void smaller(const std::function<bool(std::string)>& accept) const override {
    bool accepted = false;
    if (spec_.smaller != nullptr)
      spec_.smaller(input_,
                    [&](const Input& other) { return accepted = accepted || accept(text_of(other)); });
    if (!accepted) KitInstance::smaller(accept);
  }
  std::string resized(std::size_t dimension, std::int64_t extent) const override {
    const auto other =
        spec_.resized != nullptr ? spec_.resized(input_, symbol_of(dimension), extent) : std::nullopt;
    return other ? text_of(*other) : KitInstance::resized(dimension, extent);
  }

 private:
  std::string text_of(const Input& other) const { return TypedInput(rules_, spec_, other).text(); }

  const Spec<Input>& spec_;
  Input input_;
};

template <class Input>
class TypedRules final : public KitRules {
 public:
  TypedRules(const Contents& contents, Spec<Input> spec)
      : KitRules(contents, spec.check != nullptr), spec_(std::move(spec)) {}

 private:
  KitInstance* blank() const override { return new TypedInput(*this, spec_, Input{}); }
  KitInstance* drawn(const FamilyText& text, Draw& draw) const override {
    for (const Family<Input>& family : spec_.families) {
      if (&family.text == &text) return new TypedInput(*this, spec_, family.make(draw));
    }
    return nullptr;
  }

  Spec<Input> spec_;
};

template <class Input>
std::unique_ptr<Rules> rules_of(const Contents& contents, Spec<Input> spec) {
  return std::unique_ptr<Rules>(new TypedRules<Input>(contents, std::move(spec)));
}

}  // namespace banrye::kit
