// One variable, field or function for another that is easily taken for it.
#include <algorithm>
#include <cstdlib>
#include <map>

#include "core/strings.hpp"
#include "locate/edits/proposals.hpp"

namespace banrye::locate {
namespace {

constexpr std::size_t most_other_names = 5;

// `nx` and `ny`, `x` and `nx`, `row` and `next_row`.
bool look_alike(std::string_view one, std::string_view other) {
  if (one.size() > other.size()) std::swap(one, other);
  if (one.size() < other.size()) {
    const std::string longer = lowercase(other);
    return (one.size() > 1 || other.size() <= 3) &&
           (longer.starts_with(lowercase(one)) || longer.ends_with(lowercase(one)));
  }
  std::size_t differences = 0;
  for (std::size_t i = 0; i < one.size(); ++i) differences += one[i] != other[i] ? 1 : 0;
  return differences == 1 && (one.size() > 1 || std::abs(one[0] - other[0]) <= 2);
}

bool is_counter(const Syntax& syntax, const Variable& variable) {
  return syntax.statement(variable.statement).kind == Statement::Kind::loop;
}

// From 0 to about 1, or far more where the slip is plain to see.
double kinship(const Syntax& syntax, const Variable* used, const Variable& other, const Site& site) {
  const Statement& here = syntax.statement(site.statement);
  const Span statement = syntax.own_tokens(site.statement);
  const Span around = here.parent == no_statement ? statement : syntax.statement(here.parent).span;
  double score = 0.04;
  if (syntax.mentions(statement, other.name)) score += 0.15;
  if (syntax.mentions({std::max(around.first, statement.first - std::min<std::size_t>(statement.first, 40)),
                       std::min(around.end, statement.end + 40)},
                      other.name))
    score += 0.08;
  if (used == nullptr) return score + (other.initialiser.size() == 0 && !is_counter(syntax, other) ? 0.1 : 0);
  // `for (int k = 0; j < m; k++)`
  if (other.statement == site.statement && is_counter(syntax, other) && is_counter(syntax, *used) &&
      !syntax.mentions(site.span, other.name))
    return 8;
  if (used->statement == other.statement) score += 0.45;
  if (std::abs(used->statement - other.statement) == 1) score += 0.15;
  if (look_alike(used->name, other.name)) score += 0.4;
  if (is_counter(syntax, *used) && is_counter(syntax, other)) score += 0.3;
  return score;
}

class NameProposer {
 public:
  NameProposer(Proposals& proposals, const Site& site)
      : proposals_(proposals), syntax_(proposals.syntax), types_(proposals.types), site_(site) {}

  void propose() {
    const auto operands = types_.operands_in(site_.span, site_.statement);
    for (const Operand& operand : operands) {
      if (operand.variable != nullptr) propose_variables(operand);
      if (operand.variable != nullptr) propose_lookups(operand);
      if (operand.variable == nullptr) propose_for_unknown(operand.span.first);
      if (syntax_[operand.span.first + 1] == "(") propose_functions(operand.span.first);
    }
    for (std::size_t at = site_.span.first; at < site_.span.end; ++at) {
      if (syntax_.is(at - 1, ". ->") && syntax_[at + 1] != "(") propose_fields(at);
      const bool is_compared = syntax_.is(at - 1, comparisons) && at > site_.span.first;
      if (syntax_.is_number(at) && (is_compared || syntax_[at - 2] == "range")) propose_for_literal(at);
    }
  }

 private:
  bool is_usable(const Variable& other, std::size_t at) const {
    // A Java lambda may capture only what never changes.
    const bool is_local = syntax_.enclosing(other.statement, Statement::Kind::function) != no_statement;
    const bool has_lambda = !syntax_.is_python() &&
                            (syntax_.mentions(site_.span, "return") && syntax_[site_.span.first] != "return");
    if (is_local && (has_lambda || (syntax_.is_java() && syntax_.mentions(site_.span, "->")))) return false;
    return other.name != "_" && !is_spent_counter(syntax_, other, site_.statement) &&
           types_.can_read(other, site_.statement, at);
  }

  void propose_best(std::size_t at, std::vector<std::pair<double, std::string_view>> others,
                    std::size_t most) {
    std::stable_sort(others.begin(), others.end(),
                     [](const auto& a, const auto& b) { return a.first > b.first; });
    others.resize(std::min(others.size(), most));
    for (const auto& [weight, name] : others) proposals_.replace(at, std::string(name), weight);
  }

