// Many edits in one program, which makes the one that its environment names.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/program.hpp"
#include "locate/edits/edit.hpp"
#include "locate/edits/sites.hpp"
#include "locate/probes/copy.hpp"

namespace banrye::locate {

// How many tokens an edit adds to such a program; nothing if it needs a build of its own.
std::optional<std::size_t> switching_cost(const Syntax& syntax, const std::vector<Site>& sites,
                                          const Edit& edit);

// Edit i is number i + 1, and number 0 is the program as it is. Null edits are left out. Most edits leave a
// stuck loop stuck, so its rounds use up the steps sooner.
std::string switchable_copy(const Syntax& syntax, const std::vector<const Edit*>& edits,
                            int stuck_loop = no_statement);

// Edits that do not compile are made null. Nothing if the compiler's errors cannot be traced to edits.
std::optional<judge::Program> build_switchable(const judge::SourceFile& source, const Syntax& syntax,
                                               std::vector<const Edit*>& edits, int stuck_loop = no_statement,
                                               CopyUse use = CopyUse::short_runs);

}  // namespace banrye::locate
