// A statement that goes with another in one place, and is missing beside its like elsewhere: the mark of a
// search's first cell, or a line that one of several copied branches lacks.
#include <algorithm>
#include <cstdlib>
#include <map>

#include "locate/edits/proposals.hpp"
#include "run/system.hpp"

namespace banrye::locate {
namespace {

using Kind = Statement::Kind;

// `x` and `y + 1` in `queue.add(new Cell(x, y + 1))` and in `queue = deque([(x, y + 1)])`.
void add_arguments(const Syntax& syntax, Span span, std::vector<Span>& arguments) {
  const std::vector<Span> parts = syntax.split(span, ",");
  const std::size_t open = syntax.partner(span.end - 1);
  if (parts.size() > 1) {
    for (const Span part : parts) add_arguments(syntax, part, arguments);
  } else if (span.size() > 2 && open >= span.first && open < span.end - 1 &&
             (syntax[open] != "[" || open == span.first)) {
    add_arguments(syntax, {open + 1, span.end - 1}, arguments);
  } else if (span.size() > 0) {
    arguments.push_back(span);
  }
}

// Only a call has any.
std::vector<Span> arguments_of(const Syntax& syntax, Span span) {
  if (syntax[span.end - 1] == ";") --span.end;
  if (const std::size_t sign = syntax.find(span, assignments); sign < span.end) span.first = sign + 1;
  std::vector<Span> arguments;
  if (syntax[span.end - 1] == ")") add_arguments(syntax, span, arguments);
  return arguments;
}

// The companion as it would be beside `bare`; nothing if it names what is not known there.
std::optional<std::string> carried_over(const Proposals& proposals, Span companion, int model, int bare) {
  const Syntax& syntax = proposals.syntax;
  const auto from = arguments_of(syntax, syntax.statement(model).span);
  const auto to = arguments_of(syntax, syntax.statement(bare).span);
  if (from.size() != to.size()) return std::nullopt;
  std::vector<Change> changes;
  for (std::size_t at = companion.first; at < companion.end; ++at) {
    if (!syntax.is_word(at) || syntax.is(at - 1, ". ->")) continue;
    const auto argument = std::ranges::find_if(from, [&](Span one) {
      return syntax.text(one) == syntax.text({at, std::min(at + one.size(), companion.end)});
    });
    if (argument != from.end() && at > companion.first) {
      if (syntax.is(at + argument->size(), "[ .")) return std::nullopt;
      changes.push_back(
          {Change::Kind::replace, {at, at + argument->size()}, proposals.text(to[argument - from.begin()])});
      at += argument->size() - 1;
    } else if (const Variable* variable = syntax.variable_named(syntax[at], model)) {
      const bool is_assigned = syntax.is(at + 1, assignments) || syntax.is(at + 1, "++ --");
      if (!proposals.types.can_read(*variable, bare, syntax.statement(bare).span.first) ||
          (is_assigned && !proposals.types.can_write(*variable, bare)))
        return std::nullopt;
    }
  }
  return applied(syntax, companion, changes);
}

void propose_companions_of(Proposals& proposals, int model, int bare) {
  constexpr int farthest = 2;
  const Syntax& syntax = proposals.syntax;
  const Statement& lacking = syntax.statement(bare);
  const auto is_beside_bare = [&](std::string_view target) {
    return std::ranges::any_of(syntax.children_of(lacking.parent), [&](int sibling) {
      const Span span = syntax.statement(sibling).span;
      return std::abs(sibling - bare) <= farthest && syntax[span.first] == target &&
             !syntax.mentions(span, "for new");
    });
  };
  for (const int sibling : syntax.children_of(syntax.statement(model).parent)) {
    const Statement& one = syntax.statement(sibling);
    if (sibling == model || std::abs(sibling - model) > farthest || one.kind != Kind::simple ||
        one.first_line != one.last_line || is_beside_bare(syntax[one.span.first]) ||
        reads_input(syntax, one.span) || prints(syntax, one.span) || syntax.mentions(one.span, "flush del") ||
        syntax.find(one.span, ",") < one.span.end)
      continue;
    const auto text = carried_over(proposals, one.span, model, bare);
    if (!text) continue;
    const bool is_about_the_same = *text != syntax.text(one.span);
    const bool must_come_first = sibling < model && syntax[lacking.span.first + 1] == "(";
    proposals.add(
        {{{must_come_first ? Change::Kind::insert_before : Change::Kind::insert_after, lacking.span, *text}},
         is_about_the_same ? 0.5 : 0.12});
  }
}

}  // namespace

void propose_missing_companions(Proposals& proposals) {
  constexpr std::size_t most_alike = 10;
  const Syntax& syntax = proposals.syntax;
  std::map<std::string_view, std::vector<int>> by_subject;
  for (const Site& site : proposals.sites) {
    const std::size_t first = site.span.first;
    if (site.kind == Site::Kind::statement && syntax.statement(site.statement).kind == Kind::simple &&
        (syntax.variable_named(syntax[first], site.statement) != nullptr ||
         proposals.types.function_named(syntax[first]) != no_statement))
      by_subject[syntax[first]].push_back(site.statement);
  }
  for (auto& [subject, alike] : by_subject) {
    run::throw_if_interrupted();
    alike.resize(std::min(alike.size(), most_alike));
    for (const int model : alike) {
      for (const int bare : alike) {
        if (syntax.statement(model).parent != syntax.statement(bare).parent)
          propose_companions_of(proposals, model, bare);
      }
    }
  }
}

}  // namespace banrye::locate
