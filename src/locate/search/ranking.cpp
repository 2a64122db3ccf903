#include "locate/search/ranking.hpp"

#include <algorithm>
#include <set>

namespace banrye::locate {
namespace {

// By statement.
std::vector<double> interest_in(const Syntax& syntax, const Leads& leads) {
  // With two faults, neither explains all the failures.
  constexpr double least = 0.15;
  constexpr double most = 30;
  std::vector<double> interest = suspicion_of(syntax, leads.spectrum);
  const int failing = leads.hints.failing_statement;
  for (int index = 0; index < std::ssize(interest); ++index) {
    const int line = syntax.statement(index).first_line;
    if (interest[index] > 0) interest[index] = std::clamp(interest[index], least, most);
    const auto position = std::ranges::find(leads.lines, line) - leads.lines.begin();
    if (position < std::ssize(leads.lines)) interest[index] *= 2 + 16.0 / static_cast<double>(position + 4);
    if (failing == no_statement) continue;
    if (syntax.is_within(failing, index) || syntax.is_within(index, failing)) interest[index] *= 2;
    if (std::abs(line - syntax.statement(failing).first_line) < 8) interest[index] *= 2;
  }
  return interest;
}

long tokens_added_by(const Syntax& syntax, const Edit& edit) {
  long added = 0;
  for (const Change& change : edit.changes) {
    const bool removes = change.kind == Change::Kind::replace || change.kind == Change::Kind::drop;
    added += static_cast<long>(Tokens(change.text, syntax.family()).size()) -
             static_cast<long>(removes ? change.span.size() : 0);
  }
  return added;
}

}  // namespace

void rank(std::vector<Edit>& edits, const Syntax& syntax, const Leads& leads) {
  const std::vector<double> interest = interest_in(syntax, leads);
  for (Edit& edit : edits) {
    double most = 0;
    for (const Change& change : edit.changes) {
      const int index = syntax.statement_at(change.span.first);
      most = std::max(most, index == no_statement ? 1 : interest[index]);
    }
    if (!edit.is_indicated) edit.weight *= most;
    // A slip is often made twice.
    if (!leads.earlier_text.empty() && edit.changes.back().text == leads.earlier_text) edit.weight *= 10;
  }
  std::erase_if(edits, [](const Edit& edit) { return edit.weight == 0; });
  std::ranges::stable_sort(edits, std::greater(), &Edit::weight);
}

void put_likeliest_cause_first(std::vector<const Edit*>& edits, const judge::SourceFile& source,
                               const Syntax& syntax, const Leads& leads) {
  constexpr std::size_t most_followed = 3;
  const auto token_of = [](const Edit* edit) { return edit->changes.front().span.first; };
  // What cancels an error comes later in the run.
  const auto unlikely =
      std::ranges::find_if(edits, [&](const Edit* edit) { return 2 * edit->weight < edits.front()->weight; });
  std::ranges::stable_sort(edits.begin(), unlikely, {}, [&](const Edit* edit) {
    return leads.spectrum.failing.front()
        .counts.reached[std::max(0, syntax.statement_at(token_of(edit)))]
        .first_step;
  });
  // Among long shots it can come anywhere, but it mostly adds code.
  std::ranges::stable_sort(
      edits, {}, [&](const Edit* edit) { return edit->is_long_shot ? tokens_added_by(syntax, *edit) : 0; });
  const auto line_of = [&](const Edit* edit) { return syntax.line(token_of(edit)); };
  // Of the repairs of that line, a single change is the easiest to learn from.
  const int likeliest = edits.empty() ? 0 : line_of(edits.front());
  std::stable_partition(edits.begin(), edits.end(), [&](const Edit* edit) {
    return line_of(edit) == likeliest && edit->changes.size() == 1;
  });
  // What cancels an error leaves the first wrong board wrong.
  if (!leads.mends_state || std::ranges::adjacent_find(edits, std::not_equal_to(), line_of) == edits.end())
    return;
  std::set<int> followed;
  for (auto edit = edits.begin(); edit != edits.end() && followed.size() < most_followed; ++edit) {
    if (followed.insert(line_of(*edit)).second && leads.mends_state(applied(source, syntax, **edit))) {
      std::rotate(edits.begin(), edit, edit + 1);
      return;
    }
  }
}

}  // namespace banrye::locate
