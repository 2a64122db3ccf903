// A light reading of a C, C++, Java or Python source: its statements, how they nest, and its variables.
// It knows no macros and no headers, so whatever is built on it must be checked by compiling and running.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "judge/adapt/tokens.hpp"

namespace banrye::locate {

using judge::LanguageFamily;
using judge::Span;
using judge::Tokens;

// An index of a statement, where there is none.
inline constexpr int no_statement = -1;

struct Statement {
  enum class Kind {
    // Without a body. A lambda or an anonymous class stays inside its statement, unread.
    simple,
    declaration,  // also typedef, using, import and global; a Python assignment is `simple`
    jump,         // return, break, continue, goto, throw, raise
    label,        // `case 1:`, `outer:`, `public:`
    directive,    // a line of the preprocessor
    // With a body.
    branch,     // if, else if, elif
    otherwise,  // else
    loop,       // also a macro that stands before a body
    block,      // bare braces, switch, try, catch, with
    function,
    type,  // class, struct, namespace
  };

  Kind kind = Kind::simple;
  // All of it: its body, and its `;` outside Python. An `else` or `catch` is the next statement, not a part.
  Span span;
  // What a branch, loop or block has between its parentheses, or in Python before its colon. A function's
  // parameters.
  Span head;
  // With its braces, if it is `braced`.
  Span body;
  bool braced = false;
  // Nothing may be put before it: an else, else if, catch or finally, or a loop with a label.
  bool continues = false;
  // if, for, while, do, switch, try, return and so on. For a function or a type, its name.
  std::string_view word;
  int first_line = 0;
  int last_line = 0;
  int parent = no_statement;
  std::vector<int> children;

  bool has_body() const { return kind >= Kind::branch; }
};

struct Variable {
  std::string_view name;
  // The token of the name where it is declared; in Python, where it is first bound.
  std::size_t token = 0;
  // As written, with its modifiers. Empty in Python.
  Span type;
  // The dimensions that its brackets give it, before or after the name. A vector has none.
  int rank = 0;
  bool is_pointer = false;
  // What follows its `=`.
  Span initialiser;
  // The statement that declares it: a function for a parameter, a loop for its counter.
  int statement = no_statement;
  // The statement in which it is visible; none for a global. A type for a field, static or not.
  int scope = no_statement;
};

// Accepts any text. Other languages, and absurdly deep nesting, give no statements.
class Syntax : public Tokens {
 public:
  Syntax(std::string_view source, LanguageFamily family);

  // In the order of the source, so a parent comes before its children.
  const std::vector<Statement>& statements() const { return statements_; }
  const Statement& statement(int index) const { return statements_[index]; }
  // For no statement, those at the top of the file.
  const std::vector<int>& children_of(int index) const;

  // The nearest statement of this kind around it, itself not counted.
  int enclosing(int index, Statement::Kind kind) const;
  bool is_within(int index, int outer) const;
  // The first index after the statement and all that lies within it.
  int past(int index) const;
  // It is run, rather than being a member of a type or a global declaration.
  bool is_executable(int index) const;
  // `while (true)` and its like.
  bool is_unconditional_loop(int index) const;
  // Without its body.
  Span own_tokens(int index) const;
  // The innermost statement that holds the token.
  int statement_at(std::size_t token) const;
  // The first statement that starts on the line, or else the innermost that holds it.
  int statement_on(int line) const;

  const std::vector<Variable>& variables() const { return variables_; }
  // What a name means in a statement: the innermost such variable that is visible there. Null if unknown.
  const Variable* variable_named(std::string_view name, int statement) const;
  bool is_field(const Variable& variable) const;
  bool is_visible(const Variable& variable, int statement) const;

 private:
  std::vector<Statement> statements_;
  std::vector<int> top_;
  std::vector<Variable> variables_;
};

constexpr bool has_syntax(LanguageFamily family) {
  return family == LanguageFamily::c || family == LanguageFamily::cpp || family == LanguageFamily::java ||
         family == LanguageFamily::python;
}

}  // namespace banrye::locate
