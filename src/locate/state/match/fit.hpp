// One guess, tried on all runs: at this site, this variable, read in this way, holds that layer after that
// phase.
#pragma once

#include <string_view>
#include <tuple>
#include <vector>

#include "locate/state/match/notation.hpp"

namespace banrye::locate::state {

// One variable at one site: for each run, its value at each visit.
using Series = std::vector<std::vector<std::pair<const Snapshot*, const Logged*>>>;

// Reads each value once, and only when it is asked for.
class BoardReader {
 public:
  BoardReader(const Reading& reading, Bags& bags) : reading_(reading), bags_(bags) {}
  const Board& operator()(const Logged* value, Extent extent);

 private:
  const Reading& reading_;
  Bags& bags_;
  std::map<std::tuple<const Logged*, int, int>, Board> boards_;
};

// A board of the program's, and the frame that it stands for.
struct Sighting {
  const Snapshot* snapshot;
  int frame;
  Board board;

  // In the order of the right run, and then of the program's.
  std::pair<int, std::int64_t> moment() const { return {frame, snapshot->tick}; }
  Pairing pairing(const RightRun& right_run) const { return {&right_run, frame, &board}; }
};

// How far one run's visits went with its frames.
struct Walk {
  std::vector<Sighting> right;
  std::optional<Sighting> wrong;  // the next one
  int changes = 0;                // cells that changed rightly on the way
  int last_change = -1;           // the sighting that showed the last of them
  // The site is reached once for each frame, give or take a loop's exit.
  bool keeps_pace = false;
};

struct Fit {
  std::string_view variable;
  Reading reading;
  const Aspect* aspect;
  const Timeline* timeline;
  Notation notation;
  // Visits and frames that change nothing are left out, for a loop that turns at a pace of its own.
  bool skips_repeats = false;

  std::vector<Walk> walks;  // for each run
  // The cells that it explains, less those that it gets wrong: in all, and in the boards that differ.
  int score = 0;
  int score_of_misses = 0;
  // Some right board had two values besides blanks, so it shows more than where the pieces are.
  bool tells_values = false;
};

// Fills in the walks and scores of a fit, from this visit of each run on.
void walk(Fit& fit, const Series& series, std::size_t first_visit, BoardReader& read);

}  // namespace banrye::locate::state
