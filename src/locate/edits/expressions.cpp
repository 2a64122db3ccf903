// Edits of a whole expression: a test too many or too few, things in the wrong order.
#include <algorithm>

#include "core/strings.hpp"
#include "locate/edits/proposals.hpp"

namespace banrye::locate {
namespace {

void propose_fewer_tests(Proposals& proposals, Span span, int depth) {
  const Syntax& syntax = proposals.syntax;
  const auto parts = syntax.split(span, connectives);
  if (parts.size() < 2 || depth > 3 || syntax.find(span, "? if") < span.end) return;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (parts[i].size() == 0) return;
    const std::size_t kept = i == 0 ? 1 : i - 1;
    proposals.replace(Span{parts[std::min(i, kept)].first, parts[std::max(i, kept)].end},
                      proposals.text(parts[kept]), 0.4);
    propose_fewer_tests(proposals, unbracketed(syntax, parts[i]), depth + 1);
    // A test of bounds that comes after the access that it should guard.
    if (i > 0 && syntax.mentions(parts[i - 1], "[") && !syntax.mentions(parts[i], "[ ("))
      proposals.exchange(parts[i - 1], parts[i], 0.1);
  }
}

// Whether two arguments are so alike that each can stand in the other's place.
bool are_alike(const Proposals& proposals, const Site& site, Span one, Span other) {
  const Syntax& syntax = proposals.syntax;
  const auto key = [&](Span span) -> std::string {
    if (syntax[span.first] == "&") ++span.first;
    if (syntax.is_number(span.first)) return "0int";
    const auto operands = proposals.types.operands_in(span, site.statement);
    if (operands.empty() || operands.front().span.first != span.first || operands.front().variable == nullptr)
      return "";
    const Operand& first = operands.front();
    if (first.span.size() == 1) return proposals.types.key_of(*first.variable);
    if (syntax.is(first.span.end - 1, "first second"))
      return proposals.text({span.first, first.span.end - 1});
    return first.sort == Sort::number ? "0int" : "";
  };
  if (one.size() == 0 || other.size() == 0 || syntax.mentions(other, "= for") ||
      syntax.mentions(one, "= for"))
    return false;
  if (syntax.is_python())
    return syntax[one.first] != "*" && syntax[other.first] != "*" && syntax[one.first] != "int";
  return !key(one).empty() && key(one) == key(other) &&
         (syntax[one.first] == "&") == (syntax[other.first] == "&");
}

// `a.size < b.size` says nothing of two that are as large.
void propose_tie_breaks(Proposals& proposals, const Site& site, const Operand& left, const Operand& right) {
  const Syntax& syntax = proposals.syntax;
  const std::size_t width = syntax[left.span.end - 1] == "]" ? 3 : 2;
  if (left.span.size() <= width || right.span.size() <= width || left.is_call) return;
  const Span own_key{left.span.end - width, left.span.end};
  if (syntax.text(own_key) != syntax.text({right.span.end - width, right.span.end})) return;
  const std::size_t name = own_key.first + 1;
  std::vector<std::string> keys;
  if (width == 3 && syntax.is(name, "0 1")) keys = {syntax[name] == "0" ? "[1]" : "[0]"};
  if (syntax.is(name, "first second")) keys = {syntax[name] == "first" ? ".second" : ".first"};
  if (const Variable* field = width == 2 ? proposals.types.field_named(syntax[name]) : nullptr) {
    for (const Variable& other : syntax.variables()) {
      if (other.scope == field->scope && &other != field &&
          proposals.types.key_of(other) == proposals.types.key_of(*field))
        keys.push_back(std::string(syntax[own_key.first]) + std::string(other.name));
    }
  }
  const Span whole{left.span.first, right.span.end};
  const std::string differ = proposals.text(left.span) + " != " + proposals.text(right.span);
  const bool stands_alone = syntax.is(whole.first - 1, "return ( ->") && syntax.is(whole.end, "; )");
  for (const std::string& key : keys) {
    std::string tie = proposals.text({left.span.first, own_key.first});
    tie.append(key).append(" ").append(syntax[left.span.end]).append(" ");
    tie.append(proposals.text({right.span.first, right.span.end - width})).append(key);
    const std::string choice = (differ + " ? ").append(proposals.text(whole)).append(" : ").append(tie);
    if (!syntax.is_python() && stands_alone)
      proposals.replace(whole, choice, site.kind == Site::Kind::condition ? 0.3 : 1);
  }
}

}  // namespace

