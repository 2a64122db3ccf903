// Edits that follow no known slip: whatever small change can be put together from the program's own parts.
#pragma once

#include "locate/edits/long_shots/vocabulary.hpp"

namespace banrye::locate {

void propose_other_values(Proposals& proposals, const Vocabulary& vocabulary, const Site& site);
void propose_other_tests(Proposals& proposals, const Vocabulary& vocabulary, const Site& site);
void propose_other_statements(Proposals& proposals, const Vocabulary& vocabulary);

}  // namespace banrye::locate
