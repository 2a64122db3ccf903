#include "align/habits.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <tuple>

#include "align/matching.hpp"

namespace banrye::align {
namespace {

using Studies = std::deque<Study>;

// Whatever is concluded of a habit must be seen in this many runs.
constexpr int least_runs = 2;
// Searching a run for series costs far more than checking one in it.
constexpr std::size_t runs_searched = 6;

std::vector<Meaning> meanings_for(const Study& study) {
  std::vector<Meaning> meanings;
  for (const Truth& truth : study.truths()) {
    std::vector<const Phase*> places{nullptr};
    places.insert(places.end(), truth.phases().rbegin(), truth.phases().rend());
    for (const Notation notation : notations_for(truth.layer(), Answer::wrong)) {
      for (const Phase* after : places) {
        for (const int first_step : {1, 0})
          meanings.push_back({truth.layer().name, notation, after, first_step});
      }
    }
  }
  return meanings;
}

std::optional<Series> follow(Study& study, const Pile* pile, const Slot& slot, const Meaning& meaning) {
  const auto truth = std::ranges::find_if(
      study.truths(), [&](const Truth& one) { return one.layer().name == meaning.layer; });
  if (pile == nullptr || truth == study.truths().end() || meaning.first_step > study.last_step())
    return std::nullopt;
  Series series{study.lens(*pile, *truth, meaning.notation), &truth->track_after(meaning.after),
                slot.first_board, slot.period, meaning.first_step};
  series.extend();
  // The start is the input itself.
  if (series.misfit && series.first_step + series.matched == 0) return std::nullopt;
  return series;
}

// How one meaning of one slot fares in all the runs.
struct Record {
  std::vector<std::optional<Series>> series;  // one for each run
  int boards = 0;
  int later_evidence = 0;
  int unsettled = 0;
  int score = 0;

  void add(std::optional<Series> one) {
    if (one) {
      boards += one->evidence > 0 ? one->matched - (one->ends_unsettled ? 1 : 0) : 0;
      later_evidence += one->later_evidence;
      unsettled += one->ends_unsettled && one->misfit ? 1 : 0;
      score += one->score();
    }
    series.push_back(std::move(one));
  }

