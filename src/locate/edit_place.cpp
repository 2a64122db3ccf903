#include "locate/edit_place.hpp"

#include <algorithm>

namespace banrye::locate {
namespace {

// An insertion lies between two lines.
Place lines_of_change(const Syntax& syntax, const Change& change) {
  const int first = syntax.line(change.span.first);
  const int last = syntax.line(change.span.end - 1);
  if (change.kind == Change::Kind::insert_before)
    return {std::max({1, syntax.line(change.span.first - 1), first - most_lines_in_a_place + 1}), first};
  if (change.kind == Change::Kind::insert_after)
    return {last, std::min(last + 1, syntax.line(syntax.size() - 1))};
  return {first, std::min(last, first + most_lines_in_a_place - 1)};
}

// A folder may have only its samples, which some edit passes by chance.
bool is_convincing(const Syntax& syntax, const Repair& repair, const Place& place) {
  constexpr int fewest_tests = 3;
  const auto is_elsewhere = [&](const Edit& rival) {
    const int line = syntax.line(rival.changes.front().span.first);
    return line < place.first_line || line > place.last_line;
  };
  return repair.tests >= ample_tests ||
         (repair.tests >= fewest_tests && repair.edits == 1 &&
          std::none_of(repair.rivals.begin(), repair.rivals.end(), is_elsewhere));
}

}  // namespace

std::optional<Place> place_of(const Syntax& syntax, const Repair& repair) {
  const Edit& edit = repair.edit;
  Place place =
      lines_of_change(syntax, edit.about.size() > 0 ? Change{.span = edit.about} : edit.changes.front());
  const auto widen = [&](const Change& change) {
    const Place more = lines_of_change(syntax, change);
    const Place wider{std::min(place.first_line, more.first_line), std::max(place.last_line, more.last_line)};
    if (wider.last_line - wider.first_line < most_lines_in_a_place) place = wider;
  };
  for (const Change& change : edit.changes) widen(change);
  for (const Edit& rival : repair.rivals) widen(rival.changes.front());
  return is_convincing(syntax, repair, place) ? std::optional(place) : std::nullopt;
}

}  // namespace banrye::locate
