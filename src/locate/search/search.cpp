#include "locate/search/search.hpp"

#include <algorithm>

#include "diagnose/cost.hpp"
#include "locate/messages.hpp"
#include "locate/search/hints.hpp"
#include "locate/search/ranking.hpp"
#include "locate/search/screen.hpp"

namespace banrye::locate {
namespace {

// Of the budget.
constexpr double share_for_observing = 0.12;
constexpr double share_for_trying = 0.65;

constexpr int longest_chain = 3;
constexpr int most_rulings = 5;
constexpr std::size_t most_own_builds = 5;
constexpr std::size_t edits_between_looks = 120;
// The share of the failing tests that an edit must repair, for a second fault to be looked for after it.
constexpr double least_progress = 0.2;

// An edit that is not enough, and a test that still fails.
struct Progress {
  Edit edit;
  double share = least_progress;
  std::optional<grade::Finding> failure;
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
        sites_(sites_of(syntax)),
        edits_(propose_edits(syntax, leads.hints)) {}

  void run() {
    referee_.remember(leads_.counterexample.test);
    const bool is_small = leads_.counterexample.test.input.size() <= diagnose::small_input_bytes;
    rank(edits_, syntax_, leads_);
    // On a small input, a larger array would often only hide a wrong index.
    if (!is_small || leads_.hints.overflows || leads_.hints.recurses_too_deep) try_indicated();
    try_own_builds([](const Edit& edit) { return edit.needs_own_build; });
    if (goes_on() && !leads_.spectrum.failing.empty()) try_switched();
    try_indicated();
    if (!leads_.hints.is_slow)
      try_own_builds([&](const Edit& edit) {
        return !edit.is_indicated && !edit.needs_own_build && !switching_cost(syntax_, sites_, edit);
      });
    if (progress_.failure && depth_ + 1 < longest_chain && goes_on()) go_on_from(progress_);
  }

 private:
  // Once the failure has had what it asked for, no small edit makes the method faster.
  bool goes_on() { return !findings_.repair && !findings_.partial && effort_.may_try_more(); }

  void try_switched() {
    effort_.report(messages::trying);
    Screen screen(source_, syntax_, referee_.task(), leads_.counterexample, leads_.spectrum);
    const std::size_t most = effort_.most_edits(syntax_.family()) >> (leads_.hints.is_slow ? 2 : depth_);
    std::size_t tried = 0;
    for (auto& batch : batches_of(syntax_, sites_, edits_, most)) {
      if (tried >= screen.affordable(most) || !goes_on() || !screen.load(batch, leads_.hints.stuck_loop))
        return;
      batch.resize(std::min(batch.size(), std::max(tried, screen.affordable(most)) - tried));
      tried += batch.size();
      for (std::size_t first = 0; first < batch.size() && goes_on(); first += edits_between_looks) {
        effort_.report(messages::trying);
        const std::span chunk(batch.begin() + static_cast<long>(first),
                              std::min(edits_between_looks, batch.size() - first));
        try_survivors(screen, screen.run(chunk, [&] { return effort_.has_spent(share_for_trying); }));
      }
      try_indicated();
    }
  }

  void try_survivors(Screen& screen, std::vector<Effect> effects) {
    std::vector<const Edit*> whole;
    for (Effect& effect : effects) {
      note_repairable(effect);
      if (effect.broken > 0) continue;
      if (!effect.failure) whole.push_back(effect.edit);
      note_progress({*effect.edit, effect.share_repaired(), std::move(effect.failure)});
    }
    put_likeliest_cause_first(whole, source_, syntax_, leads_);
    while (!whole.empty() && !findings_.repair && rulings_ < most_rulings) {
      const Edit* edit = whole.front();
      ++rulings_;
      const auto failure = try_whole(*edit);
      std::erase(whole, edit);
      if (failure && screen.learn(*failure))
        std::erase_if(whole, [&](const Edit* other) { return !screen.passes_last(*other); });
    }
    for (const Edit* rival : whole) {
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

  void note_progress(Progress progress) {
    if (progress.failure && progress.share > progress_.share) progress_ = std::move(progress);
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

  void go_on_from(const Progress& progress) {
    const judge::SourceFile source = applied(source_, syntax_, progress.edit);
    const Syntax syntax(source.text, syntax_.family());
    const grade::Finding& failure = *progress.failure;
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
  const std::vector<Site> sites_;
  std::vector<Edit> edits_;
  Progress progress_;
  int rulings_ = 0;
  bool tried_indicated_ = false;
};

}  // namespace

bool Effort::may_try_more() {
  cut_short_ = cut_short_ || has_spent(share_for_trying);
  return !cut_short_;
}

std::size_t Effort::most_edits(LanguageFamily family) const {
  constexpr double usual_budget_seconds = 20;
  const double usual = family == LanguageFamily::java || family == LanguageFamily::python ? 1200 : 2000;
  return static_cast<std::size_t>(usual * std::max(1.0, budget_seconds_ / usual_budget_seconds));
}

Spectrum spectrum_of(const judge::SourceFile& source, const Syntax& syntax, const Leads& leads,
                     const Referee& referee, const Effort& effort) {
  const Observing observing{source, syntax, referee.task(), referee.small_tests(),
                            share_for_observing * effort.budget_seconds()};
  return leads.hints.is_slow ? observe_work(observing) : observe(observing, leads.counterexample);
}

void find_repair(const judge::SourceFile& source, const Syntax& syntax, const Leads& leads, Referee& referee,
                 Effort& effort, Findings& findings) {
  Search(source, syntax, leads, referee, effort, findings, 0).run();
}

}  // namespace banrye::locate
