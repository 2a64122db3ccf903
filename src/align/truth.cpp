#include "align/truth.hpp"

#include <algorithm>
#include <unordered_set>

namespace banrye::align {

History::History(const Trace& trace, int layer, int frames) {
  std::vector<Value> board(trace.cells_of(layer), static_cast<Value>(trace.layers()[layer].blank));
  for (int frame = 0; frame < frames; ++frame) {
    bool changed = frame == 0;
    for (const auto& change : trace.frames()[frame].changes) {
      if (change.layer != layer) continue;
      board[change.cell] = static_cast<Value>(change.value);
      changed = true;
    }
    if (changed) boards_.push_back(board);
    versions_.push_back(static_cast<int>(boards_.size()) - 1);
  }
}

Truth::Truth(const Trace& trace, int layer) : trace_(&trace), index_(layer) {
  for (const Frame& frame : trace.frames()) {
    if (frame.step > trace.compared_steps) break;
    ++frame_count_;
    if (frame.step > 0 && std::ranges::find(phases_, frame.phase) == phases_.end())
      phases_.push_back(frame.phase);
  }
  values_ = History(trace, layer, frame_count_);
  const auto other = std::ranges::find(trace.layers(), this->layer().printing.or_else, &Layer::name);
  if (other != trace.layers().end())
    choices_ = History(trace, static_cast<int>(other - trace.layers().begin()), frame_count_);
  const auto actor = std::ranges::find(trace.layers(), Look::actor, &Layer::look);
  if (actor != trace.layers().end() && actor->view == 0)
    actor_ = History(trace, static_cast<int>(actor - trace.layers().begin()), frame_count_);
  survey();
  add_track(nullptr, phases_);
  for (std::size_t count = phases_.size(); count > 0; --count)
    add_track(phases_[count - 1], std::span(phases_).first(count));
}

void Truth::survey() {
  first_filled_.assign(trace_->cells_of(index_), frame_count_);
  std::unordered_set<Value> seen;
  for (int frame = 0; frame < frame_count_; ++frame) {
    for (const auto& change : trace_->frames()[frame].changes) {
      if (change.layer != index_ || change.value == layer().blank) continue;
      first_filled_[change.cell] = std::min(first_filled_[change.cell], frame);
      seen.insert(static_cast<Value>(change.value));
    }
  }
  names_.assign(seen.begin(), seen.end());
  std::ranges::sort(names_);
}

void Truth::add_track(const Phase* after, std::span<const Phase* const> phases_so_far) {
  Track track{after, {}};
  for (int frame = 0; frame < frame_count_; ++frame) {
    const Frame& shown = trace_->frames()[frame];
    // A step that has none of these phases shows what the step before left.
    if (std::ssize(track.frames) <= shown.step) track.frames.resize(shown.step + 1, std::max(frame - 1, 0));
    if (shown.step == 0 || std::ranges::find(phases_so_far, shown.phase) != phases_so_far.end())
      track.frames[shown.step] = frame;
  }
  const bool known = std::ranges::any_of(tracks_, [&](const Track& other) {
    return std::ranges::equal(track.frames, other.frames,
                              [&](int one, int two) { return same_at(one, two); });
  });
  if (!known) tracks_.push_back(track);
  track_of_phase_[after] = std::move(track);
}

const Track& Truth::track_after(const Phase* phase) const {
  const auto found = track_of_phase_.find(phase);
  return found == track_of_phase_.end() ? tracks_.front() : found->second;
}

bool Truth::same_at(int frame, int other) const {
  return values_.version(frame) == values_.version(other) &&
         (choices_.empty() || choices_.version(frame) == choices_.version(other));
}

bool Truth::holds(std::int64_t value) const {
  return std::binary_search(names_.begin(), names_.end(), value);
}

}  // namespace banrye::align
