// 64 bits for a value that outgrows 32.
#include <algorithm>

#include "core/strings.hpp"
#include "locate/edits/proposals.hpp"

namespace banrye::locate {
namespace {

// One variable made wide, with all that its value flows into.
class Widening {
 public:
  Widening(const Proposals& proposals, const Variable& first)
      : proposals_(proposals), syntax_(proposals.syntax) {
    for (widen(first); spread();) {
    }
  }

  std::vector<Change> changes() const {
    std::vector<Change> changes;
    for (const Variable* variable : variables_) change_declaration(*variable, changes);
    for (const int function : functions_)
      change_types({syntax_.statement(function).span.first, syntax_.statement(function).head.first}, changes);
    for (const Site& site : proposals_.sites) {
      const auto operands = proposals_.types.operands_in(site.span, site.statement);
      if (site.kind == Site::Kind::statement && !operands.empty() && is_wide(operands.front()) &&
          operands.front().is_written)
        change_types(site.span, changes);
      if (syntax_.is_native() && syntax_.is(site.span.first, "printf scanf")) change_format(site, changes);
    }
    return changes;
  }

 private:
  std::string wide() const { return syntax_.is_java() ? "long" : "long long"; }

  bool widen(const Variable& variable) {
    if (!syntax_.mentions(variable.type, "int") || syntax_.mentions(variable.type, "long") || has(&variable))
      return false;
    variables_.push_back(&variable);
    return true;
  }

  bool has(const Variable* variable) const {
    return std::find(variables_.begin(), variables_.end(), variable) != variables_.end();
  }

  bool is_wide(const Operand& operand) const {
    if (operand.variable != nullptr)
      return has(operand.variable) && !syntax_.is(operand.span.end - 1, "length") && !operand.is_call;
    const int function = proposals_.types.function_named(syntax_[operand.span.first]);
    return std::find(functions_.begin(), functions_.end(), function) != functions_.end();
  }

  bool carries_wide(Span span, int statement) const {
    const auto operands = proposals_.types.operands_in(span, statement);
    return syntax_.find(span, comparisons) == span.end &&
           std::any_of(operands.begin(), operands.end(),
                       [&](const Operand& operand) { return is_wide(operand); });
  }

  bool spread() {
    bool grew = false;
    for (const Variable& variable : syntax_.variables())
      grew |= carries_wide(variable.initialiser, variable.statement) && widen(variable);
    for (const Site& site : proposals_.sites) {
      const auto operands = proposals_.types.operands_in(site.span, site.statement);
      for (const Operand& operand : operands) grew |= spread_to_parameters(operand, site.statement);
      if (site.kind != Site::Kind::statement || operands.empty()) continue;
      const std::size_t sign =
          syntax_[site.span.first] == "return" ? site.span.first : syntax_.find(site.span, assignments);
      if (sign == site.span.end || !carries_wide({sign + 1, site.span.end}, site.statement)) continue;
      const int function = syntax_.enclosing(site.statement, Statement::Kind::function);
      if (sign > site.span.first) {
        grew |= operands.front().variable != nullptr && widen(*operands.front().variable);
      } else if (function != no_statement &&
                 std::find(functions_.begin(), functions_.end(), function) == functions_.end()) {
        functions_.push_back(function);
        grew = true;
      }
    }
    return grew;
  }

  bool spread_to_parameters(const Operand& call, int statement) {
    const std::size_t open = call.span.first + 1;
    const int function =
        syntax_[open] == "(" ? proposals_.types.function_named(syntax_[open - 1]) : no_statement;
    if (function == no_statement || syntax_.partner(open) <= open) return false;
    const auto arguments = syntax_.split(syntax_.inside(open), ",");
    bool grew = false;
    std::size_t position = 0;
    for (const Variable& parameter : syntax_.variables()) {
      if (parameter.statement == function && position < arguments.size())
        grew |= carries_wide(arguments[position++], statement) && widen(parameter);
    }
    return grew;
  }

  void change_types(Span span, std::vector<Change>& changes) const {
    for (std::size_t at = span.first; at < span.end; ++at) {
      if (syntax_[at] == "int" && syntax_[at - 1] != "long")
        changes.push_back({Change::Kind::replace, {at, at + 1}, wide()});
    }
  }

