#include "locate/state/match/sieve.hpp"

#include <algorithm>
#include <bitset>
#include <set>

namespace banrye::locate::state {
namespace {

// Where a board differs: from its neighbour, or from an earlier board. That is the same in any notation.
using Outline = std::bitset<128>;

Outline outline_of(std::span<const CellValue> one, std::span<const CellValue> other) {
  Outline outline;
  for (std::size_t cell = 0; cell < std::min({one.size(), other.size(), outline.size()}); ++cell)
    outline[cell] = one[cell] != other[cell];
  return outline;
}

Outline edges_of(const Board& board) {
  return board.empty() ? Outline() : outline_of(board, std::span(board).subspan(1));
}

double overlap_of(const Outline& one, const Outline& other) {
  const std::size_t shared = (one & other).count();
  return shared == 0 ? 0 : static_cast<double>(shared) / static_cast<double>((one | other).count());
}

// The edges tell a board that is held alone, and the changes one that shares its variable with walls, say.
struct Outlines {
  std::vector<Outline> edges;
  std::vector<Outline> changes;

  void add(const Board& board, const Board* earlier) {
    const auto insert = [](std::vector<Outline>& outlines, const Outline& outline) {
      if (outline.any() && std::ranges::count(outlines, outline) == 0) outlines.push_back(outline);
    };
    insert(edges, edges_of(board));
    if (earlier != nullptr) insert(changes, outline_of(board, *earlier));
  }

  double best_overlap(const Outlines& other) const {
    double best = 0;
    for (const auto kind : {&Outlines::edges, &Outlines::changes}) {
      for (const Outline& mine : this->*kind) {
        for (const Outline& theirs : other.*kind) best = std::max(best, overlap_of(mine, theirs));
      }
    }
    return best;
  }
};

// In the first steps, even a wrong program is nearly right.
Outlines early_outlines(const RightRun& right_run) {
  constexpr int early_steps = 2;
  Outlines outlines;
  std::size_t step_start = 0;
  for (std::size_t frame = 0, steps = 0; frame < right_run.boards.size(); ++frame) {
    const std::vector<Frame>& frames = right_run.trace->frames();
    if (frame > 0 && frames[frame].step != frames[frame - 1].step) {
      steps += right_run.boards[step_start] != right_run.boards[frame - 1] ? 1 : 0;
      step_start = frame - 1;
    }
    if (steps == early_steps) break;
    outlines.add(right_run.boards[frame], frame == 0 ? nullptr : &right_run.boards[frame - 1]);
    outlines.add(right_run.boards[frame], &right_run.boards[step_start]);
  }
  return outlines;
}

Outlines outlines_under(const Reading& reading, const std::vector<FirstValues>& openings, Extent extent,
                        Bags& bags) {
  std::map<const Logged*, Board> boards;
  Outlines outlines;
  for (const FirstValues& opening : openings) {
    const Board* earlier = nullptr;
    for (const Logged* value : opening) {
      const auto [entry, is_new] = boards.try_emplace(value);
      if (is_new) entry->second = reading.read(*value, extent, bags);
      outlines.add(entry->second, std::exchange(earlier, &entry->second));
    }
  }
  return outlines;
}

Extent extent_in(const std::vector<const Aspect*>& aspects, std::size_t run) {
  for (const Aspect* aspect : aspects) {
    if (aspect->right_runs[run].layer >= 0) return aspect->right_runs[run].extent;
  }
  return {};
}

}  // namespace

double likeness_of(const Board& one, const Board& other) {
  const Outline edges = edges_of(one);
  const Outline other_edges = edges_of(other);
  return edges == other_edges ? 1 : overlap_of(edges, other_edges);
}

std::vector<Candidate> candidates_among(const std::vector<const Aspect*>& aspects,
                                        const std::vector<std::vector<FirstValues>>& openings, Bags& bags) {
  constexpr std::size_t sieved_runs = 4;
  constexpr double least_likeness = 0.5;
  constexpr double margin = 0.1;
  std::vector<const Logged*> samples;
  std::vector<std::size_t> runs;
  for (std::size_t run = openings.size(); run-- > 0 && runs.size() < sieved_runs;) {
    std::set<const Logged*> seen;
    for (const FirstValues& opening : openings[run]) {
      for (const Logged* value : opening) {
        if (seen.insert(value).second) samples.push_back(value);
      }
    }
    if (!seen.empty()) runs.push_back(run);
  }
  Extent largest;
  for (const std::size_t run : runs) {
    const Extent one = extent_in(aspects, run);
    largest = {std::max(largest.rows, one.rows), std::max(largest.columns, one.columns), one.margin};
  }
  const std::vector<Reading> readings = readings_of(samples, largest);
  std::vector<Candidate> candidates;
  candidates.reserve(readings.size());
  const bool are_numbers = aspects.front()->is_number();
  for (const Reading& reading : readings)
    candidates.push_back({reading, are_numbers ? aspects : std::vector<const Aspect*>()});
  if (are_numbers || readings.empty()) return candidates;

  std::vector likeness(aspects.size(), std::vector<double>(readings.size()));
  std::vector<int> telling_runs(aspects.size());
  for (const std::size_t run : runs) {
    std::vector<Outlines> expected;
    for (std::size_t aspect = 0; aspect < aspects.size(); ++aspect) {
      expected.push_back(early_outlines(aspects[aspect]->right_runs[run]));
      telling_runs[aspect] += expected.back().edges.empty() && expected.back().changes.empty() ? 0 : 1;
    }
    for (std::size_t index = 0; index < readings.size(); ++index) {
      const Outlines actual = outlines_under(readings[index], openings[run], extent_in(aspects, run), bags);
      for (std::size_t aspect = 0; aspect < aspects.size(); ++aspect)
        likeness[aspect][index] += expected[aspect].best_overlap(actual);
    }
  }

  for (std::size_t aspect = 0; aspect < aspects.size(); ++aspect) {
    const double whole = std::max(telling_runs[aspect], 1);
    const double least =
        std::max(least_likeness * whole, std::ranges::max(likeness[aspect]) - margin * whole);
    for (std::size_t index = 0; index < readings.size(); ++index) {
      if (likeness[aspect][index] >= least) candidates[index].aspects.push_back(aspects[aspect]);
    }
  }
  std::erase_if(candidates, [](const Candidate& candidate) { return candidate.aspects.empty(); });
  return candidates;
}

}  // namespace banrye::locate::state
