// A report as JSON. docs/json.md lists its members.
#pragma once

#include "core/json_value.hpp"
#include "examine/report.hpp"

namespace banrye::examine {

// The object of `judge` and `stress`.
JsonValue json_of(const Report& report, Locale locale);

// The words of sections.hpp, which both pages draw.
JsonValue words_json(const Report& report, Locale locale, bool with_fix);

// What the history keeps and the practice room shows: in each language, both of these and what a replay
// needs.
JsonValue json_in_words(const Report& report);

}  // namespace banrye::examine
