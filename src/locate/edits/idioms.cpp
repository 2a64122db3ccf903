// An idiom that is missing: a copy, a remainder, a comparison by value.
#include "core/strings.hpp"
#include "locate/edits/proposals.hpp"

namespace banrye::locate {
namespace {

void propose_python_idioms(Proposals& proposals, const Site& site) {
  const Syntax& syntax = proposals.syntax;
  const Span value = value_of(syntax, site);
  // Rows that are all one list.
  if (const std::size_t times = syntax.next(value.first); syntax[value.first] == "[" &&
                                                          syntax[value.first + 1] == "[" &&
                                                          syntax[times] == "*" && times + 1 < value.end) {
    proposals.replace(value,
                      "[" + proposals.text(syntax.inside(value.first)) + " for _ in range(" +
                          proposals.text(unbracketed(syntax, {times + 1, value.end})) + ")]",
                      4);
  }
  for (const Operand& operand : proposals.types.operands_in(site.span, site.statement)) {
    const Span span = operand.span;
    const std::string name(syntax[span.first]);
    const int depth = operand.variable == nullptr ? 0 : proposals.types.depth_of(*operand.variable);
    const std::string rest = replaced(syntax.text({span.first + 1, span.end}), " ", "");
    const bool is_handed_on =
        syntax.is(span.first - 1, "= ( ,") && !syntax.is(span.first - 2, "len sum max min print deepcopy");
    if (depth > 0 && !operand.is_written && is_handed_on &&
        (rest.empty() || (depth > 1 && is_among(rest, "[:] .copy()"))))
      proposals.replace(span, depth == 1 ? name + "[:]" : "[row[:] for row in " + name + "]",
                        rest.empty() ? 0.4 : 2);
    if (syntax[span.first - 1] == ":" && syntax[span.first - 3] == "lambda" && is_among(rest, "[0] [1]"))
      proposals.replace(
          span, ("(" + name).append(rest).append(", ").append(name).append(rest == "[0]" ? "[1])" : "[0])"),
          1);
    // A key that a dictionary does not have yet.
    if (operand.variable != nullptr && syntax.is(operand.variable->initialiser.first, "{ dict") &&
        !operand.is_written && syntax[span.first + 1] == "[" && syntax.next(span.first + 1) == span.end)
      proposals.replace(span, name + ".get(" + proposals.text(syntax.inside(span.first + 1)) + ", 0)", 0.5);
    const Span only{span.first + 2, span.end - 1};
    const bool has_one_argument = syntax[span.first + 1] == "(" && syntax.next(span.first + 1) == span.end &&
                                  only.size() > 0 && syntax.find(only, ", for") == only.end;
    if (has_one_argument && name == "range") proposals.replace(only, "1, " + proposals.text(only), 0.4);
    if (has_one_argument && name == "range")
      proposals.replace(only, "1, " + proposals.text(only) + " + 1", 0.3);
    for (const char* nothing : {"0", "-1"}) {
      if (has_one_argument && is_among(name, "min max"))
        proposals.replace(only, proposals.text(only) + ", default=" + nothing, 0.2);
    }
    if (is_among(name, "input sys stdin") && operand.is_call && syntax.is(span.end - 3, "input readline"))
      proposals.replace(span, proposals.text(span) + ".strip()",
                        syntax[span.first - 2] == "int" ? 0.01 : 0.3);
  }
}

// A multiset erases every copy of a value.
void propose_single_erasure(Proposals& proposals, const Site& site) {
  const Syntax& syntax = proposals.syntax;
  const std::size_t first = site.span.first;
  const Variable* owner = syntax.variable_named(syntax[first], site.statement);
  if (owner == nullptr || !syntax.mentions(owner->type, "multiset") || syntax[first + 2] != "erase") return;
  const Span value = syntax.inside(first + 3);
  if (syntax[value.first] == "*") {
    proposals.replace(value, proposals.text({value.first + 1, value.end}), 2);
  } else if (!syntax.mentions(value, "find begin end lower_bound upper_bound it")) {
    proposals.replace(value, std::string(owner->name) + ".find(" + proposals.text(value) + ")", 2);
  }
}

// Java's == asks whether two strings or boxed numbers are one object.
void propose_equals(Proposals& proposals, const Site& site) {
  const Syntax& syntax = proposals.syntax;
  for (const Span test : syntax.split(site.span, connectives)) {
    const std::size_t sign = syntax.find(test, "== !=");
    const Span left{test.first, sign};
    const Span right{sign + 1, test.end};
    const Variable* owner = syntax.variable_named(syntax[left.first], site.statement);
    const bool is_object = syntax[right.first].starts_with('"') ||
                           (owner != nullptr && syntax.mentions(owner->type, "Integer Long String") &&
                            !syntax.mentions(left, "size length charAt") && !syntax.mentions(right, "null") &&
                            !syntax.is_number(right.first));
    if (sign < test.end && is_object)
      proposals.replace(
          test,
          (syntax[sign] == "!=" ? "!" : "") + proposals.text(left) + ".equals(" + proposals.text(right) + ")",
          3);
  }
}

// The program's own, or else the usual one that would make its answer right. Empty if there is neither.
std::string modulus_at(const Proposals& proposals, const Site& site) {
  const Syntax& syntax = proposals.syntax;
  for (std::size_t at = 0; at < syntax.size(); ++at) {
    if (!syntax.is(at, "% %=")) continue;
    const Variable* named = syntax.variable_named(syntax[at + 1], site.statement);
    const std::size_t number = named == nullptr ? at + 1 : named->initialiser.first;
    if (parse_integer(syntax[number]) >= 1000 || lowercase(syntax[at + 1]) == "mod")
      return std::string(syntax[at + 1]);
  }
  for (const std::int64_t modulus : usual_moduli) {
    if (const auto printed = parse_integer(proposals.printed_word);
        printed && *printed % modulus == parse_integer(proposals.expected_word))
      return std::to_string(modulus);
  }
  return "";
}

void propose_remainders(Proposals& proposals, const Site& site) {
  const Syntax& syntax = proposals.syntax;
  if (site.kind != Site::Kind::statement || syntax.mentions(site.span, "% %=")) return;
  const std::string modulus = modulus_at(proposals, site);
  if (modulus.empty()) return;
  const Span whole = expression_of(syntax, site);
  const Span value = value_of(syntax, site);
  if (syntax[value.first - 1] == "+=") {
    const std::string target = proposals.text({whole.first, value.first - 1});
    proposals.replace(whole, target + " = (" + target + " + " + proposals.text(value) + ") % " + modulus,
                      0.7);
  } else if (value.size() > 0 && syntax.find(value, "+ - *") < value.end && syntax[value.first] != "[") {
    proposals.replace(value, "(" + proposals.text(value) + ") % " + modulus, 0.7);
  } else if (prints(syntax, whole)) {
    for (const Operand& operand : proposals.types.operands_in(whole, site.statement)) {
      const bool is_printed =
          syntax.is(operand.span.first - 1, "( , <<") && syntax.is(operand.span.end, ") << ;");
      if (is_printed && (operand.sort == Sort::number || syntax[operand.span.first] == "sum"))
        proposals.replace(operand.span, proposals.text(operand.span) + " % " + modulus, 1.5);
    }
  }
}

}  // namespace

void propose_idioms(Proposals& proposals, const Site& site) {
  const Syntax& syntax = proposals.syntax;
  if (syntax.is_python()) propose_python_idioms(proposals, site);
  if (syntax.is_java() && site.kind == Site::Kind::condition) propose_equals(proposals, site);
  propose_single_erasure(proposals, site);
  propose_remainders(proposals, site);
}

}  // namespace banrye::locate
