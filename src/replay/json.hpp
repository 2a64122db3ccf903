// A trace as JSON, in the form that docs/json.md describes.
#pragma once

#include <functional>
#include "core/json_value.hpp"
#include "core/trace.hpp"
#include "replay/steps.hpp"

namespace banrye::replay {

// The first frame lists every cell that is not blank, so that a range stands by itself.
JsonValue to_json(const Trace& trace, StepRange steps, Locale locale);

// `trace --json` and the page share the outline, but write these parts of it in their own ways.
struct OutlineStyle {
  std::function<JsonValue(const Text&)> text;
  std::function<JsonValue(std::int64_t)> value;
  std::function<JsonValue(const View&, int)> cell;
};

// An object with "counts_seconds", "answer", "views" and "layers".
JsonValue outline(const Trace& trace, const OutlineStyle& style);

}  // namespace banrye::replay