  void propose_variables(const Operand& operand) {
    const Variable& used = *operand.variable;
    const std::size_t at = operand.span.first;
    const bool is_assigned = operand.is_written && (operand.span.size() == 1 || !syntax_.is_python());
    if (is_assigned && types_.needs_assignment(used) && !types_.can_read(used, site_.statement, at)) return;
    // An array that is passed whole must have the same shape, and what is passed by reference must not be
    // const.
    const bool is_passed =
        syntax_.is_native() && syntax_.is(at - 1, "( ,") && syntax_.is(operand.span.end, ") ,");
    std::vector<std::pair<double, std::string_view>> others;
    for (const Variable& other : syntax_.variables()) {
      if (other.name == used.name || types_.key_of(other) != types_.key_of(used) || !is_usable(other, at))
        continue;
      if (is_assigned && !types_.can_write(other, site_.statement)) continue;
      if (is_passed && used.rank > 1 && operand.span.size() == 1 && last_size_of(used) != last_size_of(other))
        continue;
      others.emplace_back(kinship(syntax_, &used, other, site_) * (operand.is_written ? 0.4 : 0.7),
                          other.name);
    }
    propose_best(at, std::move(others), most_other_names);
  }

  // Python finds a misspelt name only when it gets there.
  void propose_for_unknown(std::size_t at) {
    const Hints& hints = proposals_.hints;
    if (!hints.uses_unknown_name || hints.failing_statement != site_.statement) return;
    for (const Variable& other : syntax_.variables()) {
      if (is_usable(other, at))
        proposals_.replace(at, std::string(other.name), look_alike(syntax_[at], other.name) ? 4 : 1);
    }
  }

  std::string_view last_size_of(const Variable& array) const {
    const std::size_t second = syntax_.next(array.token + 1);
    return syntax_.text({second, syntax_.next(second)});
  }

  // A number from the example, where a value from the input is meant.
  void propose_for_literal(std::size_t at) {
    std::vector<std::pair<double, std::string_view>> others;
    for (const Variable& other : syntax_.variables()) {
      if (types_.depth_of(other) == 0 && types_.element_of(other) == Sort::number && is_usable(other, at) &&
          !syntax_.mentions(site_.span, other.name))
        others.emplace_back(0.5 * kinship(syntax_, nullptr, other, site_), other.name);
    }
    propose_best(at, std::move(others), 3);
  }

  void propose_fields(std::size_t at) {
    const Variable* used = types_.field_named(syntax_[at]);
    if (used == nullptr) return;
    const auto has_name = [&](const Variable& other) {
      return other.name == used->name && syntax_.is_field(other);
    };
    std::vector<std::pair<double, std::string_view>> others;
    for (const Variable& other : syntax_.variables()) {
      if (other.scope != used->scope || &other == used || types_.key_of(other) != types_.key_of(*used))
        continue;
      // The owner's type is not known, so every type with the one field must have the other.
      const auto& all = syntax_.variables();
      const bool always_together = std::all_of(all.begin(), all.end(), [&](const Variable& field) {
        return !has_name(field) || std::any_of(all.begin(), all.end(), [&](const Variable& sibling) {
          return sibling.scope == field.scope && sibling.name == other.name;
        });
      });
      if (always_together && types_.can_write(other, site_.statement))
        others.emplace_back(0.5 * kinship(syntax_, used, other, site_), other.name);
    }
    propose_best(at, std::move(others), 3);
  }

  // `parent[x]` where `find(x)` is meant.
  void propose_lookups(const Operand& element) {
    const Span span = element.span;
    if (element.is_written || syntax_[span.first + 1] != "[" || syntax_.next(span.first + 1) != span.end)
      return;
    for (int index = 0; index < std::ssize(syntax_.statements()); ++index) {
      const Statement& one = syntax_.statement(index);
      if (one.kind != Statement::Kind::function || one.head.size() == 0 || syntax_.mentions(one.head, ",") ||
          syntax_.is_within(site_.statement, index) || (syntax_.is_native() && index > site_.statement) ||
          syntax_.mentions({one.span.first, one.head.first}, "void bool boolean"))
        continue;
      const std::string own_element =
          std::string(element.variable->name) + "[" + std::string(syntax_[one.head.end - 1]) + "]";
      if (contains(syntax_.text(one.body), own_element) && syntax_.mentions(one.body, "return"))
        proposals_.replace(
            span, std::string(one.word) + "(" + proposals_.text({span.first + 2, span.end - 1}) + ")", 0.7);
    }
  }

  std::string signature_of(int function) const {
    const Statement& one = syntax_.statement(function);
    std::string signature(syntax_.is_python() ? "" : syntax_.text({one.span.first, one.head.first - 2}));
    for (const Variable& variable : syntax_.variables()) {
      if (variable.statement == function) signature += "," + types_.key_of(variable);
    }
    return signature;
  }

