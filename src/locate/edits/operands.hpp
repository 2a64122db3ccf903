// What little is known of types: enough to propose few edits that do not compile or that cannot run.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "locate/edits/sites.hpp"

namespace banrye::locate {

inline constexpr std::string_view assignments = "= += -= *= /= //= %= &= |= ^= <<= >>=";
inline constexpr std::string_view comparisons = "< <= > >= == !=";
inline constexpr std::string_view connectives = "&& || and or";

Span unbracketed(const Syntax& syntax, Span span);
// Without the semicolon.
Span expression_of(const Syntax& syntax, const Site& site);
// What a statement assigns or returns; all of any other site.
Span value_of(const Syntax& syntax, const Site& site);

// The tokens of `r` and `c` in `board[r][c]` and `(r, c)`.
using NamePair = std::pair<std::size_t, std::size_t>;
std::vector<NamePair> name_pairs_in(const Syntax& syntax, Span span);

// In Python a counter outlives its loop, but is seldom meant there.
bool is_spent_counter(const Syntax& syntax, const Variable& variable, int statement);

bool reads_input(const Syntax& syntax, Span span);
bool prints(const Syntax& syntax, Span span);

enum class Sort { unknown, number, truth, other };

// A name with all that follows it: `board[r][c].size()`.
struct Operand {
  Span span;
  // Null for a function, and for a name that is not known.
  const Variable* variable = nullptr;
  Sort sort = Sort::unknown;
  bool is_written = false;
  bool is_call = false;
};

class Types {
 public:
  explicit Types(const Syntax& syntax);

  // Those inside another's brackets too.
  std::vector<Operand> operands_in(Span span, int statement) const;
  // The tokens of the span that belong to a type or a signature, and so are no operators.
  std::vector<bool> type_tokens_in(Span span, int statement) const;

  // Equal for two variables of which each can stand for the other.
  const std::string& key_of(const Variable& variable) const;
  // How many subscripts it takes to reach an element, and what that is.
  int depth_of(const Variable& variable) const;
  Sort element_of(const Variable& variable) const;
  // Of a field with this name, in any type.
  const Variable* field_named(std::string_view name) const;
  // The statement of the function with this name; none if there is none.
  int function_named(std::string_view name) const;

  bool can_read(const Variable& variable, int statement, std::size_t token) const;
  bool can_write(const Variable& variable, int statement) const;
  // Java refuses a program that might skip the first assignment of this variable.
  bool needs_assignment(const Variable& variable) const;

 private:
  Sort sort_of(const Operand& operand) const;
  Sort sort_of_type(Span type) const;

  const Syntax& syntax_;
  // For Python: the most subscripts that a name is given, and one more if it is then used as a container.
  std::map<std::string_view, int> depths_;
  // Those that stand for a number.
  std::set<std::string_view> macros_;
  std::vector<std::string> keys_;
};

}  // namespace banrye::locate