void propose_conditions(Proposals& proposals, const Site& site) {
  const Syntax& syntax = proposals.syntax;
  propose_fewer_tests(proposals, unbracketed(syntax, value_of(syntax, site)), 0);
  const Statement& one = syntax.statement(site.statement);
  if (site.kind != Site::Kind::condition || one.word == "for") return;
  proposals.replace(site.span, proposals.truth(true), 0.4);
  if (one.kind == Statement::Kind::branch && chain_of(syntax, site.statement).size() > one.span.size())
    proposals.replace(site.span, proposals.truth(false), 0.2);
  if (syntax.find(site.span, comparisons) == site.span.end && !syntax.is(site.span.first, "! not") &&
      syntax.find(site.span, connectives) == site.span.end)
    proposals.replace(site.span, (syntax.is_python() ? "not " : "!") + proposals.text(site.span), 0.3);
}

void propose_exchanges(Proposals& proposals, const Site& site) {
  const Syntax& syntax = proposals.syntax;
  const auto exchange_neighbours = [&](Span list, double weight) {
    const auto parts = syntax.split(list, ",");
    for (std::size_t i = 1; i < parts.size() && parts.size() <= 8; ++i) {
      if (are_alike(proposals, site, parts[i - 1], parts[i]))
        proposals.exchange(parts[i - 1], parts[i], weight);
    }
  };
  if (const std::size_t equals = syntax.find(site.span, "="); syntax.is_python() && equals < site.span.end)
    exchange_neighbours({site.span.first, equals}, 0.5);
  for (std::size_t at = site.span.first; at < site.span.end; ++at) {
    if (syntax.is(at, "( { [") && !syntax.is(at - 1, "min max range swap memset fill") &&
        syntax.partner(at) < site.span.end)
      exchange_neighbours(syntax.inside(at), 0.25);
    if (const std::size_t next = syntax.next(at); syntax[at] == "[" && syntax[next] == "[" &&
                                                  next < site.span.end && syntax.is_word(at - 1) &&
                                                  !syntax.mentions({at, syntax.next(next)}, ":"))
      proposals.exchange(syntax.inside(at), syntax.inside(next), 0.25);
  }
  const auto operands = proposals.types.operands_in(site.span, site.statement);
  for (const Operand& left : operands) {
    for (const Operand& right : operands) {
      if (right.span.first != left.span.end + 1) continue;
      const bool is_read = syntax[left.span.end] == ">>" && left.is_written &&
                           are_alike(proposals, site, left.span, right.span);
      const bool is_difference =
          syntax[left.span.end] == "-" && left.sort != Sort::other && right.sort != Sort::other;
      if (is_read || is_difference) proposals.exchange(left.span, right.span, 0.35);
      if (syntax.is(left.span.end, "< > -")) propose_tie_breaks(proposals, site, left, right);
      const bool stands_alone =
          syntax.is(left.span.first - 1, "= += ( ,") && !syntax.is(left.span.first - 2, "abs");
      const Span both{left.span.first, right.span.end};
      if (is_difference && stands_alone && !syntax.is(both.end, "* / %") &&
          syntax.family() != LanguageFamily::c)
        proposals.replace(both, (syntax.is_java() ? "Math.abs(" : "abs(") + proposals.text(both) + ")", 0.2);
    }
  }
}

}  // namespace banrye::locate