  void propose_functions(std::size_t at) {
    const int used = types_.function_named(syntax_[at]);
    if (used == no_statement) return;
    const std::string signature = signature_of(used);
    std::vector<std::pair<double, std::string_view>> others;
    for (const int other : syntax_.children_of(syntax_.statement(used).parent)) {
      const Statement& one = syntax_.statement(other);
      const bool is_declared = !syntax_.is_native() || other < site_.statement;
      if (one.kind == Statement::Kind::function && other != used && one.word != "main" && is_declared &&
          !syntax_.is_within(site_.statement, other) && signature_of(other) == signature)
        others.emplace_back(look_alike(one.word, syntax_[at]) ? 0.4 : 0.12, one.word);
    }
    propose_best(at, std::move(others), 3);
  }

  Proposals& proposals_;
  const Syntax& syntax_;
  const Types& types_;
  const Site& site_;
};

// Rows for columns, in every test of a function or a loop.
void propose_exchange_in(Proposals& proposals, int region, const Variable& one, const Variable& other) {
  constexpr std::size_t most_changes = 8;
  const Syntax& syntax = proposals.syntax;
  Edit edit{.weight = 0.5};
  for (const Site& site : proposals.sites) {
    const bool is_bound =
        site.kind == Site::Kind::condition || syntax.statement(site.statement).kind == Statement::Kind::loop;
    if (!is_bound || !syntax.is_within(site.statement, region) ||
        !proposals.types.can_read(one, site.statement, site.span.first) ||
        !proposals.types.can_read(other, site.statement, site.span.first))
      continue;
    const std::vector<Change> changes = exchange_of(syntax, site.span, one, other);
    edit.changes.insert(edit.changes.end(), changes.begin(), changes.end());
  }
  if (edit.changes.size() > 1 && edit.changes.size() <= most_changes) proposals.add(std::move(edit));
}

// One cell for another, once or all through a line.
void propose_other_cells(Proposals& proposals, const Site& site) {
  constexpr std::size_t most_others = 4;
  const Syntax& syntax = proposals.syntax;
  const std::vector<NamePair> own = name_pairs_in(syntax, site.span);
  if (own.empty()) return;
  const auto names = [&](NamePair cell) { return std::pair(syntax[cell.first], syntax[cell.second]); };
  const auto is_at_hand = [&](std::size_t at) {
    const Variable* variable = syntax.variable_named(syntax[at], site.statement);
    return variable != nullptr && proposals.types.depth_of(*variable) == 0 &&
           proposals.types.element_of(*variable) != Sort::other &&
           proposals.types.can_read(*variable, site.statement, site.span.first);
  };
  std::vector<NamePair> others = proposals.name_pairs;
  std::ranges::stable_sort(others, {}, [&](NamePair cell) {
    return std::max(cell.first, site.span.first) - std::min(cell.first, site.span.first);
  });
  std::set<std::pair<std::string_view, std::string_view>> seen;
  for (const NamePair& other : others) {
    if (seen.size() == most_others || !is_at_hand(other.first) || !is_at_hand(other.second) ||
        !seen.insert(names(other)).second)
      continue;
    const double weight = 0.8 / static_cast<double>(1 + seen.size());
    std::map<std::pair<std::string_view, std::string_view>, std::vector<Change>> everywhere;
    for (const NamePair& cell : own) {
      if (!is_at_hand(cell.first) || !is_at_hand(cell.second)) continue;
      const std::vector<Change> changes{
          {Change::Kind::replace, {cell.first, cell.first + 1}, std::string(syntax[other.first])},
          {Change::Kind::replace, {cell.second, cell.second + 1}, std::string(syntax[other.second])}};
      proposals.add({changes, weight});
      std::ranges::copy(changes, std::back_inserter(everywhere[names(cell)]));
    }
    for (auto& [cell, changes] : everywhere) proposals.add({std::move(changes), weight});
  }
}

}  // namespace

void propose_exchanged_names(Proposals& proposals) {
  const Syntax& syntax = proposals.syntax;
  const auto& all = syntax.variables();
  for (std::size_t i = 1; i < all.size(); ++i) {
    const Variable& one = all[i - 1];
    if (proposals.types.key_of(one) != proposals.types.key_of(all[i]) || proposals.types.depth_of(one) > 0 ||
        one.scope != all[i].scope || is_counter(syntax, one) || !look_alike(one.name, all[i].name))
      continue;
    for (int region = 0; region < std::ssize(syntax.statements()); ++region) {
      const Statement::Kind kind = syntax.statement(region).kind;
      if (kind == Statement::Kind::function || kind == Statement::Kind::loop)
        propose_exchange_in(proposals, region, one, all[i]);
    }
  }
}

void propose_names(Proposals& proposals, const Site& site) {
  if (site.kind == Site::Kind::fixed ||
      proposals.syntax.statement(site.statement).kind == Statement::Kind::directive)
    return;
  NameProposer(proposals, site).propose();
  propose_other_cells(proposals, site);
}

}  // namespace banrye::locate
