// The right run, arranged for comparing: each printable layer's board at any frame.
#pragma once

#include <algorithm>
#include <map>
#include <span>
#include <vector>

#include "align/tokens.hpp"
#include "core/trace.hpp"

namespace banrye::align {

// A place in the program's loop where it may print: for each step, the frame that a print there shows.
struct Track {
  // Null for the end of the step.
  const Phase* after = nullptr;
  std::vector<int> frames;
};

// A layer's values at every frame. Frames that do not change it share a board.
class History {
 public:
  History() = default;
  History(const Trace& trace, int layer, int frames);

  bool empty() const { return versions_.empty(); }
  std::span<const Value> at(int frame) const { return boards_[versions_[frame]]; }
  int version(int frame) const { return versions_[frame]; }

 private:
  std::vector<std::vector<Value>> boards_;
  std::vector<int> versions_;
};

class Truth {
 public:
  Truth(const Trace& trace, int layer);

  const Layer& layer() const { return trace_->layers()[index_]; }
  int index() const { return index_; }
  int frame_count() const { return frame_count_; }
  int step_of(int frame) const { return trace_->frames()[frame].step; }
  int last_step() const { return step_of(frame_count_ - 1); }
  // A step's first and last frames. Past the end of the run, those of its last step.
  int start_of(int step) const {
    return std::min(step, last_step()) <= 0 ? 0 : end_of(std::min(step, last_step()) - 1) + 1;
  }
  int end_of(int step) const { return tracks_.front().frames[std::clamp(step, 0, last_step())]; }
  // The program goes on past the last step that is compared.
  bool is_cut_short() const { return frame_count_ < std::ssize(trace_->frames()); }
  // In the order in which they first occur.
  const std::vector<const Phase*>& phases() const { return phases_; }
  // The end of the step comes first, and no two show the same boards.
  const std::vector<Track>& tracks() const { return tracks_; }

  // What a print after this phase would show, even if another phase shows the same.
  const Track& track_after(const Phase* phase) const;

  std::span<const Value> at(int frame) const { return values_.at(frame); }
  // What is equally right. The same as `at` where there is no choice.
  std::span<const Value> or_else(int frame) const {
    return (choices_.empty() ? values_ : choices_).at(frame);
  }
  bool same_at(int frame, int other) const;

  // Whether any cell ever has this value, other than as a blank.
  bool holds(std::int64_t value) const;
  Value highest() const { return names_.empty() ? 0 : names_.back(); }
  bool was_filled(int cell, int frame) const { return first_filled_[cell] <= frame; }
  // Programs mark the cell of the piece that the story follows in any way they like.
  bool holds_actor(int cell, int frame) const { return !actor_.empty() && actor_.at(frame)[cell] > 0; }

 private:
  void survey();
  void add_track(const Phase* after, std::span<const Phase* const> phases_so_far);

  const Trace* trace_;
  int index_;
  int frame_count_ = 0;
  History values_;
  History choices_;
  History actor_;
  std::vector<const Phase*> phases_;
  std::vector<Track> tracks_;
  std::map<const Phase*, Track> track_of_phase_;
  std::vector<Value> names_;
  std::vector<int> first_filled_;
};

}  // namespace banrye::align
