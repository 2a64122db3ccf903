// What is wrong with a declaration and not with a statement. Each of these takes a build of its own.
#include <algorithm>

#include "locate/edits/proposals.hpp"

namespace banrye::locate {
namespace {

std::size_t end_of_declarator(const Syntax& syntax, const Variable& variable) {
  return syntax.past_subscripts(variable.token + 1);
}

// A local of C or C++ starts with whatever the stack held.
void propose_initial_value(Proposals& proposals, const Variable& variable) {
  const Syntax& syntax = proposals.syntax;
  const std::size_t end = end_of_declarator(syntax, variable);
  const Sort element = proposals.types.element_of(variable);
  if (!syntax.is_native() || !syntax.is_executable(variable.statement) || !syntax.is(end, ", ;") ||
      variable.is_pointer || proposals.types.depth_of(variable) > variable.rank ||
      (element != Sort::number && element != Sort::truth))
    return;
  std::size_t use = end;
  while (use < syntax.size() && syntax[use] != variable.name) ++use;
  const bool is_set_first =
      syntax[use + 1] == "=" || syntax.is(use - 1, ">> &") || syntax.is(use - 2, "memset memcpy");
  if (use == syntax.size() || is_set_first) return;
  const std::string value =
      variable.rank == 0 ? " = 0" : (syntax.family() == LanguageFamily::c ? " = {0}" : " = {}");
  proposals.add({.changes = {{Change::Kind::replace, {end, end + 1}, value + std::string(syntax[end])}},
                 .weight = variable.rank == 0 ? 3 : 0.5,
                 .is_indicated = true});
}

// A global that only a recursive function uses is shared by all its calls: a deeper one overwrites it.
void propose_local(Proposals& proposals, const Variable& variable) {
  const Syntax& syntax = proposals.syntax;
  if (syntax.enclosing(variable.statement, Statement::Kind::function) != no_statement ||
      syntax.statement(variable.statement).kind != Statement::Kind::declaration || variable.is_pointer ||
      syntax.mentions(variable.type, "const constexpr final") || syntax[variable.initialiser.first] == "{")
    return;
  std::vector<std::size_t> uses;
  for (std::size_t at = variable.token + 1; at < syntax.size(); ++at) {
    if (syntax[at] == variable.name) uses.push_back(at);
  }
  const int function = uses.empty()
                           ? no_statement
                           : syntax.enclosing(syntax.statement_at(uses.front()), Statement::Kind::function);
  if (function == no_statement) return;
  const Statement& one = syntax.statement(function);
  if (uses.back() >= one.body.end || !syntax.mentions(one.body, one.word) ||
      syntax.variable_named(variable.name, one.children.back()) != &variable)
    return;
  Span type = variable.type;
  while (syntax.is(type.first, "public private static")) ++type.first;
  const std::size_t end = std::max(end_of_declarator(syntax, variable), variable.initialiser.end);
  const std::size_t first = syntax.statement(one.children.front()).span.first;
  const std::string local = proposals.text(type) + " " + proposals.text({variable.token, end}) + ";\n" +
                            std::string(indentation_at(syntax, first));
  proposals.add({.changes = {{Change::Kind::replace, {first, first + 1}, local + std::string(syntax[first])}},
                 .weight = 0.8,
                 .about = {uses.front(), uses.back() + 1},
                 .needs_own_build = true});
}

// `int n = read();` hides the `n` that the rest of the program uses, or that the loop around it tests.
void propose_unhiding(Proposals& proposals, const Variable& inner) {
  const Syntax& syntax = proposals.syntax;
  const Statement& one = syntax.statement(inner.statement);
  if (one.kind != Statement::Kind::declaration || !syntax.is_executable(inner.statement) ||
      inner.type.end != inner.token || syntax[inner.token + 1] != "=" ||
      inner.initialiser.end + 1 != one.span.end)
    return;
  const auto is_hidden = [&](const Variable& other) {
    return &other != &inner && other.name == inner.name && syntax.is_visible(other, inner.statement) &&
           proposals.types.key_of(other) == proposals.types.key_of(inner);
  };
  const bool hides = std::ranges::any_of(syntax.variables(), is_hidden);
  const std::string text = proposals.text({hides ? inner.token : one.span.first, one.span.end});
  if (const Statement& around = syntax.statement(one.parent);
      around.word == "while" && syntax.mentions(around.head, inner.name)) {
    proposals.add(
        {.changes = {{Change::Kind::drop, one.span}, {Change::Kind::insert_before, around.span, text}},
         .weight = 3,
         .needs_own_build = true});
  }
  proposals.add({.changes = {{Change::Kind::replace, one.span, text}}, .weight = 2, .needs_own_build = true});
}

// C++ may do anything at the end of a function that should have returned a value.
void propose_missing_returns(Proposals& proposals) {
  const Syntax& syntax = proposals.syntax;
  Edit edit{.weight = 4, .is_indicated = true};
  for (const Statement& one : syntax.statements()) {
    if (one.kind == Statement::Kind::function && one.word != "main" && !one.children.empty() &&
        syntax.is(one.head.first - 3, "int long bool") &&
        syntax.statement(one.children.back()).word != "return")
      edit.changes.push_back(
          {Change::Kind::insert_after, chain_of(syntax, one.children.back()), "return 0;"});
  }
  std::stable_partition(edit.changes.begin(), edit.changes.end(), [&](const Change& change) {
    return syntax.is_within(syntax.statement_at(change.span.first), proposals.hints.failing_statement);
  });
  proposals.add(std::move(edit));
}

}  // namespace

void propose_declarations(Proposals& proposals) {
  if (proposals.syntax.is_python() || proposals.hints.is_slow) return;
  for (const Variable& variable : proposals.syntax.variables()) {
    propose_initial_value(proposals, variable);
    propose_local(proposals, variable);
    propose_unhiding(proposals, variable);
  }
  if (proposals.hints.lacks_return) propose_missing_returns(proposals);
}

}  // namespace banrye::locate
