#include "locate/locate.hpp"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <thread>

#include "core/error.hpp"
#include "diagnose/cost.hpp"
#include "locate/coverage.hpp"
#include "locate/edit_place.hpp"
#include "locate/hot_lines.hpp"
#include "locate/messages.hpp"
#include "locate/search/hints.hpp"
#include "locate/search/search.hpp"
#include "locate/symptoms.hpp"
#include "run/cancellation.hpp"

namespace banrye::locate {
namespace {

using judge::Verdict;

// Several times the longest solution that a learner writes. The probes have two counters for each of as many
// statements.
constexpr std::size_t most_tokens = 12'000;

// Ends whatever this thread runs once the time is up.
class Deadline {
 public:
  explicit Deadline(double seconds)
      : timer_([this, seconds](const std::stop_token& finished) {
          std::mutex mutex;
          std::unique_lock lock(mutex);
          std::condition_variable_any().wait_for(lock, finished, std::chrono::duration<double>(seconds),
                                                 [] { return false; });
          source_.request_stop();
        }) {}

  bool has_passed() const { return source_.stop_requested(); }

 private:
  std::stop_source source_;
  run::StopScope scope_{source_.get_token()};
  std::jthread timer_;
};

class Locator {
 public:
  Locator(const grade::Judgement& judgement, const diagnose::Diagnosis& diagnosis,
          const LocateOptions& options)
      : judgement_(judgement),
        diagnosis_(diagnosis),
        options_(options),
        failure_(diagnosis.counterexample),
        syntax_(judgement.source.text, judgement.source.language->family),
        effort_(options.budget_seconds, options.report) {}

  Location locate() {
    symptom_ = find_crash(syntax_, diagnosis_);
    if (!symptom_) symptom_ = find_proved_loop(syntax_, diagnosis_);
    if (options_.budget_seconds > 0) {
      const Deadline deadline(options_.budget_seconds);
      attempt("profile", deadline, [&] { profile(); });
      attempt("edits", deadline, [&] { observe_and_try_edits(deadline); });
      attempt("edits", deadline, [&] { consult_sanitizers(); });
    }
    location_.place = repaired_place();
    if (location_.place) location_.fix = fix_between(judgement_.source.text, findings_.repair->text);
    if (!location_.place) location_.place = place_without_repair();
    if (!location_.place && failure_.trial.verdict == Verdict::wrong_answer) location_.place = likely_place();
    if (is_stuck()) location_.loop_line = syntax_.statement(symptom_->statement).first_line;
    return std::move(location_);
  }

 private:
  template <class Step>
  void attempt(std::string_view name, const Deadline& deadline, const Step& step) {
    try {
      step();
    } catch (const run::Cancelled&) {
      if (!deadline.has_passed()) throw;
      mark_incomplete(name);
    } catch (const Failure&) {
      mark_incomplete(name);
    }
  }

  void mark_incomplete(std::string_view step) {
    auto& steps = location_.incomplete;
    if (std::find(steps.begin(), steps.end(), step) == steps.end()) steps.push_back(step);
  }

  bool is_readable() const { return !syntax_.statements().empty() && syntax_.size() <= most_tokens; }
  bool passed_a_limit() const {
    return failure_.trial.run.failure && failure_.trial.verdict != Verdict::runtime_error;
  }
  bool is_too_slow() const { return failure_.trial.verdict == Verdict::time_limit; }
  bool is_stuck() const { return symptom_ && symptom_->place.how == "loop"; }

  void profile() {
    if (symptom_ || !is_readable() || !(passed_a_limit() || is_too_slow())) return;
    effort_.report(messages::profiling);
    if (!diagnosis_.growth && failure_.test.input.size() <= diagnose::small_input_bytes)
      symptom_ = find_stuck_loop(judgement_, syntax_, failure_.test);
    if (symptom_ || failure_.trial.verdict == Verdict::output_limit) return;
    symptom_ = find_hot_lines(judgement_, syntax_, failure_.test);
    if (symptom_ && !is_too_slow())
      symptom_->place.why = joined({symptom_->place.why, messages::memory_runs_out}, " ");
  }

