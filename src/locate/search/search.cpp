#include "locate/search/search.hpp"

#include <algorithm>

#include "diagnose/cost.hpp"
#include "locate/edits/switchboard.hpp"
#include "locate/messages.hpp"
#include "locate/search/hints.hpp"
#include "locate/search/ranking.hpp"
#include "locate/search/screen.hpp"

namespace banrye::locate {
namespace {

constexpr int longest_chain = 3;
constexpr std::size_t long_shots_for_an_edit = 6;
constexpr int most_rulings = 5;
constexpr std::size_t most_own_builds = 5;
constexpr double seconds_between_looks = 0.5;
// Among thousands of long shots, one may repair fewer inputs than this by chance.
constexpr std::size_t fewest_failures_for_long_shots = 5;
// They grow with the square of the source.
constexpr std::size_t most_tokens_for_long_shots = 4000;
// The share of the failing tests that an edit must repair, for a second fault to be looked for after it.
constexpr double least_progress = 0.15;

// An edit that is not enough, and a test that still fails.
struct Progress {
  Edit edit;
  double share = 0;
  grade::Finding failure;
};

bool is_past_a_limit(const grade::Finding& finding) {
  const judge::Verdict verdict = finding.trial.verdict;
  return !finding.test.tiny &&
         (verdict == judge::Verdict::time_limit || verdict == judge::Verdict::memory_limit);
}

class Search {
 public:
  Search(const judge::SourceFile& source, const Syntax& syntax, const Leads& leads, Referee& referee,
         Effort& effort, Findings& findings, int depth)
      : source_(source),
        syntax_(syntax),
        leads_(leads),
        referee_(referee),
        effort_(effort),
        findings_(findings),
        depth_(depth),
        proposals_(syntax, leads.hints),
        switching_{
            source, syntax, proposals_.sites, referee.task(), leads.counterexample, leads.hints.stuck_loop},
        screen_(syntax, leads.spectrum),
        edits_(propose_edits(proposals_)) {}

  void run() {
    referee_.remember(leads_.counterexample.test);
    const bool is_small = leads_.counterexample.test.input.size() <= diagnose::small_input_bytes;
    rank(edits_, syntax_, leads_);
    // On a small input, a larger array would often only hide a wrong index.
    if (!is_small || leads_.hints.overflows || leads_.hints.recurses_too_deep) try_indicated();
    try_own_builds([](const Edit& edit) { return edit.needs_own_build; });
    if (goes_on()) try_usual_edits();
    try_indicated();
    if (!leads_.hints.is_slow)
      try_own_builds([&](const Edit& edit) {
        return !edit.is_indicated && !edit.needs_own_build &&
               !switching_cost(syntax_, proposals_.sites, edit);
      });
    if (goes_on()) follow_best_progress();
    if (depth_ > 0) return;
    if (suits_long_shots()) try_long_shots();
    while (!progress_.empty() && has_spare_time()) follow_best_progress();
  }

 private:
  // Once the failure has had what it asked for, no small edit makes the method faster.
  bool is_open() const { return !findings_.repair && !findings_.partial; }
  bool goes_on() { return is_open() && effort_.may_try_more(); }

  bool has_spare_time() const { return is_open() && effort_.has_spare_time(); }

  bool suits_long_shots() const {
    const Spectrum& seen = leads_.spectrum;
    const bool needs_other_method = leads_.counterexample.trial.verdict == judge::Verdict::time_limit &&
                                    leads_.hints.stuck_loop == no_statement;
    return !needs_other_method && syntax_.size() <= most_tokens_for_long_shots &&
           std::ssize(seen.failing) + std::ssize(seen.passing) >= ample_tests &&
           std::max(seen.failing.size(), referee_.known_failures()) >= fewest_failures_for_long_shots;
  }

