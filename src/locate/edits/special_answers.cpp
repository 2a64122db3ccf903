// The statement's answer for "there is none", where the program prints whatever it has.
#include <algorithm>
#include <cstdlib>

#include "core/strings.hpp"
#include "locate/edits/proposals.hpp"

namespace banrye::locate {

void propose_special_answers(Proposals& proposals, const Site& site) {
  constexpr int nearby_statements = 8;
  const Syntax& syntax = proposals.syntax;
  const auto expected = words_of(proposals.hints.expected);
  const auto printed_words = words_of(proposals.hints.actual);
  const auto [right, wrong] = std::ranges::mismatch(expected, printed_words);
  if (right == expected.end() || wrong == printed_words.end()) return;
  const std::string special(*right);
  const std::string actual(*wrong);
  if (!is_among(special, "-1 0") || !parse_integer(actual) || site.kind != Site::Kind::statement ||
      !(prints(syntax, site.span) || syntax.mentions(site.span, "append")))
    return;
  for (const Operand& printed : proposals.types.operands_in(site.span, site.statement)) {
    if (printed.variable == nullptr || printed.is_call || printed.sort == Sort::other ||
        !syntax.is(printed.span.first - 1, "( , <<") || !syntax.is(printed.span.end, ") << ;"))
      continue;
    const std::string value = proposals.text(printed.span);
    const auto when = [&](std::string_view subject, std::string_view is, double weight) {
      const std::string test = std::string(subject).append(" == ").append(is);
      proposals.replace(printed.span,
                        syntax.is_python()
                            ? (special + " if ").append(test).append(" else ").append(value)
                            : ("(" + test).append(" ? " + special + " : ").append(value).append(")"),
                        weight);
    };
    when(value, actual, 0.2);
    for (const Variable& constant : syntax.variables()) {
      if (syntax.text(constant.initialiser) == actual || is_among(lowercase(constant.name), "inf max")) when(value, constant.name, 0.4);
    }
    for (const Site& other : proposals.sites) {
      const Variable* tested = syntax.variable_named(syntax[other.span.first], site.statement);
      if (other.kind == Site::Kind::condition &&
          std::abs(other.statement - site.statement) <= nearby_statements && tested != nullptr &&
          proposals.types.depth_of(*tested) == 0 && proposals.types.element_of(*tested) == Sort::number &&
          proposals.types.can_read(*tested, site.statement, site.span.first))
        when(tested->name, "0", 0.1);
    }
  }
}

}  // namespace banrye::locate