  bool is_proven() const { return later_evidence >= 2 * convincing; }
  // Where boards fit, their number decides. Otherwise it is how nearly they do.
  auto rank() const { return std::tuple(is_proven(), is_proven() ? boards : score, -unsettled); }
};

struct Candidate {
  Habit habit;
  // Of its likeliest meaning.
  Record record;
  // The runs whose own evidence shows that one of its boards is wrong.
  int seen_wrong = 0;
};

Candidate weigh(const Slot& slot, Studies& studies) {
  std::vector<const Pile*> piles;
  for (Study& study : studies) piles.push_back(pile_in(study, slot));
  Candidate best{{slot}};
  for (const Meaning& meaning : meanings_for(studies.front())) {
    Record record;
    for (std::size_t run = 0; run < studies.size(); ++run)
      record.add(follow(studies[run], piles[run], slot, meaning));
    std::vector<Meaning>& meanings = best.habit.meanings;
    if (!meanings.empty() && record.rank() < best.record.rank()) continue;
    if (!meanings.empty() && record.rank() > best.record.rank()) meanings.clear();
    const bool likeliest = meanings.empty() || record.score > best.record.score;
    meanings.insert(likeliest ? meanings.begin() : meanings.end(), meaning);
    if (likeliest) best.record = std::move(record);
  }
  return best;
}

// Of the ways in which a series' place may scale, the first that most runs bear out.
Slot likeliest_slot(const Series& series, GridSize size, const Studies& studies) {
  return std::ranges::max(slots_of(series, size), {}, [&](const Slot& slot) {
    return std::ranges::count_if(studies, [&](const Study& study) {
      return std::ranges::any_of(study.prints().piles(), [&](const Pile& pile) {
        return has_boards_of(pile, slot, study.prints().size());
      });
    });
  });
}

// The best first.
std::vector<Candidate> candidates_in(Studies& studies) {
  std::map<Slot, int> wrong_runs;
  for (std::size_t run = 0; run < std::min(studies.size(), runs_searched); ++run) {
    Study& study = studies[run];
    Claims claims = study.no_claims();
    for (const Accepted& one : study.accept(claims))
      wrong_runs[likeliest_slot(one.series, study.prints().size(), studies)] += one.wrong ? 1 : 0;
  }
  std::vector<Candidate> candidates;
  for (const auto& [slot, count] : wrong_runs) {
    candidates.push_back(weigh(slot, studies));
    candidates.back().seen_wrong = count;
  }
  std::ranges::stable_sort(candidates, std::greater(), [](const Candidate& one) { return one.record.score; });
  return candidates;
}

int count_runs(const Record& record, Studies& studies, auto holds) {
  int count = 0;
  for (std::size_t run = 0; run < studies.size(); ++run)
    count += record.series[run] && holds(*record.series[run], studies[run]) ? 1 : 0;
  return count;
}

// With a wrong answer the program may have taken more steps, unless the board that was due comes later.
bool has_spare_boards(const Series& series, const Study& study) {
  return series.misfit && !series.lens.truth().is_cut_short() && series.printed() > series.compared() + 1 &&
         (study.answer() == Answer::right || is_completed_soon(series, study.answer()));
}

bool is_trusted(const Candidate& candidate, Studies& studies) {
  const auto count = [&](auto holds) { return count_runs(candidate.record, studies, holds); };
  const auto misfits_with = [&](Answer answer) {
    return count([&](const Series& one, Study& study) { return one.misfit && study.answer() == answer; });
  };
  const int whole = count([](const Series& one, Study&) { return !one.misfit && one.later_evidence > 0; });
  const int harmless = misfits_with(Answer::right);
  const int harmful = misfits_with(Answer::wrong);
  // Boards that mostly fail to fit while the answer is right are probably something else.
  const bool follows_the_run =
      candidate.record.is_proven() && whole + harmful >= std::max(least_runs, harmless);
  if (!follows_the_run && candidate.seen_wrong < least_runs) return false;
  // A program that skips seconds has nothing but true boards where it does not fit.
  const int skipping = count([](const Series& one, Study& study) {
    return one.misfit && one.printed() < study.last_step() + 1 - one.first_step &&
           is_all_true(one, study.context_with(one));
  });
  return 2 * skipping <= harmless + harmful;
}

// False if a better candidate reads its boards.
bool claim(const Record& record, std::vector<Claims>& claims) {
  int free = 0;
  for (std::size_t run = 0; run < claims.size(); ++run) {
    if (const auto& series = record.series[run])
      free += claims[run].are_free(*series, series->printed()) ? 1 : -2;
  }
  if (free <= 0) return false;
  for (std::size_t run = 0; run < claims.size(); ++run) {
    if (const auto& series = record.series[run]) claims[run].take(*series, series->printed());
  }
  return true;
}

// The program gets the benefit of the doubt: the meaning that fits for longest. "Early in the next second"
// may fit as long as "late in this one" only because the right run has no next second.
std::optional<Series> follow(Study& study, const Habit& habit) {
  const Pile* pile = pile_in(study, habit.slot);
  const auto reach = [](const Series& one) { return std::pair(one.matched, one.compared()); };
  std::optional<Series> longest;
  for (const Meaning& meaning : habit.meanings) {
    auto series = follow(study, pile, habit.slot, meaning);
    if (series && (!longest || reach(*series) > reach(*longest))) longest = std::move(series);
  }
  return longest;
}

}  // namespace

Habits::Habits(std::span<const ProgramRun> rehearsals) {
  Studies studies;
  std::vector<Claims> claims;
  for (const ProgramRun& run : rehearsals) {
    claims.push_back(studies.emplace_back(run).no_claims());
    ever_wrong_ = ever_wrong_ || run.answer == Answer::wrong;
  }
  for (Candidate& candidate : candidates_in(studies)) {
    const bool irregular = count_runs(candidate.record, studies, has_spare_boards) >= least_runs;
    if ((!irregular && !is_trusted(candidate, studies)) || !claim(candidate.record, claims)) continue;
    if (irregular) {
      irregular_.push_back(candidate.habit.slot);
    } else {
      regular_.push_back(std::move(candidate.habit));
    }
  }
  if (!std::ranges::all_of(studies, &Study::searched_all)) regular_.clear();
}

Accepted Habits::judge(const Series& series, Study& study) const {
  const Context context = study.context_with(series);
  const Stray stray = follow_loosely(series, context.budget);
  const bool ends_early = series.first_step + series.printed() <= study.last_step();
  const bool catches_up = series.lens.truth().step_of(stray.last_frame) > series.first_step + series.matched;
  const bool skips = (ends_early || catches_up) && series.matched + stray.boards == series.printed();
  if (skips || (series.printed() > series.compared() && is_all_true(series, context)))
    return {series, stray, false, true};
  // A program that has never given a wrong answer needs this run's own evidence, and a step to show the harm.
  const bool wrong = ever_wrong_ || study.answer() == Answer::wrong
                         ? breaks_its_habit(series, context)
                         : series.matched + 1 < series.compared() && is_really_wrong(series, stray, context);
  return {series, {}, wrong, series.matched > 0};
}

std::vector<Accepted> Habits::read(Study& study, Claims& claims) const {
  std::vector<Accepted> accepted;
  for (const Habit& habit : regular_) {
    const auto series = follow(study, habit);
    if (!series) continue;
    claims.take(*series, series->printed());
    accepted.push_back(series->misfit ? judge(*series, study)
                                      : Accepted{.series = *series, .recognised = true});
  }
  return accepted;
}

bool Habits::is_irregular(const Series& series, const Study& study) const {
  return std::ranges::any_of(irregular_, [&](const Slot& slot) {
    return has_boards_of(series.lens.pile(), slot, study.prints().size());
  });
}

}  // namespace banrye::align