  // Hands on those that repair the counterexample, a few at a time.
  void try_switched(const std::vector<Edit>& edits, std::size_t most, const std::function<bool()>& may_go_on,
                    const std::function<void(SwitchedProgram&, Edits)>& look_at) {
    if (leads_.spectrum.failing.empty()) return;
    rulings_ = 0;
    SwitchedBuilds builds(switching_, edits, most, screen_.counterexample());
    while (!builds.is_empty() && rulings_ < most_rulings && may_go_on()) {
      const auto program = builds.next();
      if (!program) continue;
      for (std::span rest(program->edits()); !rest.empty() && may_go_on();) {
        effort_.report(messages::trying);
        Edits cleared;
        const grade::Stopwatch watch;
        // The first few show how long a run is.
        for (std::size_t count = 16; !rest.empty() && watch.seconds() < seconds_between_looks; count *= 2) {
          const auto some = rest.first(std::min(rest.size(), count));
          rest = rest.subspan(some.size());
          std::ranges::copy(program->clearing(screen_.counterexample(), some), std::back_inserter(cleared));
        }
        look_at(*program, std::move(cleared));
      }
      try_indicated();
    }
  }

  void try_usual_edits() {
    const std::size_t most = effort_.most_edits() >> (leads_.hints.is_slow ? 2 : depth_);
    const auto look_at = [&](SwitchedProgram& program, Edits edits) {
      const Edits whole = screen_.clearing_all(program, edits);
      for (const Edit* edit : whole)
        note_repairable({edit, static_cast<int>(leads_.spectrum.failing.size())});
      judge_in_turn(program, whole);
      if (!goes_on()) return;
      std::erase_if(edits, [&](const Edit* edit) { return std::ranges::count(whole, edit) > 0; });
      for (const Effect& effect : screen_.effects_of(program, std::move(edits))) {
        note_repairable(effect);
        if (effect.broken == 0 && effect.missed > 0 && is_open()) note_progress(program, effect);
      }
    };
    try_switched(
        edits_, most, [&] { return goes_on(); }, look_at);
  }

  void try_long_shots() {
    if (!has_spare_time()) return;
    std::vector<Edit> edits = propose_long_shots(proposals_);
    rank(edits, syntax_, leads_);
    try_switched(
        edits, long_shots_for_an_edit * effort_.most_edits(), [&] { return has_spare_time(); },
        [&](SwitchedProgram& program, Edits some) {
          judge_in_turn(program, screen_.clearing_all(program, std::move(some)));
        });
  }

  void judge_in_turn(SwitchedProgram& program, Edits edits) {
    put_likeliest_cause_first(edits, source_, syntax_, leads_);
    while (!edits.empty() && !findings_.repair && rulings_ < most_rulings) {
      ++rulings_;
      const auto failure = try_whole(*edits.front());
      edits.erase(edits.begin());
      if (const Hurdle* learnt = failure ? screen_.learn(*failure) : nullptr)
        edits = program.clearing(*learnt, edits);
    }
    for (const Edit* rival : edits) {
      if (findings_.repair) findings_.repair->rivals.push_back(*rival);
    }
  }

  void note_repairable(const Effect& effect) {
    double& share = findings_.repairable[syntax_.statement_at(effect.edit->changes.front().span.first)];
    share = std::max(
        share, (effect.repaired - 1.0) / (effect.repaired + effect.missed) * (effect.broken > 0 ? 0.6 : 1));
  }

  // Returns the failure, if it compiles and is not right.
  std::optional<grade::Finding> try_whole(const Edit& edit) {
    effort_.report(messages::verifying);
    judge::SourceFile copy = applied(source_, syntax_, edit);
    referee_.remember(leads_.counterexample.test);
    Ruling ruling = referee_.judge(copy);
    if (ruling.passed) findings_.repair = {std::move(copy.text), ruling.tests, edit};
    if (!ruling.failure) return std::nullopt;
    const grade::Finding& failure = *ruling.failure;
    const bool is_other_fault = !grade::fails_alike(failure.trial, leads_.counterexample.trial) ||
                                failure.test.tiny != leads_.counterexample.test.tiny;
    const bool is_past_counterexample = failure.test.input != leads_.counterexample.test.input ||
                                        passes(failure.trial, leads_.counterexample);
    if (is_past_counterexample) note_progress({edit, is_other_fault ? 1 : 0.5, failure});
    // Any other edit may be right only because it is slow, as when it turns a method into brute force.
    if (edit.is_indicated && is_past_counterexample && is_past_a_limit(failure) &&
        !is_past_a_limit(leads_.counterexample) && ruling.tests >= ample_tests)
      findings_.partial = {std::move(copy.text), ruling.tests, edit};
    return std::move(ruling.failure);
  }

