#include "align/notation.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace banrye::align {

std::vector<Notation> notations_for(const Layer& layer, Answer answer) {
  std::vector<Notation> notations{{}};
  if (layer.printing.countdown) {
    for (const int offset : {1, -1}) notations.push_back({Notation::Kind::plain, offset});
    for (const int offset : {0, 1, -1, 2}) {
      notations.push_back({Notation::Kind::expiry, offset});
      notations.push_back({Notation::Kind::laid, offset});
    }
    for (const int offset : {0, 1}) notations.push_back({Notation::Kind::age, offset});
  }
  if (layer.printing.renamed) notations.push_back({Notation::Kind::plain, -1});
  if (names_pieces(layer) || layer.look == Look::owner) notations.push_back({Notation::Kind::presence});
  // Free names for pieces would excuse the wrong survivor of a first collision.
  const bool named = layer.printing.renamed || names_pieces(layer);
  if (layer.look == Look::heading || (named && answer != Answer::wrong))
    notations.push_back({Notation::Kind::renamed});
  return notations;
}

Prints::Found Lens::printed(int board, int cell) const {
  const int columns = prints_->size().columns;
  return prints_->at(pile_->window, pile_->boards[board], cell / columns, cell % columns);
}

std::int64_t Lens::written(Value value, int frame) const {
  const std::int64_t offset = notation_.offset;
  switch (notation_.kind) {
    case Notation::Kind::plain:
      return offset + value;
    case Notation::Kind::expiry:
      return offset + value + truth_->step_of(frame);
    case Notation::Kind::laid:
      return offset + value + truth_->step_of(frame) - truth_->highest();
    case Notation::Kind::age:
      return offset + truth_->highest() - value;
    case Notation::Kind::presence:
      return 1;
    case Notation::Kind::renamed:
      break;
  }
  const auto name = their_names_.find(value);
  return name == their_names_.end() ? unreadable : name->second;
}

bool Lens::could_be_a_value(Value actual, int frame) const {
  if (actual == absent) return false;
  if (notation_.kind == Notation::Kind::presence || notation_.kind == Notation::Kind::renamed)
    return actual > 0;
  const std::int64_t shifted = actual - written(0, frame);
  return truth_->holds(notation_.kind == Notation::Kind::age ? -shifted : shifted);
}

bool Lens::could_name(Value value, Value actual) const {
  if (notation_.kind != Notation::Kind::renamed || actual < 0) return false;
  const Layer& layer = truth_->layer();
  if (layer.look == Look::heading && actual > std::ssize(layer.arrows)) return false;
  return !their_names_.contains(value) && !our_names_.contains(actual);
}

Lens::Agreement Lens::agreement_on_blank(Value actual, int frame, int cell) const {
  const Layer& layer = truth_->layer();
  if (actual == absent || actual == 0) return Agreement::empty;
  if (layer.look == Look::heat) return Agreement::none;
  if (truth_->holds_actor(cell, frame)) return Agreement::free;
  if (actual < 0 || (layer.printing.may_be_stale && truth_->was_filled(cell, frame))) return Agreement::free;
  return layer.look == Look::detail || could_be_a_value(actual, frame) ? Agreement::none : Agreement::filler;
}

Lens::Agreement Lens::agreement(Value actual, int frame, int cell, Value expected, Value choice) const {
  const Layer& layer = truth_->layer();
  if (actual == unreadable) return Agreement::free;
  if (expected != layer.blank && actual == written(expected, frame)) return Agreement::value;
  // What a program keeps in a wall is its own affair.
  if (layer.look == Look::heat && expected < 0) return Agreement::free;
  const bool chooses = takes_choices_ && choice != expected;
  if (chooses && choice != layer.blank && actual == written(choice, frame)) return Agreement::choice;
  if (expected == layer.blank) return agreement_on_blank(actual, frame, cell);
  if (!chooses) return could_name(expected, actual) ? Agreement::new_name : Agreement::none;
  if (choice == layer.blank) return actual <= 0 ? Agreement::choice : Agreement::none;
  return could_name(expected, actual) || could_name(choice, actual) ? Agreement::free : Agreement::none;
}

bool Lens::agrees(int board, int frame, int cell) const {
  --budget_->cells;
  return agreement(printed(board, cell).value, frame, cell, truth_->at(frame)[cell],
                   truth_->or_else(frame)[cell]) != Agreement::none;
}

std::vector<int> Lens::wrong_cells(int board, int frame) const {
  std::vector<int> cells;
  for (int cell = 0; cell < cell_count(); ++cell) {
    if (!agrees(board, frame, cell)) cells.push_back(cell);
  }
  return cells;
}

// A faulty spread gets nearly every cell wrong, but keeps the total. A scratch board does not keep it.
int Lens::nearness(int board, int frame) const {
  std::int64_t total = 0;
  std::int64_t surplus = 0;
  std::int64_t distance = 0;
  int filled = 0;
  for (int cell = 0; cell < cell_count(); ++cell) {
    const std::int64_t expected = std::max(truth_->at(frame)[cell], 0);
    const std::int64_t excess = std::max(printed(board, cell).value, 0) - expected;
    filled += expected > 0 ? 1 : 0;
    total += expected;
    surplus += excess;
    distance += std::abs(excess);
  }
  if (2 * distance >= total || 8 * std::abs(surplus) > total) return 0;
  return static_cast<int>(filled * (total - distance) / total);
}

Fit Lens::fit(int board, int frame, Until until) {
  const auto expected = truth_->at(frame);
  const auto choices = truth_->or_else(frame);
  Fit fit;
  std::vector<Value> learnt;
  int agreeing_zeros = 0;
  bool zero_is_blank = false;
  Value filler = absent;
  for (int cell = 0; cell < std::ssize(expected) && (fit.exact() || until == Until::end); ++cell) {
    --budget_->cells;
    const Value actual = printed(board, cell).value;
    switch (agreement(actual, frame, cell, expected[cell], choices[cell])) {
      case Agreement::none:
        ++fit.wrong_cells;
        if (actual > 0) ++(could_be_a_value(actual, frame) ? fit.misplaced : fit.foreign);
        break;
      case Agreement::empty:
        zero_is_blank = zero_is_blank || actual == 0;
        break;
      // One filler for all empty cells is a habit. Many different ones are another kind of board.
      case Agreement::filler:
        fit.evidence -= std::exchange(filler, actual) != actual ? 1 : 0;
        [[fallthrough]];
      case Agreement::free:
        if (actual > 0 && expected[cell] == truth_->layer().blank) ++fit.leftovers;
        break;
      case Agreement::choice:
        fit.by_choice = true;
        [[fallthrough]];
      case Agreement::value:
        if (actual > 0 || expected[cell] < 0) ++fit.evidence;
        if (actual == 0 && expected[cell] > 0) ++agreeing_zeros;
        break;
      case Agreement::new_name:
        their_names_[expected[cell]] = actual;
        our_names_[actual] = expected[cell];
        learnt.push_back(expected[cell]);
        break;
    }
  }
  // Zeros alone could be anything.
  if (!zero_is_blank && fit.evidence > 0) fit.evidence += agreeing_zeros;
  fit.taught_names = !learnt.empty();
  if (fit.exact()) return fit;
  if (until == Until::end && truth_->layer().look == Look::heat) fit.nearness = nearness(board, frame);
  for (const Value value : learnt) our_names_.erase(their_names_.extract(value).mapped());
  return fit;
}

}  // namespace banrye::align
