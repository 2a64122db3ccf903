#include "locate/edits/operands.hpp"

#include <algorithm>

#include "core/strings.hpp"

namespace banrye::locate {
namespace {

constexpr std::string_view keywords =
    "if else for while in is not and or return break continue new delete throw raise lambda sizeof del "
    "assert "
    "true false True False null None NULL nullptr endl cin cout const auto long char double bool unsigned "
    "goto";
constexpr std::string_view modifiers =
    "static const final constexpr private public protected register std ::";
constexpr std::string_view number_types =
    "int long short unsigned signed double float ll lli lld ull LL size_t int64_t uint64_t";
constexpr std::string_view counting_calls = "size length len int abs parseInt parseLong nextInt nextLong ord";

std::size_t end_of_operand(const Syntax& syntax, std::size_t at, std::size_t limit) {
  for (++at; at < limit;) {
    if (syntax.is(at, "[ (")) {
      at = syntax.next(at);
    } else if ((syntax.is(at, ". ::") || (syntax[at] == "->" && syntax.is_native())) &&
               syntax.is_word(at + 1)) {
      at += 2;
    } else {
      break;
    }
  }
  return std::min(at, limit);
}

bool is_written_at(const Syntax& syntax, Span span, const Statement& statement) {
  if (syntax.is(span.end, assignments) || syntax.is(span.end, "++ --") ||
      syntax.is(span.first - 1, "++ -- for"))
    return true;
  if (syntax[span.first - 1] == ">>" && syntax.mentions({statement.span.first, span.first}, "cin"))
    return true;
  if (syntax[span.first - 1] == "&" && syntax.is(span.first - 2, "( ,")) return true;
  // One of several targets: `a, b = b, a`.
  const std::size_t equals = syntax.find(statement.span, "=");
  return syntax.is_python() && !statement.has_body() && equals < statement.span.end && span.end < equals &&
         syntax[span.end] == ",";
}

}  // namespace

Span unbracketed(const Syntax& syntax, Span span) {
  while (span.size() > 2 && syntax[span.first] == "(" && syntax.next(span.first) == span.end)
    span = syntax.inside(span.first);
  return span;
}

Span expression_of(const Syntax& syntax, const Site& site) {
  return {site.span.first, site.span.end - (syntax[site.span.end - 1] == ";" ? 1 : 0)};
}

Span value_of(const Syntax& syntax, const Site& site) {
  const Span whole = expression_of(syntax, site);
  if (site.kind != Site::Kind::statement) return whole;
  if (syntax[whole.first] == "return") return {whole.first + 1, whole.end};
  return {std::min(syntax.find(whole, assignments) + 1, whole.end), whole.end};
}

std::vector<NamePair> name_pairs_in(const Syntax& syntax, Span span) {
  std::vector<NamePair> pairs;
  for (std::size_t row = span.first; row < span.end; ++row) {
    const std::size_t column = row + (syntax[row + 1] == "," ? 2 : 3);
    const bool is_pair =
        syntax[row + 1] == ","
            ? syntax.is(row - 1, "( { [") && syntax.is(column + 1, ") } ] ,")
            : syntax[row - 1] == "[" && syntax.text({row + 1, column}) == "][" && syntax[column + 1] == "]";
    if (is_pair && column < span.end && syntax.is_word(row) && syntax.is_word(column))
      pairs.emplace_back(row, column);
  }
  return pairs;
}

bool is_spent_counter(const Syntax& syntax, const Variable& variable, int statement) {
  if (!syntax.is_python() || syntax.statement(variable.statement).kind != Statement::Kind::loop) return false;
  while ((statement = syntax.enclosing(statement, Statement::Kind::loop)) != no_statement) {
    if (syntax.mentions(syntax.statement(statement).head, variable.name)) return false;
  }
  return true;
}

bool reads_input(const Syntax& syntax, Span span) {
  return syntax.mentions(span,
                         "cin scanf input stdin readline readLine nextInt nextLong nextLine nextToken "
                         "StringTokenizer Scanner BufferedReader");
}

bool prints(const Syntax& syntax, Span span) {
  return syntax.mentions(span, "print println printf cout puts putchar");
}

Types::Types(const Syntax& syntax) : syntax_(syntax) {
  for (std::size_t at = 0; syntax.is_python() && at < syntax.size(); ++at) {
    if (!syntax.is_word(at) || syntax[at - 1] == ".") continue;
    int depth = 0;
    std::size_t end = at + 1;
    for (; syntax[end] == "["; end = syntax.next(end)) ++depth;
    const bool is_container =
        syntax.is(end, ". (") || syntax[at - 1] == "in" ||
        (syntax[at - 1] == "(" && syntax[end] == ")" && syntax.is(at - 2, "len sum sorted")) ||
        (syntax[end] == "=" && syntax.is(end + 1, "[ { list deque set dict"));
    depths_[syntax[at]] = std::max(depths_[syntax[at]], depth + (is_container ? 1 : 0));
  }
  for (const Statement& one : syntax.statements()) {
    if (one.kind == Statement::Kind::directive && one.span.size() == 4 &&
        syntax.is_number(one.span.first + 3))
      macros_.insert(syntax[one.span.first + 2]);
  }
  for (const Variable& variable : syntax.variables()) {
    std::string key = std::to_string(depth_of(variable)) + (variable.is_pointer ? "*" : "");
    for (std::size_t at = variable.type.first; at < variable.type.end; ++at) {
      if (!syntax.is(at, modifiers) && !syntax.is(at, "[ ]")) key += syntax[at];
    }
    // Nothing is known of `auto`.
    if (syntax.mentions(variable.type, "auto var") && syntax[variable.type.end] != "[")
      key += std::to_string(variable.token);
    keys_.push_back(std::move(key));
  }
}

const std::string& Types::key_of(const Variable& variable) const {
  return keys_[&variable - syntax_.variables().data()];
}

int Types::depth_of(const Variable& variable) const {
  if (syntax_.is_python()) return depths_.contains(variable.name) ? depths_.at(variable.name) : 0;
  int depth = variable.rank + (variable.is_pointer ? 1 : 0);
  for (std::size_t at = variable.type.first; at < variable.type.end; ++at)
    depth += syntax_.is(at, "vector deque") ? 1 : 0;
  return depth;
}

Sort Types::sort_of_type(Span type) const {
  Sort sort = Sort::unknown;
  for (std::size_t at = type.first; at < type.end; ++at) {
    if (!syntax_.is_word(at) || syntax_.is(at, modifiers) || syntax_.is(at, "vector deque auto var"))
      continue;
    if (!syntax_.is(at, number_types) && !syntax_.is(at, "bool boolean")) return Sort::other;
    sort = syntax_.is(at, number_types) ? Sort::number : Sort::truth;
  }
  return sort;
}

Sort Types::element_of(const Variable& variable) const {
  if (!syntax_.is_python()) return sort_of_type(variable.type);
  if (syntax_.mentions(variable.initialiser, "True False")) return Sort::truth;
  return syntax_.is_string(variable.initialiser.first) && variable.initialiser.size() == 1 ? Sort::other
                                                                                           : Sort::number;
}

const Variable* Types::field_named(std::string_view name) const {
  const Variable* found = nullptr;
  for (const Variable& variable : syntax_.variables()) {
    if (variable.name == name && syntax_.is_field(variable) && !syntax_.mentions(variable.type, "static"))
      found = &variable;
  }
  return found;
}

int Types::function_named(std::string_view name) const {
  const auto& all = syntax_.statements();
  const auto found = std::find_if(all.begin(), all.end(), [&](const Statement& one) {
    return one.kind == Statement::Kind::function && one.word == name;
  });
  return found == all.end() ? no_statement : static_cast<int>(found - all.begin());
}

Sort Types::sort_of(const Operand& operand) const {
  const Span span = operand.span;
  std::size_t name = span.end - 1;
  int subscripts = 0;
  for (; name > span.first && syntax_[name] == "]"; name = syntax_.partner(name) - 1) ++subscripts;
  const Variable* variable = name == span.first ? operand.variable : field_named(syntax_[name]);
  Sort sort = Sort::unknown;
  if (syntax_[name] == ")" && subscripts == 0) {
    const std::size_t callee = syntax_.partner(name) - 1;
    const int function = syntax_.is_python() ? no_statement : function_named(syntax_[callee]);
    if (function != no_statement && syntax_.statement(function).head.first >= 2) {
      const Span returned{syntax_.statement(function).span.first, syntax_.statement(function).head.first - 2};
      sort = syntax_.mentions(returned, "[ * vector deque") ? Sort::other : sort_of_type(returned);
    }
    if (syntax_.is(callee, counting_calls)) sort = Sort::number;
    if (syntax_.is(callee, "empty isEmpty contains containsKey equals")) sort = Sort::truth;
    if (syntax_.is(callee, "begin end rbegin rend find"))
      sort = function == no_statement ? Sort::other : sort;
  } else if (variable != nullptr) {
    sort = subscripts == depth_of(*variable) ? element_of(*variable) : Sort::other;
    if (subscripts > depth_of(*variable)) sort = Sort::unknown;
  } else if (syntax_[name] == "length" || macros_.contains(syntax_[name])) {
    sort = Sort::number;
  }
  const auto counts = [&](std::size_t at) { return syntax_.is(at, "- * / // % += -="); };
  const auto is_literal = [&](std::size_t at, std::size_t next) {
    return syntax_.is(at, comparisons) && syntax_.is_number(next);
  };
  const bool is_index = syntax_[span.first - 1] == "[" && syntax_[span.end] == "]";
  const bool in_arithmetic = counts(span.end) || (counts(span.first - 1) && syntax_[span.first - 1] != "*");
  return sort == Sort::unknown && (is_index || in_arithmetic || is_literal(span.end, span.end + 1))
             ? Sort::number
             : sort;
}

std::vector<bool> Types::type_tokens_in(Span span, int statement) const {
  std::vector<bool> marked(span.size());
  const auto mark = [&](std::size_t first, std::size_t end) {
    std::fill(marked.begin() + (first - span.first), marked.begin() + (std::min(end, span.end) - span.first),
              true);
  };
  for (std::size_t at = span.first; at < span.end; ++at) {
    if (syntax_.is_python()) {
      if (syntax_[at] == "lambda") mark(at, syntax_.find({at, span.end}, ":"));
      if (syntax_[at] == "for") mark(at, syntax_.find({at, span.end}, "in"));
      if (syntax_[at + 1] == "=" && syntax_.is(at, "key reverse end sep default") &&
          syntax_.is(at - 1, "( ,") && syntax_.variable_named(syntax_[at], statement) == nullptr)
        mark(at, at + 2);
    } else if (syntax_[at] == "[" && syntax_.is(at - 1, "( , =") && syntax_[syntax_.next(at)] == "(") {
      mark(at, syntax_.next(syntax_.next(at)));
    } else if (syntax_[at] == "<" && syntax_.is_word(at - 1) && !syntax_.is(at - 2, ". ->") &&
               syntax_.variable_named(syntax_[at - 1], statement) == nullptr) {
      int depth = 0;
      std::size_t end = at;
      do {
        depth += syntax_.is(end, "> >> >>>") ? -static_cast<int>(syntax_[end].size()) : syntax_[end] == "<";
      } while (++end < span.end && depth > 0 && !syntax_.is(end, "&& || ) ; ?"));
      if (depth == 0) mark(std::max(span.first, at - 1), end);
    }
  }
  return marked;
}

std::vector<Operand> Types::operands_in(Span span, int statement) const {
  const std::vector<bool> is_type = type_tokens_in(span, statement);
  std::vector<Operand> operands;
  for (std::size_t at = span.first; at < span.end; ++at) {
    const bool is_member = syntax_.is(at - 1, ". :: new") || (syntax_[at - 1] == "->" && syntax_.is_native());
    const bool is_keyword = syntax_.is(at, keywords) || (syntax_[at] == "int" && !syntax_.is_python());
    if (!syntax_.is_word(at) || is_type[at - span.first] || is_member || is_keyword) continue;
    Operand operand{.span = {at, end_of_operand(syntax_, at, span.end)}};
    if (syntax_[at + 1] != "(") operand.variable = syntax_.variable_named(syntax_[at], statement);
    operand.is_call = syntax_[operand.span.end - 1] == ")";
    operand.is_written = is_written_at(syntax_, operand.span, syntax_.statement(statement));
    operand.sort = sort_of(operand);
    operands.push_back(operand);
  }
  return operands;
}

bool Types::needs_assignment(const Variable& variable) const {
  if (!syntax_.is_java() || variable.initialiser.size() > 0) return false;
  if (syntax_.is_field(variable)) return syntax_.mentions(variable.type, "final");
  return syntax_.statement(variable.statement).kind != Statement::Kind::function &&
         syntax_[variable.token + 1] != ":";
}

bool Types::can_read(const Variable& variable, int statement, std::size_t token) const {
  if (syntax_.variable_named(variable.name, statement) != &variable) return false;
  const int function = syntax_.enclosing(statement, Statement::Kind::function);
  const bool is_outside = function != no_statement && !syntax_.is_within(variable.statement, function);
  if (is_outside && syntax_.is_field(variable) && syntax_.is_java() &&
      !syntax_.mentions(variable.type, "static")) {
    const Statement& method = syntax_.statement(function);
    return !syntax_.mentions({method.span.first, method.head.first}, "static") &&
           method.parent == variable.scope;
  }
  if (!is_outside && token < std::max(variable.token + 1, variable.initialiser.end)) return false;
  if (!needs_assignment(variable)) return true;
  for (int earlier = variable.statement; earlier < statement; ++earlier) {
    const Statement& one = syntax_.statement(earlier);
    if (syntax_[one.span.first] == variable.name && syntax_[one.span.first + 1] == "=" &&
        syntax_.is_within(statement, one.parent))
      return true;
  }
  return false;
}

bool Types::can_write(const Variable& variable, int statement) const {
  if (!syntax_.is_python()) return !syntax_.mentions(variable.type, "const final constexpr");
  // An assignment would make the name local to all of the function.
  const int function = syntax_.enclosing(statement, Statement::Kind::function);
  if (variable.scope == function) return true;
  if (function == no_statement) return false;
  const auto& children = syntax_.children_of(function);
  return std::any_of(children.begin(), children.end(), [&](int child) {
    const Statement& one = syntax_.statement(child);
    return is_among(one.word, "global nonlocal") && syntax_.mentions(one.span, variable.name);
  });
}

}  // namespace banrye::locate
