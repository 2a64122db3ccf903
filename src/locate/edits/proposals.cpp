#include "locate/edits/proposals.hpp"

#include <algorithm>
#include <map>

#include "core/strings.hpp"
#include "run/system.hpp"

namespace banrye::locate {
namespace {

// Copied code has its slip in every copy.
void propose_repeats(Proposals& proposals) {
  constexpr std::size_t most_copies = 8;
  const Syntax& syntax = proposals.syntax;
  std::map<std::string, Edit> repeats;
  for (const Edit& edit : proposals.edits) {
    const Change& change = edit.changes.front();
    if (edit.changes.size() > 1 || change.kind != Change::Kind::replace || change.span.size() > 3) continue;
    const std::string key = std::string(syntax[change.span.first - 1]) + " " + proposals.text(change.span) +
                            " " + std::string(syntax[change.span.end]) + "\n" + change.text;
    Edit& repeat = repeats.try_emplace(key, Edit{.weight = edit.weight / 4}).first->second;
    if (repeat.changes.empty() || repeat.changes.back().span.end <= change.span.first)
      repeat.changes.push_back(change);
  }
  for (auto& [key, repeat] : repeats) {
    if (repeat.changes.size() > 1 && repeat.changes.size() <= most_copies) proposals.add(std::move(repeat));
  }
}

}  // namespace

Proposals::Proposals(const Syntax& source, const Hints& known)
    : syntax(source),
      hints(known),
      types(source),
      sites(sites_of(source)),
      name_pairs(name_pairs_in(source, {0, source.size()})) {
  const auto right = words_of(hints.expected);
  const auto wrong = words_of(hints.actual);
  const auto [one, other] = std::ranges::mismatch(right, wrong);
  if (one == right.end() || other == wrong.end()) return;
  expected_word = *one;
  printed_word = *other;
}

void Proposals::add(Edit edit) {
  std::erase_if(edit.changes, [&](const Change& change) {
    return change.kind == Change::Kind::replace && syntax.text(change.span) == change.text;
  });
  std::string key;
  for (const Change& change : edit.changes) {
    key += std::to_string(change.span.first) + " " + std::to_string(change.span.end) + " " +
           std::to_string(static_cast<int>(change.kind)) + change.text + "\n";
  }
  if (!key.empty() && seen_.insert(std::move(key)).second) edits.push_back(std::move(edit));
}

void Proposals::replace(Span span, std::string text, double weight) {
  add({{{Change::Kind::replace, span, std::move(text)}}, weight});
}

void Proposals::replace(std::size_t token, std::string text, double weight) {
  replace(Span{token, token + 1}, std::move(text), weight);
}

void Proposals::exchange(Span one, Span other, double weight) {
  if (one.size() == 0 || other.size() == 0) return;
  add({{{Change::Kind::replace, one, text(other)}, {Change::Kind::replace, other, text(one)}}, weight});
}

std::string Proposals::truth(bool value) const {
  if (syntax.is_python()) return value ? "True" : "False";
  if (syntax.family() == LanguageFamily::c) return value ? "1" : "0";
  return value ? "true" : "false";
}

std::string Proposals::guarded(const std::string& test, const std::string& statement) const {
  return (syntax.is_python() ? "if " + test + ": " : "if (" + test + ") ") + statement;
}

bool Proposals::can_skip(int index) const {
  const Statement& one = syntax.statement(index);
  const Span span = chain_of(syntax, index);
  if (one.kind == Statement::Kind::declaration || !syntax.is_executable(index) ||
      syntax.mentions(span, "# super"))
    return false;
  if (syntax.is_native())
    return one.word != "return" || syntax.statement(one.parent).kind != Statement::Kind::function;
  if (syntax.is_python()) return true;
  const bool may_run_on = span.end == one.span.end && one.has_body() && one.kind != Statement::Kind::block &&
                          !syntax.is_unconditional_loop(index);
  if (!may_run_on && syntax.mentions(span, "return throw") && !can_return(index)) return false;
  for (std::size_t at = span.first; at < span.end && !may_run_on; ++at) {
    if (syntax[at + 1] != "=") continue;
    const Variable* written =
        syntax[at - 1] == "." ? types.field_named(syntax[at]) : syntax.variable_named(syntax[at], index);
    if (written != nullptr && types.needs_assignment(*written) && !types.can_read(*written, index, at))
      return false;
  }
  return true;
}

bool Proposals::can_break(int index) const {
  const int loop = syntax.enclosing(index, Statement::Kind::loop);
  if (loop <= syntax.enclosing(index, Statement::Kind::function)) return false;
  return !syntax.is_java() || !syntax.is_unconditional_loop(loop) || can_return(index) ||
         syntax.statement(syntax.statement(loop).parent).children.back() != loop;
}

bool Proposals::can_return(int index) const {
  const int function = syntax.enclosing(index, Statement::Kind::function);
  if (function == no_statement) return false;
  const Statement& one = syntax.statement(function);
  return syntax.is_python() || syntax.mentions({one.span.first, one.head.first}, "void");
}

bool Proposals::carries_over(Span span, std::size_t token) const {
  const int from = syntax.statement_at(span.first);
  const int to = syntax.statement_at(token);
  if (from == no_statement || to == no_statement) return false;
  for (std::size_t at = span.first; at < span.end; ++at) {
    if (!syntax.is_word(at) || syntax.is(at - 1, ". -> ::")) continue;
    if (syntax[at] == "this" &&
        syntax.enclosing(from, Statement::Kind::function) != syntax.enclosing(to, Statement::Kind::function))
      return false;
    const auto declared = std::ranges::find(syntax.variables(), at, &Variable::token);
    const Variable* here =
        declared != syntax.variables().end() ? &*declared : syntax.variable_named(syntax[at], from);
    if (here == nullptr || (span.size() > 1 && span.first < here->token && here->token < span.end)) continue;
    const Variable* there = syntax.variable_named(here->name, to);
    if (there == nullptr || types.key_of(*there) != types.key_of(*here) ||
        !types.can_read(*there, to, token) || is_spent_counter(syntax, *there, to))
      return false;
  }
  return true;
}

bool Proposals::can_be_read_at(Span span, int statement) const {
  const auto operands = types.operands_in(span, syntax.statement_at(span.first));
  const auto is_only_read = [&](const Operand& operand) {
    const bool is_assigned = operand.is_written && operand.span.first != span.first;
    return operand.variable != nullptr && !is_assigned && !syntax.is(operand.span.end, "++ -- =");
  };
  return !operands.empty() && std::ranges::all_of(operands, is_only_read) &&
         carries_over(span, syntax.statement(statement).span.first);
}

const std::vector<Edit>& propose_edits(Proposals& proposals) {
  propose_wider_types(proposals);
  propose_more_room(proposals);
  propose_declarations(proposals);
  for (const auto propose : {propose_operators, propose_literals, propose_names, propose_offsets,
                             propose_conditions, propose_exchanges, propose_idioms, propose_renumbering,
                             propose_missing_tests, propose_answers_for_no_result}) {
    for (const Site& site : proposals.sites) {
      run::throw_if_interrupted();
      propose(proposals, site);
    }
  }
  propose_repeats(proposals);
  propose_table_orders(proposals);
  propose_exchanged_names(proposals);
  propose_drops_and_moves(proposals);
  propose_missing_statements(proposals);
  propose_missing_companions(proposals);
  propose_reversed_loops(proposals);
  return proposals.edits;
}

}  // namespace banrye::locate
