#include "locate/state/match/fit.hpp"

#include <algorithm>

namespace banrye::locate::state {
namespace {

// The visits and frames of one run that are still to be paired.
struct Ahead {
  std::span<const std::pair<const Snapshot*, const Logged*>> visits;
  std::span<const int> frames;
  // The program went on after the log's last visit.
  bool is_cut_off = false;
};

std::optional<Sighting> next_sighting(const Fit& fit, const Walk& one, const RightRun& right_run,
                                      Ahead& ahead, BoardReader& read) {
  auto& visits = ahead.visits;
  auto& frames = ahead.frames;
  const auto board_at = [&](std::size_t visit) -> const Board& {
    return read(visits[visit].second, right_run.extent);
  };
  if (fit.skips_repeats && !one.right.empty()) {
    const Sighting& last = one.right.back();
    while (!visits.empty() && board_at(0) == last.board) visits = visits.subspan(1);
    while (!frames.empty() && right_run.boards[frames[0]] == right_run.boards[last.frame])
      frames = frames.subspan(1);
  }
  if (one.wrong || visits.empty() || frames.empty()) return std::nullopt;
  std::size_t visit = 0;
  if (right_run.is_past_a_choice(frames[0])) {
    std::vector<std::size_t> misses;
    for (std::size_t at = 0; at < visits.size(); ++at)
      misses.push_back(fit.notation.refused({&right_run, frames[0], &board_at(at)}).size());
    visit = std::ranges::min_element(misses) - misses.begin();
    if (misses[visit] > 0 && ahead.is_cut_off) return std::nullopt;
  }
  Sighting sighting{visits[visit].first, frames[0], board_at(visit)};
  visits = visits.subspan(visit + 1);
  frames = frames.subspan(1);
  return sighting;
}

// Only cells that change are evidence, since most of a board stays as it was. The first board counts whole.
void take(Sighting sighting, Fit& fit, Walk& one, const RightRun& right_run) {
  const Notation& notation = fit.notation;
  const int earlier = one.right.empty() ? 0 : one.right.back().frame;
  int explained = 0;
  int changes = 0;
  int unexplained = 0;
  bool differs = false;
  CellValue last_value = nothing;
  bool is_varied = false;
  for (int cell = 0; cell < std::ssize(sighting.board); ++cell) {
    if (notation.is_free(right_run, sighting.frame, cell)) continue;
    const CellValue expected = notation.written(right_run, sighting.frame, cell);
    const CellValue before = notation.written(right_run, earlier, cell);
    const CellValue actual = sighting.board[cell];
    if (actual != expected && !notation.accepts(sighting.pairing(right_run), cell)) {
      differs = true;
      // A cell that was to change and did, though to something else, speaks neither for nor against.
      unexplained += expected != before && actual != before ? 0 : 1;
    } else if (actual == expected || (!one.right.empty() && actual != one.right.back().board[cell])) {
      if (expected != notation.blank()) {
        is_varied = is_varied || (last_value != nothing && last_value != expected);
        last_value = expected;
      }
      changes += expected != before ? 1 : 0;
      explained += expected != (one.right.empty() ? notation.blank() : before) ? 1 : 0;
    }
  }
  fit.score += explained - unexplained;
  if (differs) {
    fit.score_of_misses += changes - unexplained;
    one.wrong = std::move(sighting);
    return;
  }
  fit.score += changes > 0 ? 2 : 0;
  fit.tells_values = fit.tells_values || is_varied;
  one.changes += changes;
  if (changes > 0) one.last_change = static_cast<int>(one.right.size());
  one.right.push_back(std::move(sighting));
}

}  // namespace

const Board& BoardReader::operator()(const Logged* value, Extent extent) {
  const auto [found, is_new] = boards_.try_emplace({value, extent.rows, extent.columns});
  if (is_new) found->second = reading_.read(*value, extent, bags_);
  return found->second;
}

void walk(Fit& fit, const Series& series, std::size_t first_visit, BoardReader& read) {
  const std::vector<RightRun>& right_runs = fit.aspect->right_runs;
  std::vector<Ahead> ahead;
  for (std::size_t run = 0; run < series.size(); ++run) {
    const std::span visits = std::span(series[run]).subspan(std::min(first_visit, series[run].size()));
    const std::vector<int>& frames = fit.timeline->frames[run];
    ahead.push_back({visits, frames, !visits.empty() && visits.back().first->is_cut_off});
    fit.walks.push_back(
        {.keeps_pace = !frames.empty() && std::abs(std::ssize(visits) - std::ssize(frames)) <= 1});
  }
  // All runs advance together, so that a notation is learnt from the earliest boards, which are likeliest
  // right.
  std::vector<std::optional<Sighting>> next(series.size());
  for (std::vector<Pairing> pairings;; pairings.clear()) {
    for (std::size_t run = 0; run < series.size(); ++run) {
      next[run] = next_sighting(fit, fit.walks[run], right_runs[run], ahead[run], read);
      if (next[run]) pairings.push_back(next[run]->pairing(right_runs[run]));
    }
    if (pairings.empty()) break;
    fit.notation.learn(pairings);
    for (std::size_t run = 0; run < series.size(); ++run) {
      if (next[run]) take(std::move(*next[run]), fit, fit.walks[run], right_runs[run]);
    }
  }
  // What a guess is free to choose, it pays for.
  if (fit.notation.kind() == Notation::Kind::table) fit.score -= fit.notation.marks();
  if (fit.skips_repeats) --fit.score;
}

}  // namespace banrye::locate::state
