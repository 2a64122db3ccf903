#include "align/matching.hpp"

#include <algorithm>
#include <optional>
#include <set>

namespace banrye::align {
namespace {

constexpr int boards_matched_ahead = 24;
constexpr int nearby_steps = 2;

// Every `period`-th board of a pile, from `first` up to but not including `end`.
struct BoardRange {
  int first;
  int end;
  int period;
};

struct Match {
  int evidence = 0;
  int leftovers = 0;
};

Match with(Match match, const Fit& fit) {
  return {match.evidence + fit.evidence, match.leftovers + fit.leftovers};
}

// Succeeds if all the boards are true ones, each at most `longest_skip` steps after the one before.
// The earliest frame that fits leaves the most room for the next boards. So another is tried only where the
// choice of frame has fixed a name.
std::optional<Match> match_in_order(Lens lens, BoardRange boards, int longest_skip, int step = 0,
                                    Match so_far = {}) {
  const Truth& truth = lens.truth();
  for (; boards.first < boards.end; boards.first += boards.period) {
    const int last = truth.end_of(step + longest_skip);
    const Lens before = lens;
    for (int frame = truth.start_of(step);; ++frame) {
      if (frame > last || lens.is_spent()) return std::nullopt;
      const Fit fit = lens.fit(boards.first, frame);
      if (!fit.exact()) continue;
      if (!fit.taught_names) {
        so_far = with(so_far, fit);
        step = truth.step_of(frame);
        break;
      }
      const BoardRange later{boards.first + boards.period, boards.end, boards.period};
      if (const auto match =
              match_in_order(lens, later, longest_skip, truth.step_of(frame), with(so_far, fit)))
        return match;
      lens = before;
      while (frame < last && truth.same_at(frame, frame + 1)) ++frame;
    }
  }
  return so_far;
}

// Late in a run, old values would excuse any board. So a match that needs them must rival the suspect's.
bool is_credible(const Match& match, BoardRange boards, const Series& suspect) {
  const int count = (boards.end - boards.first + boards.period - 1) / boards.period;
  return match.leftovers == 0 ||
         match.evidence >= std::min(count, suspect.evidence + suspect.misfit->evidence);
}

// The most evidence that any layer and notation find. All the layers that match are added to `layers`.
std::optional<int> match_any_layer(const Pile& pile, BoardRange boards, int longest_skip,
                                   const Series& suspect, const Context& context, std::set<int>& layers) {
  std::optional<int> best;
  for (const Truth& truth : context.truths) {
    for (const Notation notation : notations_for(truth.layer(), context.answer)) {
      const auto match =
          match_in_order(Lens(context.prints, pile, truth, notation, context.budget), boards, longest_skip);
      if (!match || !is_credible(*match, boards, suspect)) continue;
      layers.insert(truth.index());
      best = std::max(best, std::optional(match->evidence));
    }
  }
  return best;
}

// The evidence that a pile is true up to some way past `board`. It may show several layers in turn.
std::optional<int> match_pile(const Pile& pile, int board, int longest_skip, const Series& suspect,
                              const Context& context) {
  const int end = std::min(board + boards_matched_ahead, static_cast<int>(pile.boards.size()));
  for (int period = 1; period <= std::min(end, static_cast<int>(context.truths.size())); ++period) {
    std::set<int> layers;
    std::optional<int> total = 0;
    for (int first = 0; first < period && total; ++first) {
      const auto evidence =
          match_any_layer(pile, {first, end, period}, longest_skip, suspect, context, layers);
      total = evidence ? std::optional(*total + *evidence) : std::nullopt;
    }
    if (total && std::ssize(layers) >= period) return total;
  }
  return std::nullopt;
}

// Sorted. The fields of an empty cell may all be one token, which tells nothing apart.
std::vector<int> tokens_of_misfit(const Series& series) {
  const bool has_fields = series.lens.pile().boards[series.wrong_board()].fields > 1;
  std::vector<int> tokens;
  for (int cell = 0; cell < series.lens.cell_count(); ++cell) {
    const Prints::Found found = series.lens.printed(series.wrong_board(), cell);
    if (found.value > 0 || !has_fields) tokens.push_back(found.token);
  }
  std::ranges::sort(tokens);
  return tokens;
}

// The first of the pile's boards that reads one of the sorted tokens.
std::optional<int> board_reading(const std::vector<int>& tokens, const Lens& lens, Budget& budget) {
  for (int board = 0; board < std::ssize(lens.pile().boards) && !tokens.empty(); ++board) {
    --budget.cells;
    if (lens.printed(board, 0).token > tokens.back()) break;
    if (lens.printed(board, lens.cell_count() - 1).token < tokens.front()) continue;
    budget.cells -= lens.cell_count();
    for (int cell = 0; cell < lens.cell_count(); ++cell) {
      if (std::ranges::binary_search(tokens, lens.printed(board, cell).token)) return board;
    }
  }
  return std::nullopt;
}

}  // namespace

bool is_of_a_nearby_step(const Series& series, const Context& context) {
  const Truth& truth = series.lens.truth();
  const BoardRange boards{series.first_board, series.wrong_board() + 1, series.period};
  return std::ranges::any_of(notations_for(truth.layer(), context.answer), [&](Notation notation) {
    const Lens lens(context.prints, series.lens.pile(), truth, notation, context.budget);
    return match_in_order(series.for_excuses(lens), boards, nearby_steps).has_value();
  });
}

bool is_all_true(const Series& series, const Context& context) {
  const Truth& truth = series.lens.truth();
  if (match_pile(series.lens.pile(), series.wrong_board(), truth.last_step(), series, context)) return true;
  if (series.is_surely_placed()) return false;
  const std::vector<int> tokens = tokens_of_misfit(series);
  return std::ranges::any_of(context.prints.piles(), [&](const Pile& pile) {
    if (&pile == &series.lens.pile() || pile.window.transposed) return false;
    const auto board =
        board_reading(tokens, Lens(context.prints, pile, truth, {}, context.budget), context.budget);
    return board &&
           match_pile(pile, *board, steps_guessed_at, series, context) >= std::max(series.evidence, 1);
  });
}

}  // namespace banrye::align
