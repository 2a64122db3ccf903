#include "kit/rules.hpp"

#include <stdexcept>

#include "kit/draw.hpp"
#include "kit/messages.hpp"
#include "kit/reading.hpp"
#include "kit/recorder.hpp"
#include "kit/structure.hpp"
#include "kit/writing.hpp"

namespace banrye::kit {
namespace {

std::string written(const AnyInput& input) {
  WritingFormat format;
  input.describe(format);
  return format.take();
}

Structure structure_of(const AnyInput& input) {
  Structure structure;
  input.describe(structure);
  return structure;
}

Prediction replayed(const AnyInput& input, Recorder& recorder) {
  Run run({}, nullptr, &recorder);
  return input.run(run, true);
}

}  // namespace

class KitInstance final : public Instance {
 public:
  KitInstance(const KitRules& rules, std::unique_ptr<AnyInput> input)
      : rules_(rules), input_(std::move(input)) {}

  std::string text() const override { return written(*input_); }
  bool accepts(std::string_view output) const override {
    return rules_.has_checker && input_->check(solve({}), output);
  }
  Text disputed() const override { return input_->disputed(); }

  std::string solve(const Progress& progress) const override {
    if (rules_.own_.solver) return input_->solve(progress);
    Run run;
    Prediction prediction = input_->run(run, false);
    if (prediction.kind != Prediction::Kind::prints) throw std::logic_error("the oracle gave no answer");
    return std::move(prediction.answer);
  }

  Witness explain(const Progress& progress) const override {
    if (rules_.own_.witness) return input_->explain(progress);
    Recorder recorder;
    const bool has_events = replayed(*input_, recorder).kind == Prediction::Kind::prints;
    return {.answer = solve(progress), .lines = has_events ? recorder.survey().events : std::vector<Text>()};
  }

  Prediction oracle(Quirks quirks, Observer& observer) const override {
    Run run(quirks, &observer);
    try {
      return input_->run(run, false);
    } catch (const std::out_of_range&) {
      // What a program does once it has left its arrays depends on its language.
      if (quirks.none()) throw;
      return Prediction::Kind::unknown;
    }
  }

  void trace(Trace& trace) const override {
    if (!rules_.has_replay) throw UsageError("no-replay", messages::no_replay);
    Recorder surveyor;
    if (replayed(*input_, surveyor).kind != Prediction::Kind::prints || surveyor.survey().frames == 0)
      throw UsageError("no-replay", messages::too_large_to_replay);
    Recorder recorder(trace, surveyor.survey());
    trace.answer = replayed(*input_, recorder).answer;
  }

  std::int64_t extent(std::size_t dimension) const override {
    return structure_of(*input_).extent(rules_.symbols().at(dimension));
  }

  std::string resized(std::size_t dimension, std::int64_t extent) const override {
    const std::string_view symbol = rules_.symbols().at(dimension);
    if (const std::unique_ptr<AnyInput> own{input_->resized(symbol, extent)}) return written(*own);
    std::string text;
    structure_of(*input_).offer_resized(symbol, extent, [&](std::string candidate) {
      text = std::move(candidate);
      return is_valid(text);
    });
    return text;
  }

  void smaller(const std::function<bool(std::string)>& accept) const override {
    bool accepted = false;
    input_->smaller([&](const AnyInput& other) { return accepted = accepted || accept(written(other)); });
    if (accepted) return;
    const Structure structure = structure_of(*input_);
    if (!structure.offer_with_fewer_items(accept)) structure.offer_with_plainer_values(accept);
  }

 private:
  bool is_valid(std::string_view text) const {
    try {
      Reader reader(source_of(text));
      rules_.input_from(reader);
      reader.expect_end();
      return true;
    } catch (const InputError&) {
      return false;
    }
  }

  const KitRules& rules_;
  std::unique_ptr<AnyInput> input_;
};

KitRules::KitRules() = default;
KitRules::~KitRules() = default;

void KitRules::set_up(const Contents& contents, OwnParts own) {
  contents_ = contents;
  own_ = own;
  has_checker = own.checker;
  has_replay = !contents.layers.empty();
  for (const FamilyText* family : contents.families) {
    const int small = family->inputs.empty() ? family->small : static_cast<int>(family->inputs.size());
    families.push_back({family->id, family->shape, {small, family->large, family->max}});
  }
  mistakes.assign(contents.mistakes.begin(), contents.mistakes.end());
  conditions.assign(contents.conditions.begin(), contents.conditions.end());
  for (const Parameter* parameter : contents.parameters) parameters.push_back(*parameter);
}

std::vector<std::string_view> KitRules::symbols() const {
  Reader reader(source_of(contents_.example));
  return structure_of(*input_from(reader)).dimensions();
}

std::vector<Text> KitRules::dimensions() const {
  const std::vector<std::string_view> names = symbols();
  return {names.begin(), names.end()};
}

std::unique_ptr<AnyInput> KitRules::input_from(Reader& reader) const {
  std::unique_ptr<AnyInput> input(blank());
  ReadingFormat format(reader);
  input->read(format, reader.parameters());
  format.catch_up();
  return input;
}

std::unique_ptr<Instance> KitRules::read(Reader& reader) const {
  return std::make_unique<KitInstance>(*this, input_from(reader));
}

std::string KitRules::generate(std::size_t family, std::uint64_t seed, Size size) const {
  const FamilyText& text = *contents_.families[family];
  if (!text.inputs.empty()) return std::string(text.inputs[(seed - 1) % text.inputs.size()]);
  Draw draw(seed, text.id, size);
  const std::unique_ptr<AnyInput> input(drawn(text, draw));
  if (!input) throw std::logic_error("the family " + std::string(text.id) + " has no code");
  return written(*input);
}

}  // namespace banrye::kit
