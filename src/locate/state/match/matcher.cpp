#include "locate/state/match/matcher.hpp"

#include <algorithm>
#include <tuple>

#include "locate/state/match/search.hpp"

namespace banrye::locate::state {
namespace {

// Blanks may have several marks, as floors and walls do, so a cell that was to stay blank keeps its own.
CellValue expected_in(int cell, const Discrepancy& found, const Sighting* before) {
  const RightRun& right_run = found.right_run();
  const auto is_blank = [&](int frame) {
    return right_run.boards[frame][cell] == found.fit->aspect->blank &&
           right_run.alternatives[frame][cell] == found.fit->aspect->blank;
  };
  const bool stays_blank = before != nullptr && is_blank(before->frame) && is_blank(found.wrong->frame);
  return stays_blank ? before->board[cell] : found.fit->notation.written(right_run, found.wrong->frame, cell);
}

}  // namespace

Matcher::Matcher(std::span<const WatchedRun> runs) {
  std::vector<const Trace*> traces;
  std::vector<const Recording*> recordings;
  std::vector<Answer> answers;
  for (const WatchedRun& run : runs) {
    traces.push_back(run.trace);
    recordings.push_back(&run.recording);
    answers.push_back(run.answer);
  }
  aspects_ = aspects_of(traces, bags_);
  fits_ = trusted_fits(search_fits(recordings, aspects_, bags_), answers);
}

std::optional<Discrepancy> Matcher::first_difference() const {
  std::vector<const Fit*> faulty;
  for (const Fit& fit : fits_) {
    if (shows_fault(fit, fits_)) faulty.push_back(&fit);
  }
  if (faulty.empty()) return std::nullopt;
  const auto wrong = [](const Fit* fit) { return &fit->walks.front().wrong.value(); };
  // By the program's clock: a site that some steps pass by dates its boards too early.
  const Sighting* earliest = wrong(std::ranges::min(
      faulty, {}, [&](const Fit* fit) { return std::pair(wrong(fit)->snapshot->tick, wrong(fit)->frame); }));
  // Of the layers that differ at that frame, the best known.
  const Fit* first = std::ranges::min(faulty, {}, [&](const Fit* fit) {
    return std::tuple(wrong(fit)->frame != earliest->frame,
                      std::ranges::find(fits_, fit->aspect, &Fit::aspect), wrong(fit)->moment());
  });
  Discrepancy found{first, wrong(first)};
  const Sighting* before = nullptr;
  for (const Fit& fit : fits_) {
    for (const Sighting& right : fit.walks.front().right) {
      if (fit.aspect != first->aspect || right.frame >= found.wrong->frame ||
          right.snapshot->tick >= found.wrong->snapshot->tick || right.snapshot->tick < found.right_tick)
        continue;
      std::tie(found.right_frame, found.right_tick) = right.moment();
      if (fit.variable == first->variable && fit.reading == first->reading) before = &right;
    }
  }
  found.cells = first->notation.refused(found.wrong->pairing(found.right_run()));
  found.expected = found.wrong->board;
  for (const int cell : found.cells) found.expected[cell] = expected_in(cell, found, before);
  return found;
}

}  // namespace banrye::locate::state
