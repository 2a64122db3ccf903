#include "diagnose/sample.hpp"

#include "core/strings.hpp"
#include "judge/compare.hpp"

namespace banrye::diagnose {
namespace {

Prediction outcome_of(const grade::Trial& trial, bool numbered, bool hangs) {
  using judge::Verdict;
  if (trial.verdict == Verdict::runtime_error) return Prediction::Kind::crashes;
  if (trial.verdict == Verdict::time_limit && hangs) return Prediction::Kind::never_ends;
  if (trial.run.failure || trial.verdict == Verdict::time_limit) return Prediction::Kind::unknown;
  const bool is_unclear = trial.noisy && judge::has_other_answers(trial.run.output, trial.answer);
  std::string_view answer = is_unclear ? trial.run.output : trial.answer;
  if (numbered && !answer.empty() && take_word(answer) != "#1") return "without its label: " + trial.answer;
  return judge::bare_answer(answer);
}

}  // namespace

const Prediction& Sample::predicted(Quirks model) {
  const std::pair key(model.first, model.second);
  if (const auto found = predictions_.find(key); found != predictions_.end()) return found->second;
  Observer observer;
  Prediction outcome =
      text_.size() <= largest_oracle_input ? instance_->oracle(model, observer) : Prediction::Kind::unknown;
  outcome.answer = judge::bare_answer(outcome.answer);
  if (model.none()) observer_ = std::move(observer);
  return predictions_.emplace(key, std::move(outcome)).first->second;
}

const std::string& Sample::answer() {
  if (!answer_) answer_ = judge::bare_answer(instance_->solve({}));
  return *answer_;
}

bool Sample::exposes(Quirks model) {
  const Prediction& outcome = predicted(model);
  if (outcome.kind != Prediction::Kind::prints) return outcome.kind != Prediction::Kind::unknown;
  return outcome.answer != answer() && !(has_checker_ && instance_->accepts(outcome.answer));
}

const Observer& Sample::observer() {
  predicted({});
  return observer_;
}

void Sample::record(grade::Trial trial, bool numbered, bool hangs) {
  seen_ = outcome_of(trial, numbered, hangs);
  trial_ = std::move(trial);
}

bool Sample::refutes(Quirks model) {
  return was_seen() && predicted(model).kind != Prediction::Kind::unknown && !confirms(model) &&
         (failed() || exposes(model));
}

Samples spread(const Samples& samples, std::size_t count) {
  if (samples.size() <= count) return samples;
  Samples chosen;
  for (std::size_t index = 0; index < count; ++index)
    chosen.push_back(samples[index * samples.size() / count]);
  return chosen;
}

}  // namespace banrye::diagnose
