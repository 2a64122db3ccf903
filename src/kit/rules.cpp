#include "kit/rules.hpp"

#include <stdexcept>

#include "kit/draw.hpp"
#include "kit/messages.hpp"
#include "kit/reading.hpp"
#include "kit/run.hpp"
#include "kit/structure.hpp"
#include "kit/writing.hpp"

namespace banrye::kit {
namespace {

Structure structure_of(const KitInstance& input) {
  Structure structure;
  input.describe(structure);
  return structure;
}

Prediction replayed(const KitInstance& input, Recorder& recorder) {
  Run run({}, nullptr, &recorder);
  return input.run(run, true);
}

bool is_valid_input(const Rules& rules, std::string_view text) {
  try {
    Reader reader(source_of(text));
    rules.read(reader);
    reader.expect_end();
    return true;
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

std::string KitInstance::text() const {
  WritingFormat format;
  describe(format);
  return format.take();
}

std::string KitInstance::solve(const Progress& /*progress*/) const {
  Run plain;
  Prediction prediction = run(plain, false);
  if (prediction.kind != Prediction::Kind::prints) throw std::logic_error("the oracle gave no answer");
  return std::move(prediction.answer);
}

Witness KitInstance::explain(const Progress& progress) const {
  Recorder recorder;
  const bool has_events = replayed(*this, recorder).kind == Prediction::Kind::prints;
  return {.answer = solve(progress), .lines = has_events ? recorder.survey().events : std::vector<Text>()};
}

Prediction KitInstance::oracle(Quirks quirks, Observer& observer) const {
  Run observed(quirks, &observer);
  try {
    return run(observed, false);
  } catch (const std::out_of_range&) {
    // What a program does once it has left its arrays depends on its language.
    if (quirks.none()) throw;
    return Prediction::Kind::unknown;
  }
}

void KitInstance::trace(Trace& trace) const {
  if (!rules_.has_replay) throw UsageError("no-replay", messages::no_replay);
  Recorder surveyor;
  if (replayed(*this, surveyor).kind != Prediction::Kind::prints || surveyor.survey().frames == 0)
    throw UsageError("no-replay", messages::too_large_to_replay);
  Recorder recorder(trace, surveyor.survey());
  trace.answer = replayed(*this, recorder).answer;
}

std::string_view KitInstance::symbol_of(std::size_t dimension) const {
  return rules_.symbols().at(dimension);
}

std::int64_t KitInstance::extent(std::size_t dimension) const {
  return structure_of(*this).extent(symbol_of(dimension));
}

std::string KitInstance::resized(std::size_t dimension, std::int64_t extent) const {
  std::string cut;
  structure_of(*this).offer_resized(symbol_of(dimension), extent, [&](std::string candidate) {
    cut = std::move(candidate);
    return is_valid_input(rules_, cut);
  });
  return cut;
}

void KitInstance::smaller(const std::function<bool(std::string)>& accept) const {
  const Structure structure = structure_of(*this);
  if (!structure.offer_with_fewer_items(accept)) structure.offer_with_plainer_values(accept);
}

KitRules::~KitRules() = default;

KitRules::KitRules(const Contents& contents, bool checks) : contents_(contents) {
  has_checker = checks;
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
  return structure_of(static_cast<const KitInstance&>(*read(reader))).dimensions();
}

std::vector<Text> KitRules::dimensions() const {
  const std::vector<std::string_view> names = symbols();
  return {names.begin(), names.end()};
}

std::unique_ptr<Instance> KitRules::read(Reader& reader) const {
  std::unique_ptr<KitInstance> input(blank());
  ReadingFormat format(reader);
  input->read(format, reader.parameters());
  format.catch_up();
  return input;
}

std::string KitRules::generate(std::size_t family, std::uint64_t seed, Size size) const {
  const FamilyText& text = *contents_.families[family];
  if (!text.inputs.empty()) return std::string(text.inputs[(seed - 1) % text.inputs.size()]);
  Draw draw(seed, text.id, size);
  const std::unique_ptr<Instance> input(drawn(text, draw));
  if (!input) throw std::logic_error("the family " + std::string(text.id) + " has no code");
  return input->text();
}

}  // namespace banrye::kit