  double progress_at(const Edit& edit) const {
    const auto found = progress_.find(line_of(edit));
    return found == progress_.end() ? least_progress : found->second.share;
  }

  int line_of(const Edit& edit) const { return syntax_.line(edit.changes.front().span.first); }

  void note_progress(Progress progress) {
    if (progress.share > progress_at(progress.edit)) progress_[line_of(progress.edit)] = std::move(progress);
  }

  void note_progress(SwitchedProgram& program, const Effect& effect) {
    if (effect.share_repaired() <= progress_at(*effect.edit)) return;
    grade::Trial trial = program.run(generous_hurdle(effect.first_missed->test), effect.edit);
    // It only ran out of steps there.
    if (passes(trial, leads_.counterexample)) return judge_in_turn(program, {effect.edit});
    // The lines of a crash are the copy's.
    if (trial.run.crash) trial.run.crash->line = 0;
    note_progress({*effect.edit, effect.share_repaired(), {effect.first_missed->test, std::move(trial)}});
  }

  void try_indicated() {
    if (!std::exchange(tried_indicated_, true))
      try_own_builds([](const Edit& edit) { return edit.is_indicated; });
  }

  template <class Test>
  void try_own_builds(const Test& is_chosen) {
    // C builds several times as fast as the others.
    std::size_t left = most_own_builds * (syntax_.family() == LanguageFamily::c ? 3 : 1);
    for (const Edit& edit : edits_) {
      if (!is_chosen(edit)) continue;
      if (left-- == 0 || !goes_on()) return;
      try_whole(edit);
    }
  }

  void follow_best_progress() {
    if (progress_.empty() || depth_ + 1 == longest_chain) return;
    const auto best = std::ranges::max_element(
        progress_, {}, [](const auto& one) { return std::pair(one.second.share, one.second.edit.weight); });
    const Progress progress = std::move(progress_.extract(best).mapped());
    const judge::SourceFile source = applied(source_, syntax_, progress.edit);
    const Syntax syntax(source.text, syntax_.family());
    const grade::Finding& failure = progress.failure;
    if (is_past_a_limit(failure)) return;
    Leads leads{.counterexample = failure,
                .hints = hints_from(syntax, failure, failure.trial.run.crash),
                .earlier_text = progress.edit.changes.back().text};
    leads.spectrum = spectrum_of(source, syntax, leads, referee_, effort_);
    Findings next;
    Search(source, syntax, leads, referee_, effort_, next, depth_ + 1).run();
    if (next.repair)
      findings_.repair = {next.repair->text, next.repair->tests, progress.edit, next.repair->edits + 1};
  }

  const judge::SourceFile& source_;
  const Syntax& syntax_;
  const Leads& leads_;
  Referee& referee_;
  Effort& effort_;
  Findings& findings_;
  const int depth_;
  Proposals proposals_;
  const Switching switching_;
  Screen screen_;
  std::vector<Edit> edits_;
  // The best for each line.
  std::map<int, Progress> progress_;
  int rulings_ = 0;
  bool tried_indicated_ = false;
};

}  // namespace

Spectrum spectrum_of(const judge::SourceFile& source, const Syntax& syntax, const Leads& leads,
                     const Referee& referee, const Effort& effort) {
  const Observing observing{source, syntax, referee.task(), referee.small_tests(),
                            effort.seconds_for_observing()};
  return leads.hints.is_slow ? observe_work(observing) : observe(observing, leads.counterexample);
}

void find_repair(const judge::SourceFile& source, const Syntax& syntax, const Leads& leads, Referee& referee,
                 Effort& effort, Findings& findings) {
  Search(source, syntax, leads, referee, effort, findings, 0).run();
}

}  // namespace banrye::locate
