// Draws the oracle's run as a trace. Each function but the notes commits one frame.
#pragma once

#include "common/swimming/move_notes.hpp"
#include "core/trace.hpp"
#include "fishing-king/shark.hpp"

namespace banrye::problems::fishing_king {

class Drawing {
 public:
  Drawing(Trace& trace, const SharkTank& tank, const std::vector<Shark>& sharks);

  // `caught` is null if the column was empty.
  void fished(int column, const Shark* caught, std::int64_t total);
  void swam();
  void note_meal(const Shark& eater, const Shark& eaten);
  void ate();

 private:
  void note_swim(const Shark& shark);
  void draw_angler();
  void draw_sharks();
  void draw(const Shark& shark);

  Trace& trace_;
  const SharkTank& tank_;
  const std::vector<Shark>& sharks_;
  swimming::MoveNotes move_notes_;
  int second_ = 0;
  int catches_ = 0;
  std::int64_t total_ = 0;
  int sizes_;
  int headings_;
  int speeds_;
  int numbers_;
  int crowds_;
  int angler_;
  // What a right program may hold in place of a heading or a speed.
  int turned_headings_;
  int reduced_speeds_;
};

}  // namespace banrye::problems::fishing_king
