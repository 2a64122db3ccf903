// The expressions and statements in which edits are made, each of which a copy can choose at run time.
#pragma once

#include <vector>

#include "locate/syntax/syntax.hpp"

namespace banrye::locate {

struct Site {
  enum class Kind {
    statement,  // a whole one, without a body
    condition,
    value,   // an initialiser, one element of a table, what a loop runs over
    effect,  // the first or last part of a `for`
    fixed,   // a value that the compiler needs, so each edit of it takes a build of its own
  };

  Kind kind = Kind::statement;
  Span span;
  int statement = no_statement;
};

// In order, and none inside another. What only sets up files and streams is left out.
std::vector<Site> sites_of(const Syntax& syntax);

// The one that holds all of the span; null if none does.
const Site* site_holding(const std::vector<Site>& sites, Span span);

// The smallest part of a site that holds the span and can be chosen by itself: a subscript, a number among
// arguments, one test among several. Copies of such a part compile much faster than those of a statement.
Site narrowed(const Syntax& syntax, const Site& site, Span span);

}  // namespace banrye::locate