  // `int n, sum;` becomes `int n; long long sum;`.
  void change_declaration(const Variable& variable, std::vector<Change>& changes) const {
    change_types(variable.initialiser, changes);
    const std::string narrow = proposals_.text(variable.type);
    std::vector<Change> in_type;
    change_types(variable.type, in_type);
    const Variable* next = &variable + 1;
    if (syntax_[variable.token - 1] != "," || variable.token == variable.type.end) {
      changes.insert(changes.end(), in_type.begin(), in_type.end());
    } else if (!has(&variable - 1)) {
      changes.push_back({Change::Kind::replace,
                         {variable.token - 1, variable.token},
                         "; " + applied(syntax_, variable.type, in_type)});
    }
    if (next != syntax_.variables().data() + syntax_.variables().size() &&
        next->type.first == variable.type.first && !has(next))
      changes.push_back({Change::Kind::replace, {next->token - 1, next->token}, "; " + narrow});
  }

  void change_format(const Site& site, std::vector<Change>& changes) const {
    const std::size_t open = site.span.first + 1;
    if (syntax_.partner(open) <= open || !syntax_.is_string(open + 1)) return;
    const auto arguments = syntax_.split(syntax_.inside(open), ",");
    std::string format(syntax_[open + 1]);
    std::size_t at = format.find('%');
    for (std::size_t i = 1; i < arguments.size() && at != std::string::npos;
         ++i, at = format.find('%', at + 1)) {
      if (format.compare(at, 2, "%d") == 0 && carries_wide(arguments[i], site.statement))
        format.insert(at + 1, "ll");
    }
    changes.push_back({Change::Kind::replace, {open + 1, open + 2}, format});
  }

  const Proposals& proposals_;
  const Syntax& syntax_;
  std::vector<const Variable*> variables_;
  std::vector<int> functions_;
};

// How plainly a statement makes its target grow; 0 if it does not.
double growth_in(const Syntax& syntax, Span span) {
  if (syntax.find(span, "+= *=") < span.end) return 1;
  const std::size_t equals = syntax.find(span, "=");
  if (syntax.find({std::min(equals + 1, span.end), span.end}, "* +") < span.end) return 0.6;
  return syntax.find(span, "++") < span.end ? 0.3 : 0;
}

bool is_printed(const Syntax& syntax, const Variable& variable) {
  const auto& all = syntax.statements();
  return std::any_of(all.begin(), all.end(), [&](const Statement& one) {
    return !one.has_body() && syntax.mentions(one.span, "cout printf println print write append") &&
           syntax.mentions(one.span, variable.name);
  });
}

}  // namespace

void propose_wider_types(Proposals& proposals) {
  const Syntax& syntax = proposals.syntax;
  if (syntax.is_python() || !proposals.hints.overflows) return;
  std::map<const Variable*, double> growing;
  for (const Site& site : proposals.sites) {
    const double pointed_at = site.statement == proposals.hints.failing_statement ? 10 : 1;
    const auto operands = proposals.types.operands_in(site.span, site.statement);
    if (site.kind == Site::Kind::statement && !operands.empty() && operands.front().variable != nullptr) {
      double& weight = growing[operands.front().variable];
      weight = std::max(weight, growth_in(syntax, site.span) * pointed_at);
    }
    for (const Operand& operand : operands) {
      if (syntax[operand.span.end] != "*" || operand.sort != Sort::number ||
          syntax.is(operand.span.first - 1, "[ *"))
        continue;
      const std::string cast = syntax.is_java() ? "(long) " : "(long long) ";
      const Change change{Change::Kind::replace, operand.span, cast + proposals.text(operand.span)};
      proposals.add({.changes = {change}, .weight = 0.5 * pointed_at, .is_indicated = true});
    }
  }
  for (const Variable& variable : syntax.variables()) {
    const double in_initialiser =
        syntax.find(variable.initialiser, "* +") < variable.initialiser.end ? 0.3 : 0;
    const double weight = std::max(growing[&variable], in_initialiser);
    if (weight > 0 && syntax.statement(variable.statement).kind != Statement::Kind::loop) {
      proposals.add({.changes = Widening(proposals, variable).changes(),
                     .weight = weight * (is_printed(syntax, variable) ? 3 : 1),
                     .is_indicated = true});
    }
  }
}

}  // namespace banrye::locate
