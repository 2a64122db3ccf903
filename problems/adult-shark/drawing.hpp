// Draws the oracle's run as a trace. Each function but the notes commits one frame.
#pragma once

#include "adult-shark/state.hpp"
#include "common/swimming/move_notes.hpp"
#include "core/trace.hpp"

namespace banrye::problems::adult_shark {

class Drawing {
 public:
  Drawing(Trace& trace, const State& state, int horizon);

  void started();
  void moved();
  void note_departure(const Shark& loser, const Shark& winner);
  void met();
  // Before the scents are aged.
  void note_fading();
  void faded();
  void marked();

 private:
  void note_move(const Shark& shark);
  void draw_sharks();
  void draw_scents();

  Trace& trace_;
  const State& state_;
  int horizon_;
  swimming::MoveNotes move_notes_;
  int owners_;
  int times_;
  int meetings_;
  int sharks_;
  int headings_;
  int crowds_;
  // What a right program may hold in place of the above, in the middle of a second.
  int last_sharks_;
  int last_headings_;
  int early_owners_;
  int early_times_;
};

}  // namespace banrye::problems::adult_shark
