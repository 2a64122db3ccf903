// Edits of a whole expression: a test too many or too few, things in the wrong order, a missing idiom.
#include <algorithm>

#include "core/strings.hpp"
#include "locate/edits/proposals.hpp"

namespace banrye::locate {
namespace {

Span inside(const Syntax& syntax, std::size_t open) {
  return {open + 1, std::max(open + 1, syntax.partner(open))};
}

Span unbracketed(const Syntax& syntax, Span span) {
  while (span.size() > 2 && syntax[span.first] == "(" && syntax.next(span.first) == span.end)
    span = inside(syntax, span.first);
  return span;
}

// Without the semicolon.
Span expression_of(const Syntax& syntax, const Site& site) {
  return {site.span.first, site.span.end - (syntax[site.span.end - 1] == ";" ? 1 : 0)};
}

// What a statement assigns or returns; all of any other site.
Span value_of(const Syntax& syntax, const Site& site) {
  const Span whole = expression_of(syntax, site);
  if (site.kind != Site::Kind::statement) return whole;
  if (syntax[whole.first] == "return") return {whole.first + 1, whole.end};
  return {std::min(syntax.find(whole, assignments) + 1, whole.end), whole.end};
}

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

void propose_python_idioms(Proposals& proposals, const Site& site) {
  const Syntax& syntax = proposals.syntax;
  const Span value = value_of(syntax, site);
  // Rows that are all one list.
  if (const std::size_t times = syntax.next(value.first); syntax[value.first] == "[" &&
                                                          syntax[value.first + 1] == "[" &&
                                                          syntax[times] == "*" && times + 1 < value.end) {
    proposals.replace(value,
                      "[" + proposals.text(inside(syntax, value.first)) + " for _ in range(" +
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
  const Span value = inside(syntax, first + 3);
  if (syntax[value.first] == "*") {
    proposals.replace(value, proposals.text({value.first + 1, value.end}), 2);
  } else if (!syntax.mentions(value, "find begin end lower_bound upper_bound it")) {
    proposals.replace(value, std::string(owner->name) + ".find(" + proposals.text(value) + ")", 2);
  }
}

void propose_remainders(Proposals& proposals, const Site& site) {
  const Syntax& syntax = proposals.syntax;
  std::string modulus;
  for (std::size_t at = 0; at < syntax.size() && modulus.empty(); ++at) {
    if (!syntax.is(at, "% %=")) continue;
    const Variable* named = syntax.variable_named(syntax[at + 1], site.statement);
    const std::size_t number = named == nullptr ? at + 1 : named->initialiser.first;
    if (parse_integer(syntax[number]) >= 1000 || lowercase(syntax[at + 1]) == "mod") modulus = syntax[at + 1];
  }
  if (modulus.empty() || site.kind != Site::Kind::statement || syntax.mentions(site.span, "% %=")) return;
  const Span whole = expression_of(syntax, site);
  const Span value = value_of(syntax, site);
  if (syntax[value.first - 1] == "+=") {
    const std::string target = proposals.text({whole.first, value.first - 1});
    proposals.replace(whole, target + " = (" + target + " + " + proposals.text(value) + ") % " + modulus,
                      0.7);
  } else if (value.size() > 0 && syntax.find(value, "+ - *") < value.end && syntax[value.first] != "[") {
    proposals.replace(value, "(" + proposals.text(value) + ") % " + modulus, 0.7);
  } else if (syntax.mentions(whole, "print println printf cout")) {
    for (const Operand& operand : proposals.types.operands_in(whole, site.statement)) {
      const bool is_printed =
          syntax.is(operand.span.first - 1, "( , <<") && syntax.is(operand.span.end, ") << ;");
      if (is_printed && (operand.sort == Sort::number || syntax[operand.span.first] == "sum"))
        proposals.replace(operand.span, proposals.text(operand.span) + " % " + modulus, 1.5);
    }
  }
}

// The rows of a table of constants, each as its elements.
using Table = std::vector<std::vector<Span>>;

Table table_of(const Syntax& syntax, const Variable& variable) {
  constexpr std::size_t most_rows = 9;
  const Span value = variable.initialiser;
  if (value.size() < 5 || !syntax.is(value.end - 1, "] } )")) return {};
  const std::size_t open = syntax.partner(value.end - 1);
  if (open != value.first && syntax[open] != "{") return {};
  Table table;
  for (const Span row : syntax.split(inside(syntax, open), ",")) {
    if (row.size() > 0)
      table.push_back(syntax.is(row.first, "[ { (") ? syntax.split(inside(syntax, row.first), ",")
                                                    : std::vector{row});
  }
  const auto is_constant = [&](Span element) {
    return element.size() > 0 && element.size() <= 2 && !syntax.is_word(element.end - 1);
  };
  const bool is_regular = std::all_of(table.begin(), table.end(), [&](const auto& row) {
    return row.size() == table.front().size() && std::all_of(row.begin(), row.end(), is_constant);
  });
  return is_regular && table.size() <= most_rows ? table : Table{};
}

void propose_row_exchanges(Proposals& proposals, const Table& table) {
  for (std::size_t i = 0; i < table.size(); ++i) {
    for (std::size_t j = i + 1; j < table.size(); ++j) {
      Edit edit{.weight = 0.6};
      for (std::size_t k = 0; k < table[i].size(); ++k) {
        edit.changes.push_back({Change::Kind::replace, table[i][k], proposals.text(table[j][k])});
        edit.changes.push_back({Change::Kind::replace, table[j][k], proposals.text(table[i][k])});
      }
      proposals.add(std::move(edit));
    }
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
      exchange_neighbours(inside(syntax, at), 0.25);
    if (const std::size_t next = syntax.next(at); syntax[at] == "[" && syntax[next] == "[" &&
                                                  next < site.span.end && syntax.is_word(at - 1) &&
                                                  !syntax.mentions({at, syntax.next(next)}, ":"))
      proposals.exchange(inside(syntax, at), inside(syntax, next), 0.25);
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

void propose_idioms(Proposals& proposals, const Site& site) {
  const Syntax& syntax = proposals.syntax;
  if (syntax.is_python()) propose_python_idioms(proposals, site);
  propose_single_erasure(proposals, site);
  propose_remainders(proposals, site);
  // The last value is kept, where the best one is meant.
  const Span value = value_of(syntax, site);
  if (site.kind != Site::Kind::statement || value.first != site.span.first + 2 ||
      syntax[value.first - 1] != "=" ||
      syntax.enclosing(site.statement, Statement::Kind::branch) == no_statement ||
      syntax.family() == LanguageFamily::c)
    return;
  const auto operands = proposals.types.operands_in(site.span, site.statement);
  if (operands.size() != 2 || operands[0].variable == nullptr || operands[1].variable == nullptr ||
      operands[0].sort != Sort::number || operands[1].span.size() != 1 ||
      operands[1].span.first != value.first ||
      proposals.types.key_of(*operands[0].variable) != proposals.types.key_of(*operands[1].variable) ||
      !proposals.types.can_read(*operands[0].variable, site.statement, value.first))
    return;
  for (const std::string best : {"min", "max"}) {
    const std::string callee = syntax.is_java() ? "Math." + best : best;
    if (syntax.variable_named(best, site.statement) == nullptr &&
        (!syntax.is_native() || contains(syntax.source(), "namespace")))
      proposals.replace(
          value, callee + "(" + proposals.text(operands[0].span) + ", " + proposals.text(value) + ")", 0.3);
  }
}

void propose_table_orders(Proposals& proposals) {
  Table previous;
  for (const Variable& variable : proposals.syntax.variables()) {
    Table table = table_of(proposals.syntax, variable);
    propose_row_exchanges(proposals, table);
    // `dx` and `dy` are one table.
    if (previous.size() == table.size()) {
      for (std::size_t i = 0; i < table.size(); ++i)
        previous[i].insert(previous[i].end(), table[i].begin(), table[i].end());
      propose_row_exchanges(proposals, previous);
    }
    previous = std::move(table);
  }
}

}  // namespace banrye::locate
