// What `trace --against` says.
#pragma once

#include "cli/console.hpp"
#include "locate/state/against.hpp"

namespace banrye::cli {

void print_confrontation(const locate::state::Confrontation& result, const judge::Language& language,
                         Console& console);
JsonValue confrontation_json(const locate::state::Confrontation& result, const judge::Language& language,
                             Locale locale);

}  // namespace banrye::cli
