// The drawings of a program's first wrong board, for `judge` and `trace --against` alike.
// Each takes a comparison that has a divergence.
#pragma once

#include <string>
#include <vector>

#include "core/json_value.hpp"
#include "examine/sections.hpp"
#include "locate/state/follow.hpp"
#include "replay/page.hpp"

namespace banrye::examine {

int columns_of(const locate::state::Comparison& comparison);
std::vector<std::vector<std::string>> rows_of(const std::vector<std::string>& cells, int columns);

// The sentence and the reasons, without the boards.
Section divergence_section(const locate::state::Comparison& comparison);
JsonValue divergence_json(const locate::state::Comparison& comparison, Locale locale);
replay::WrongBoard page_difference(const locate::state::Comparison& comparison);

}  // namespace banrye::examine
