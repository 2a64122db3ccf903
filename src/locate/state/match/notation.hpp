// How a program writes the values of a layer. It is learnt from the program's own boards, by majority.
#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "locate/state/match/aspect.hpp"

namespace banrye::locate::state {

// One of the program's boards, held against one frame.
struct Pairing {
  const RightRun* right_run;
  int frame;
  const Board* actual;
};

class Notation {
 public:
  enum class Kind {
    same,   // but for a shift, and its own marks for a blank and for negative codes
    table,  // a mark of its own for each of a few values
    // A countdown, kept as:
    expiry,
    birth,
    age,
  };

  static std::vector<Kind> kinds_for(const Aspect& aspect);

  Notation(const Aspect& aspect, Kind kind, Bags& bags);

  // What is known already stays as it is.
  void learn(std::span<const Pairing> pairings);

  CellValue written(const RightRun& right_run, int frame, int cell) const;
  CellValue blank() const { return write(aspect_->blank, 0, 0); }
  bool is_free(const RightRun& right_run, int frame, int cell) const;
  bool accepts(const Pairing& pairing, int cell) const;
  std::vector<int> refused(const Pairing& pairing) const;

  Kind kind() const { return kind_; }
  int marks() const { return static_cast<int>(marks_.size()); }
  // Two values of the layer look alike in it.
  bool loses_values() const;

 private:
  bool takes_mark(CellValue value) const;
  const CellValue* mark_of(CellValue value) const;
  CellValue unshifted(CellValue value, int step, std::int64_t full) const;
  CellValue write(CellValue value, int step, std::int64_t full) const;
  bool looks_blank(CellValue actual) const;

  const Aspect* aspect_;
  Kind kind_;
  Bags* bags_;
  std::optional<std::int64_t> shift_;
  std::vector<std::pair<CellValue, CellValue>> marks_;
};

}  // namespace banrye::locate::state
