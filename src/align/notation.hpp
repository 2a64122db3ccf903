// The ways in which a program may write a layer's values, and how well one printed board fits one frame.
#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "align/align.hpp"
#include "align/prints.hpp"
#include "align/truth.hpp"

namespace banrye::align {

struct Notation {
  enum class Kind {
    plain,     // the value, plus the offset
    expiry,    // of a countdown: the step at which it runs out, plus the offset
    laid,      // the step at which it began, plus the offset
    age,       // the steps since then, plus the offset
    presence,  // 1 for any value
    renamed,   // in names of the program's own, learnt as they appear
  };

  Kind kind = Kind::plain;
  int offset = 0;

  bool is_ours() const { return kind == Kind::plain && offset == 0; }
};

// Ours comes first.
std::vector<Notation> notations_for(const Layer& layer, Answer answer);

// Its values tell one piece from another.
inline bool names_pieces(const Layer& layer) {
  return layer.look == Look::token || layer.look == Look::piece;
}

struct Fit {
  // The filled cells that agree, less whatever had to be assumed to make them agree.
  int evidence = 0;
  int wrong_cells = 0;
  // Wrong cells that hold a value which the layer has somewhere, and those that hold one which it never has.
  int misplaced = 0;
  int foreign = 0;
  // Cells that should be empty, and pass as old values or fillers.
  int leftovers = 0;
  // A cell agrees only by the layer's `or_else`.
  bool by_choice = false;
  bool taught_names = false;
  // For amounts that are about right: the filled cells, less the share of the total that is misplaced.
  int nearness = 0;

  bool exact() const { return wrong_cells == 0; }
};

// The cells that may still be looked at. Once it is spent, no difference can be vouched for.
struct Budget {
  std::int64_t cells;

  bool spent() const { return cells < 0; }
};

// Reads a pile's boards as one layer in one notation.
class Lens {
 public:
  enum class Until { first_wrong_cell, end };

  Lens(const Prints& prints, const Pile& pile, const Truth& truth, Notation notation, Budget& budget)
      : prints_(&prints), pile_(&pile), truth_(&truth), notation_(notation), budget_(&budget) {}

  const Pile& pile() const { return *pile_; }
  const Truth& truth() const { return *truth_; }
  Notation notation() const { return notation_; }
  int cell_count() const { return prints_->size().rows * prints_->size().columns; }
  bool is_spent() const { return budget_->spent(); }
  void refuse_choices() { takes_choices_ = false; }

  // Names are learnt from a board that fits exactly.
  Fit fit(int board, int frame, Until until = Until::first_wrong_cell);
  bool agrees(int board, int frame, int cell) const;
  std::vector<int> wrong_cells(int board, int frame) const;

  Prints::Found printed(int board, int cell) const;
  // What the program should have printed for a value that is not blank. `unreadable` for an unlearnt name.
  std::int64_t written(Value value, int frame) const;

 private:
  enum class Agreement { none, empty, filler, free, value, choice, new_name };

  Agreement agreement(Value actual, int frame, int cell, Value expected, Value choice) const;
  Agreement agreement_on_blank(Value actual, int frame, int cell) const;
  int nearness(int board, int frame) const;
  bool could_be_a_value(Value actual, int frame) const;
  bool could_name(Value value, Value actual) const;

  const Prints* prints_;
  const Pile* pile_;
  const Truth* truth_;
  Notation notation_;
  Budget* budget_;
  bool takes_choices_ = true;
  std::unordered_map<Value, Value> their_names_;
  std::unordered_map<Value, Value> our_names_;
};

}  // namespace banrye::align
