#include "locate/syntax/syntax.hpp"

#include <algorithm>

#include "locate/syntax/reading.hpp"

namespace banrye::locate {

Syntax::Syntax(std::string_view source, LanguageFamily family) : Tokens(source, family) {
  if (!has_syntax(family)) return;
  statements_ = is_python() ? read_indented_statements(*this) : read_braced_statements(*this);
  for (int index = 0; index < std::ssize(statements_); ++index) {
    Statement& one = statements_[index];
    const std::string_view last = (*this)[one.span.end - 1];
    one.first_line = line(one.span.first);
    one.last_line = line(one.span.end - 1) + static_cast<int>(std::count(last.begin(), last.end(), '\n'));
    (one.parent == no_statement ? top_ : statements_[one.parent].children).push_back(index);
  }
  variables_ = read_variables(*this);
}

const std::vector<int>& Syntax::children_of(int index) const {
  return index == no_statement ? top_ : statements_[index].children;
}

int Syntax::enclosing(int index, Statement::Kind kind) const {
  if (index == no_statement) return index;
  do index = statements_[index].parent;
  while (index != no_statement && statements_[index].kind != kind);
  return index;
}

bool Syntax::is_within(int index, int outer) const {
  while (index != no_statement && index != outer) index = statements_[index].parent;
  return index == outer;
}

int Syntax::past(int index) const {
  while (!statements_[index].children.empty()) index = statements_[index].children.back();
  return index + 1;
}

bool Syntax::is_executable(int index) const {
  using Kind = Statement::Kind;
  const Statement& one = statements_[index];
  if (one.kind == Kind::label || one.kind == Kind::directive || one.kind >= Kind::function) return false;
  return one.parent == no_statement ? is_python() && (*this)[one.span.first + 1] != "__future__"
                                    : statements_[one.parent].kind != Kind::type;
}

bool Syntax::is_unconditional_loop(int index) const {
  const Statement& one = statements_[index];
  if (one.kind != Statement::Kind::loop) return false;
  const auto parts = split(one.head, ";");
  const Span condition = parts[parts.size() / 2];
  return condition.size() == 0 || (condition.size() == 1 && is(condition.first, "true True 1"));
}

Span Syntax::own_tokens(int index) const {
  const Statement& one = statements_[index];
  return {one.span.first, one.has_body() ? one.body.first : one.span.end};
}

int Syntax::statement_at(std::size_t token) const {
  const auto later = std::partition_point(statements_.begin(), statements_.end(),
                                          [&](const Statement& one) { return one.span.first <= token; });
  int index = static_cast<int>(later - statements_.begin()) - 1;
  while (index != no_statement && statements_[index].span.end <= token) index = statements_[index].parent;
  return index;
}

int Syntax::statement_on(int line) const {
  int found = no_statement;
  for (int index = 0; index < std::ssize(statements_) && statements_[index].first_line <= line; ++index) {
    if (statements_[index].first_line == line) return index;
    if (statements_[index].last_line >= line) found = index;
  }
  return found;
}

bool Syntax::is_field(const Variable& variable) const {
  return variable.scope != no_statement && statements_[variable.scope].kind == Statement::Kind::type;
}

bool Syntax::is_visible(const Variable& variable, int statement) const {
  if (!is_within(statement, variable.scope)) return false;
  return is_python() ? !is_field(variable) : is_field(variable) || variable.statement <= statement;
}

const Variable* Syntax::variable_named(std::string_view name, int statement) const {
  const Variable* found = nullptr;
  for (const Variable& variable : variables_) {
    if (variable.name == name && (found == nullptr || variable.scope > found->scope) &&
        is_visible(variable, statement))
      found = &variable;
  }
  return found;
}

}  // namespace banrye::locate
