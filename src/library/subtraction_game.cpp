// The table of winners doubles until its second half suggests a period that period_holds() can prove.
#include <banrye/subtraction_game.hpp>

#include <algorithm>
#include <cassert>
#include <limits>
#include <numeric>
#include <span>

namespace banrye {
namespace {

constexpr std::uint64_t first_table_size = 64;
constexpr std::uint64_t max_table_size = std::uint64_t{1} << 32;
// What a pile costs apart from its moves.
constexpr std::uint64_t steps_per_pile = 12;

void mark_moves_from(std::uint64_t pile, const std::vector<std::uint64_t>& moves,
                     std::span<std::uint8_t> marks) {
  for (const std::uint64_t move : moves) {
    if (pile + move >= marks.size()) break;
    marks[pile + move] = 1;
  }
}

// The shortest period of the table's second half, traced back to its start, if it repeats there in full.
SubtractionGame::Period suggest_period(const std::vector<std::uint8_t>& table) {
  const std::size_t half = table.size() / 2;
  const std::uint8_t* const tail = table.data() + half;
  // Knuth, Morris and Pratt: border[i] is the longest proper prefix of tail[0..i] that is also its suffix.
  std::vector<std::uint32_t> border(half);
  std::uint32_t matched = 0;
  for (std::size_t i = 1; i < half; ++i) {
    while (matched > 0 && tail[i] != tail[matched]) matched = border[matched - 1];
    if (tail[i] == tail[matched]) ++matched;
    border[i] = matched;
  }
  const std::size_t length = half - matched;
  if (2 * length > half) return {};
  std::size_t start = half;
  while (start > 0 && table[start - 1] == table[start - 1 + length]) --start;
  return {start, length};
}

}  // namespace

SubtractionGame::SubtractionGame(const Rules& rules) : moves_(rules.moves), misere_(rules.misere) {
  std::sort(moves_.begin(), moves_.end());
  moves_.erase(std::unique(moves_.begin(), moves_.end()), moves_.end());
  assert(!moves_.empty() && moves_.front() >= 1 && moves_.back() <= max_pile);
  for (const std::uint64_t move : moves_) unit_ = std::gcd(unit_, move);
  for (std::uint64_t& move : moves_) move /= unit_;
}

std::optional<SubtractionGame> SubtractionGame::solve(const Rules& rules, std::uint64_t max_stones,
                                                      std::uint64_t max_work, const Progress& progress) {
  assert(max_stones <= max_pile);
  SubtractionGame game(rules);
  for (std::uint64_t size = first_table_size; size <= max_table_size; size *= 2) {
    const std::uint64_t work = game.tabulate(size, max_work);
    if (work > max_work) break;
    game.period_ = suggest_period(game.wins_);
    if (game.period_.length > 0 && game.period_holds()) return game;
    game.period_ = {};
    if (max_stones / game.unit_ < size) return game;
    if (progress) progress(static_cast<double>(work) / static_cast<double>(max_work));
  }
  return std::nullopt;
}

// Each losing pile makes winners of the piles one move above it. Returns the steps that this and the proof
// need, and leaves off as soon as they pass max_work.
std::uint64_t SubtractionGame::tabulate(std::uint64_t size, std::uint64_t max_work) {
  std::uint64_t work = size * steps_per_pile;
  if (work > max_work) return work;
  wins_.assign(size, 0);
  if (misere_) std::fill_n(wins_.begin(), std::min(size, moves_.front()), 1);
  for (std::uint64_t pile = 0; pile < size && work <= max_work; ++pile) {
    if (wins_[pile] != 0) continue;
    mark_moves_from(pile, moves_, wins_);
    work += moves_.size();
  }
  return work;
}

// Only one labelling of all piles has no move between two losers and gives every winner a move to a loser.
// The table is right as far as it goes, so it is enough to show that its periodic extension has both
// properties. No move needs to fit in the table, which is what settles a set like the powers of 4.
bool SubtractionGame::period_holds() const {
  const std::uint64_t size = wins_.size();
  // A winner of the last period passes its move on to later periods if the loser it reaches recurs too.
  std::vector<std::uint8_t> wins_again(size);
  for (std::uint64_t pile = period_.start; pile < size; ++pile) {
    if (wins_[pile] == 0) mark_moves_from(pile, moves_, wins_again);
  }
  if (!std::equal(wins_.rbegin(), wins_.rbegin() + period_.length, wins_again.rbegin())) return false;
  // Every loser behaves like one that comes before the end of the first period.
  for (std::uint64_t pile = 0; pile < period_.start + period_.length; ++pile) {
    if (wins_[pile] != 0) continue;
    if (!std::all_of(moves_.begin(), moves_.end(),
                     [&](std::uint64_t move) { return pile_wins(pile + move); }))
      return false;
  }
  return true;
}

bool SubtractionGame::pile_wins(std::uint64_t pile) const {
  if (pile < wins_.size()) return wins_[pile] != 0;
  assert(period_.length > 0);
  return wins_[period_.start + (pile - period_.start) % period_.length] != 0;
}

bool SubtractionGame::wins(std::uint64_t stones) const { return pile_wins(stones / unit_); }

std::optional<std::uint64_t> SubtractionGame::winning_move(std::uint64_t stones) const {
  const std::uint64_t pile = stones / unit_;
  for (const std::uint64_t move : moves_) {
    if (move <= pile && !pile_wins(pile - move)) return move * unit_;
  }
  return std::nullopt;
}

std::vector<std::uint64_t> SubtractionGame::losing_piles(std::uint64_t begin, std::uint64_t end) const {
  std::vector<std::uint64_t> piles;
  for (std::uint64_t stones = begin; stones < end; ++stones) {
    if (!wins(stones)) piles.push_back(stones);
  }
  return piles;
}

std::optional<SubtractionGame::Period> SubtractionGame::period() const {
  const std::uint64_t most_units = std::numeric_limits<std::uint64_t>::max() / unit_;
  if (period_.length == 0 || period_.start + period_.length > most_units) return std::nullopt;
  return Period{period_.start * unit_, period_.length * unit_};
}

}  // namespace banrye
