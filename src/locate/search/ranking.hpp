// Which edits are tried first, and which is believed where several pass.
#pragma once

#include <vector>

#include "locate/search/search.hpp"

namespace banrye::locate {

// The likeliest first. Those in code that the counterexample does not reach are dropped.
void rank(std::vector<Edit>& edits, const Syntax& syntax, const Leads& leads);

// For ranked edits that all pass the small tests. One may do so by making a second error that cancels the
// first.
void put_likeliest_cause_first(std::vector<const Edit*>& edits, const judge::SourceFile& source,
                               const Syntax& syntax, const Leads& leads);

}  // namespace banrye::locate