  void follow_state() {
    const auto* task = judgement_.task->built_in();
    if (task == nullptr || failure_.test.cases > 1 || !failure_.trial.failed() || passed_a_limit() ||
        is_too_slow() || !diagnosis_.unstable.empty())
      return;
    effort_.report(messages::following);
    const std::shared_ptr<const Instance> input = std::move(task->cases_of(failure_.test.input).front());
    const state::FollowOptions options{
        .numbered = task->has_cases(), .known_wrong = true, .budget_seconds = options_.budget_seconds / 3};
    follow_ = [task, input, options](const judge::SourceFile& source) {
      return state::follow(source, task->problem(), *input, options);
    };
    location_.comparison = follow_(judgement_.source);
    if (location_.comparison->cut_short) mark_incomplete("state");
  }

  const state::Divergence* divergence() const {
    return location_.comparison && location_.comparison->divergence ? &*location_.comparison->divergence
                                                                    : nullptr;
  }

  // The two copies are built and run side by side.
  void observe_and_try_edits(const Deadline& deadline) {
    const auto crash = crash_with_line(diagnosis_);
    leads_ = {failure_, hints_from(syntax_, failure_, crash ? crash : failure_.trial.run.crash)};
    leads_.hints.is_slow = is_too_slow() && !is_stuck() && !failure_.test.tiny;
    if (symptom_) leads_.hints.failing_statement = symptom_->statement;
    if (is_stuck()) leads_.hints.stuck_loop = symptom_->statement;
    Referee referee(judgement_);
    if (leads_.hints.overruns) leads_.hints.largest_sizes = referee.largest_sizes();
    auto spectrum = run::in_background([&] {
      return is_readable() ? spectrum_of(judgement_.source, syntax_, leads_, referee, effort_) : Spectrum();
    });
    attempt("state", deadline, [&] { follow_state(); });
    leads_.spectrum = spectrum.get();
    if (!is_readable()) return;
    if (const state::Divergence* found = divergence()) {
      leads_.lines = found->lines;
      leads_.mends_state = [this, found](const judge::SourceFile& edited) {
        return state::mends(follow_(edited), *found);
      };
    }
    find_repair(judgement_.source, syntax_, leads_, referee, effort_, findings_);
    if (!findings_.repair && effort_.was_cut_short()) mark_incomplete("edits");
  }

  void consult_sanitizers() {
    if (!repaired_place() && !place_without_repair() && failure_.trial.verdict == Verdict::wrong_answer)
      symptom_ = find_misbehaviour(judgement_, syntax_, diagnosis_);
  }

  std::optional<Place> place_by(const std::optional<Repair>& repair, std::string_view how) const {
    auto place = repair ? place_of(syntax_, *repair) : std::nullopt;
    if (place) place->how = how;
    return place;
  }

  std::optional<Place> repaired_place() const {
    auto place = place_by(findings_.repair, "edit");
    if (!place) return place;
    const Repair& repair = *findings_.repair;
    place->why = repair.edits == 1 ? messages::one_edit(repair.tests)
                                   : messages::several_edits(repair.edits, repair.tests);
    const int statement = syntax_.statement_at(repair.edit.changes.front().span.first);
    if (const Variable* kept = syntax_.variable_named(repair.edit.resets, statement);
        kept != nullptr && failure_.test.cases > 1)
      place->why = joined({messages::kept_variable(kept->name, syntax_.line(kept->token)), place->why}, " ");
    return place;
  }

  // A board goes wrong before the crash that it leads to.
  std::optional<Place> place_without_repair() const {
    if (auto place = place_by(findings_.partial, "partial")) {
      place->why = messages::partial_edit(findings_.partial->tests - 1);
      return place;
    }
    if (divergence() != nullptr && divergence()->place) return divergence()->place;
    return symptom_ ? std::optional(symptom_->place) : std::nullopt;
  }

  std::optional<Place> likely_place() const {
    if (!diagnosis_.unstable.empty() || failure_.test.input.size() > diagnose::small_input_bytes)
      return std::nullopt;
    return find_likely_lines(syntax_, leads_.spectrum, findings_.repairable, leads_.lines);
  }

  const grade::Judgement& judgement_;
  const diagnose::Diagnosis& diagnosis_;
  const LocateOptions& options_;
  const grade::Finding& failure_;
  const Syntax syntax_;
  Effort effort_;
  std::optional<Symptom> symptom_;
  std::function<state::Comparison(const judge::SourceFile&)> follow_;
  Leads leads_;
  Findings findings_;
  Location location_;
};

}  // namespace

Location locate(const grade::Judgement& judgement, const diagnose::Diagnosis& diagnosis,
                const LocateOptions& options) {
  return Locator(judgement, diagnosis, options).locate();
}

}  // namespace banrye::locate
