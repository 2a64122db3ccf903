// A small edit of a source, as data.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/source.hpp"
#include "locate/place.hpp"
#include "locate/syntax/syntax.hpp"

namespace banrye::locate {

struct Change {
  enum class Kind { replace, drop, insert_before, insert_after };

  Kind kind = Kind::replace;
  // The tokens that are replaced; otherwise the whole statement, with its `else`s.
  Span span;
  // An inserted statement's first line has no indentation, and its others are relative to that.
  std::string text;
};

struct Edit {
  // They do not overlap.
  std::vector<Change> changes;
  // How likely it is to be the repair; 1 is a common slip.
  double weight = 1;
  // The way in which the program failed asks for this very kind of edit.
  bool is_indicated = false;
  // The variable that it sets back, if that is what it does.
  std::string_view resets;
  // Where the fault is, if not at the first change.
  Span about;
  bool needs_own_build = false;
  bool is_long_shot = false;
};

// The whole source, laid out as its author might have.
std::string applied(const Syntax& syntax, const Edit& edit);
judge::SourceFile applied(judge::SourceFile source, const Syntax& syntax, const Edit& edit);
// The text of a span in which these replacements are made.
std::string applied(const Syntax& syntax, Span span, const std::vector<Change>& replacements);

// Each of two variables for the other, all through the span.
std::vector<Change> exchange_of(const Syntax& syntax, Span span, const Variable& one, const Variable& other);

std::string_view indentation_at(const Syntax& syntax, std::size_t token);
// The statement with its `else`s.
Span chain_of(const Syntax& syntax, int statement);
// The text of whole statements, as a Change wants it.
std::string dedented(const Syntax& syntax, Span span, std::string_view text);
// In Python, only a statement that has its lines to itself can get any other as a neighbour.
bool has_own_lines(const Syntax& syntax, Span span);

// The lines from the first that differs to the last. An insertion comes with the line before it.
Fix fix_between(std::string_view original, std::string_view edited);

}  // namespace banrye::locate
