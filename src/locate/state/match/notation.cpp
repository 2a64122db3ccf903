#include "locate/state/match/notation.hpp"

#include <algorithm>

namespace banrye::locate::state {
namespace {

// Boyer and Moore's vote, which finds the majority if there is one.
struct Vote {
  CellValue leader = 0;
  int lead = -1;

  void add(CellValue cell) {
    if (lead <= 0) *this = {cell, 0};
    lead += cell == leader ? 1 : -1;
  }
};

std::int64_t full_of(const RightRun& right_run) { return right_run.trace->layers()[right_run.layer].full; }

}  // namespace

std::vector<Notation::Kind> Notation::kinds_for(const Aspect& aspect) {
  constexpr std::size_t most_marks = 9;
  if (aspect.layer->countdown) return {Kind::same, Kind::expiry, Kind::birth, Kind::age};
  const bool has_codes =
      aspect.is_number() ? !aspect.layer->arrows.empty() : aspect.layer->look != Look::stack;
  if (aspect.distinct_values <= most_marks && has_codes) return {Kind::same, Kind::table};
  return {Kind::same};
}

Notation::Notation(const Aspect& aspect, Kind kind, Bags& bags)
    : aspect_(&aspect), kind_(kind), bags_(&bags) {
  const Layer& layer = *aspect.layer;
  const bool may_shift = layer.renamed || layer.countdown || !layer.arrows.empty();
  const bool is_position = aspect.facet == Aspect::Facet::row || aspect.facet == Aspect::Facet::column;
  if (!is_position && (!may_shift || aspect.facet == Aspect::Facet::heights)) shift_ = 0;
}

void Notation::learn(std::span<const Pairing> pairings) {
  constexpr CellValue least_sentinel = 99;
  Vote shift;
  std::map<CellValue, Vote> marks;
  for (const auto& [right_run, frame, actual] : pairings) {
    for (std::size_t cell = 0; cell < actual->size(); ++cell) {
      const CellValue value = right_run->boards[frame][cell];
      if (takes_mark(value)) {
        if (mark_of(value) == nullptr) marks[value].add((*actual)[cell]);
      } else if (!shift_ && is_number(value) && is_number((*actual)[cell])) {
        shift.add((*actual)[cell] - unshifted(value, right_run->step_of(frame), full_of(*right_run)));
      }
    }
  }
  if (shift.lead >= 0) shift_ = shift.leader;
  for (const auto& [value, vote] : marks) {
    const bool is_a_mark = vote.leader <= 0 || (vote.leader >= least_sentinel && is_number(vote.leader));
    marks_.emplace_back(value, kind_ != Kind::same || is_a_mark ? vote.leader : value);
  }
}

CellValue Notation::written(const RightRun& right_run, int frame, int cell) const {
  return write(right_run.boards[frame][cell], right_run.step_of(frame), full_of(right_run));
}

bool Notation::is_free(const RightRun& right_run, int frame, int cell) const {
  return (aspect_->layer->may_be_stale || aspect_->is_number()) &&
         right_run.boards[frame][cell] == aspect_->blank;
}

bool Notation::accepts(const Pairing& pairing, int cell) const {
  const auto& [right_run, frame, board] = pairing;
  if (is_free(*right_run, frame, cell)) return true;
  const CellValue actual = (*board)[cell];
  for (const CellValue value : {right_run->boards[frame][cell], right_run->alternatives[frame][cell]}) {
    const CellValue expected = write(value, right_run->step_of(frame), full_of(*right_run));
    const bool is_blank = value == aspect_->blank;
    if (actual == expected || (is_blank && looks_blank(actual))) return true;
    // A piece that has left may linger in a list, on any cell.
    if (aspect_->layer->may_be_stale && (is_blank || bags_->holds(actual, expected))) return true;
  }
  return false;
}

std::vector<int> Notation::refused(const Pairing& pairing) const {
  std::vector<int> cells;
  for (int cell = 0; cell < std::ssize(*pairing.actual); ++cell) {
    if (!accepts(pairing, cell)) cells.push_back(cell);
  }
  return cells;
}

bool Notation::loses_values() const {
  return kind_ == Kind::table && std::ranges::any_of(marks_, [&](const auto& one) {
           return std::ranges::any_of(marks_, [&](const auto& other) {
             const bool is_stale = aspect_->layer->may_be_stale && other.first == aspect_->blank;
             return one.first != other.first && one.first != aspect_->blank && one.second == other.second &&
                    !is_stale;
           });
         });
}

bool Notation::takes_mark(CellValue value) const {
  return kind_ == Kind::table || value == aspect_->blank || (value < 0 && !aspect_->is_number());
}

const CellValue* Notation::mark_of(CellValue value) const {
  for (const auto& [marked, mark] : marks_) {
    if (marked == value) return &mark;
  }
  return nullptr;
}

CellValue Notation::unshifted(CellValue value, int step, std::int64_t full) const {
  if (kind_ == Kind::expiry) return value + step;
  if (kind_ == Kind::birth) return value + step - full;
  return kind_ == Kind::age ? full - value : value;
}

CellValue Notation::write(CellValue value, int step, std::int64_t full) const {
  if (!takes_mark(value)) return bags_->shifted(unshifted(value, step, full), shift_.value_or(0));
  const CellValue* mark = mark_of(value);
  return mark != nullptr ? *mark : value;
}

// A program may have several marks for a blank: 0 at the start and -1 for a piece that was taken.
bool Notation::looks_blank(CellValue actual) const {
  if (actual == nothing) return true;
  if (std::ranges::any_of(marks_, [&](const auto& mark) { return mark.second == actual; })) return false;
  const CellValue highest = aspect_->blank == nothing ? 0 : aspect_->blank;
  return kind_ == Kind::table ? is_number(actual) : actual <= highest + shift_.value_or(0);
}

}  // namespace banrye::locate::state
