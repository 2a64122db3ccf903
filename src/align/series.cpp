#include "align/series.hpp"

#include <algorithm>
#include <array>
#include <tuple>

namespace banrye::align {
namespace {

constexpr int longest_period = 8;
// Boards that may come before the loop's own.
constexpr int most_opening_boards = 4;

using BestByPeriod = std::array<std::optional<Series>, longest_period>;

int likeness(const Series& series) {
  if (!series.misfit) return 0;
  const Fit& fit = *series.misfit;
  const int moved = names_pieces(series.lens.truth().layer()) && fit.foreign == 0 ? fit.misplaced : 0;
  return std::max(0, 2 * fit.evidence + std::min(moved, 1) + fit.nearness);
}

// A wrong survivor looks like a collision not yet settled, but only until the next board.
int length(const Series& series) {
  const int after = series.printed() - series.matched;
  return series.matched - (series.ends_unsettled && (series.misfit || after > 1) ? 1 : 0);
}

// Whatever explains more of the same boards wins, however far-fetched: that is what spares right prints.
bool explains_more(const Series& one, const Series& other) {
  const auto rank = [](const Series& series) {
    const int wrong_cells = series.misfit ? series.misfit->wrong_cells : 0;
    return std::tuple(series.evidence > 0 ? length(series) : 0, series.score(), -wrong_cells);
  };
  return rank(one) > rank(other);
}

void count_match(Series& series, const Fit& fit) {
  series.evidence += fit.evidence;
  const Truth& truth = series.lens.truth();
  if (!truth.same_at(series.frame(series.matched), 0)) series.later_evidence += fit.evidence;
  series.ends_unsettled = fit.by_choice && names_pieces(truth.layer());
  ++series.matched;
}

// The start with pieces missing is not the start: a step has taken them.
bool has_lost_pieces(const Series& opening, const Fit& fit) {
  return opening.first_step == 0 && names_pieces(opening.lens.truth().layer()) &&
         fit.misplaced + fit.foreign == 0;
}

void try_periods(Series opening, BestByPeriod& best) {
  const Notation notation = opening.lens.notation();
  // A series that is wrong from its first board can only be recognised in an ordinary notation.
  const bool ordinary = notation.kind == Notation::Kind::plain && !opening.lens.pile().window.transposed;
  const Fit fit = opening.lens.fit(opening.first_board, opening.frame(0),
                                   ordinary ? Lens::Until::end : Lens::Until::first_wrong_cell);
  if (fit.exact()) {
    count_match(opening, fit);
  } else if (ordinary && !has_lost_pieces(opening, fit)) {
    opening.misfit = fit;
  } else {
    return;
  }
  const int boards = static_cast<int>(opening.lens.pile().boards.size());
  for (int period = 1; period <= std::min(longest_period, boards); ++period) {
    if (opening.first_board >= period + most_opening_boards) continue;
    Series series = opening;
    series.period = period;
    if (!series.misfit) series.extend();
    std::optional<Series>& holder = best[period - 1];
    if (!holder || explains_more(series, *holder)) holder = std::move(series);
  }
}

void try_layer(const Lens& lens, int first_board, BestByPeriod& best, const Budget& budget) {
  for (const Track& track : lens.truth().tracks()) {
    for (const int first_step : {1, 0}) {
      if (first_step < std::ssize(track.frames) && !budget.spent())
        try_periods({lens, &track, first_board, 1, first_step}, best);
    }
  }
}

}  // namespace

int Series::printed() const {
  return (static_cast<int>(lens.pile().boards.size()) - first_board + period - 1) / period;
}

int Series::compared() const {
  return std::min(printed(), static_cast<int>(track->frames.size()) - first_step);
}

void Series::extend() {
  while (matched < compared() && !lens.is_spent()) {
    const Fit fit = lens.fit(board(matched), frame(matched), Lens::Until::end);
    if (!fit.exact()) {
      misfit = fit;
      return;
    }
    count_match(*this, fit);
  }
}

int Series::score() const {
  const int sure = length(*this);
  const int skipped = first_board / period;
  const int assumptions =
      (lens.notation().is_ours() ? 0 : 1) + (lens.pile().window.transposed ? 1 : 0) + 3 * skipped;
  return 6 * (sure < matched ? evidence * sure / matched : evidence) + 2 * likeness(*this) - assumptions;
}

Lens Series::for_excuses(Lens reader) const {
  if (names_pieces(reader.truth().layer()) && printed() > matched + 1) reader.refuse_choices();
  return reader;
}

std::vector<Series> propose_series(const Prints& prints, const std::vector<Truth>& truths, Answer answer,
                                   Budget& budget) {
  std::vector<Series> proposed;
  // The first boards of all piles go first, so that a spent budget costs only the least likely readings.
  for (int first_board = 0; first_board < longest_period + most_opening_boards; ++first_board) {
    for (const Pile& pile : prints.piles()) {
      if (first_board >= std::ssize(pile.boards)) continue;
      BestByPeriod best;
      for (const Truth& truth : truths) {
        for (const Notation notation : notations_for(truth.layer(), answer))
          try_layer(Lens(prints, pile, truth, notation, budget), first_board, best, budget);
      }
      for (std::optional<Series>& series : best) {
        const bool plainest =
            series && series->first_board == 0 && series->period == 1 && !pile.window.transposed;
        if (plainest || (series && series->score() > 0)) proposed.push_back(std::move(*series));
      }
    }
  }
  std::ranges::stable_sort(
      proposed, [](const Series& one, const Series& other) { return one.score() > other.score(); });
  return proposed;
}

}  // namespace banrye::align
